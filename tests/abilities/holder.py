"""A character with an asset, who plays by what the page shows: its labels and its buttons."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from campaigns.characters.models import HeldAsset
from campaigns.tracks.models import Track
from forge.library.models import Asset, Move
from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import DICE

STARSHIP = "asset:starforged/command_vehicle/starship"
FLAGSHIP = "asset:sundered_isles/command_vehicle/flagship"


@dataclass
class Control:
    """An input or a button, with the words that a player reads on it."""

    form: dict
    attrs: dict
    words: str = ""


@dataclass
class Page(HTMLParser):
    html: str
    inputs: list = field(default_factory=list)
    buttons: list = field(default_factory=list)

    def __post_init__(self):
        super().__init__()
        self._form, self._reading = {}, None
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self._form = {"action": attrs.get("action"), "id": attrs.get("id"), "sends": []}
        elif tag == "input" and self._form:
            if attrs.get("type") == "hidden" or "checked" in attrs:
                self._form["sends"].append((attrs["name"], attrs.get("value", "on")))
            if attrs.get("type") in ("checkbox", "radio"):
                self._read(self.inputs, attrs)
        elif tag == "button":
            self._read(self.buttons, attrs)

    def handle_endtag(self, tag):
        if tag in ("label", "button"):
            self._reading = None
        elif tag == "form":
            self._form = {}

    def handle_data(self, data):
        if self._reading:
            self._reading.words = " ".join(f"{self._reading.words}\0{data}\0".split()).replace(
                "\0", ""
            )

    def _read(self, controls, attrs):
        self._reading = Control(self._form, attrs)
        controls.append(self._reading)


def saying(controls, *words):
    return [c for c in controls if all(word.lower() in c.words.lower() for word in words)]


class Holder:
    """Abilities are numbered from 1, as on the card. A module comes with a ship to be aboard."""

    def __init__(self, table, path, abilities, sheet):
        self.table = table
        values = sheet.pop("values", {})
        self.me = table.character(**sheet)
        self.ship = None
        if "module/" in path:
            of_the_isles = "sundered_isles/" in table.key_of(Asset, path)
            self.ship = table.asset(self.me, FLAGSHIP if of_the_isles else STARSHIP)
        self.held = table.asset(self.me, path, marked=[n - 1 for n in abilities], **values)
        self.name = self.held.asset.name
        vehicle = self.ship or (self.held if "vehicle/" in path else None)
        type(self.me).objects.filter(pk=self.me.pk).update(aboard=vehicle)
        table.refresh()

    def __getattr__(self, name):
        """`momentum`, `health`, `failure_ticks` and so on are the character's."""
        return getattr(self.me, name)

    @property
    def supply(self):
        return self.table.campaign.supply

    def value(self, control, held=None):
        return HeldAsset.objects.get(pk=(held or self.held).pk).control(control).value

    def track(self, kind, **details):
        """A dangerous one unless told otherwise, so that each mark is 8 ticks."""
        return self.table.track(self.me, kind=kind, **details)

    # What the page shows

    def part(self, target, *, by=None, **query):
        who = by or self.me
        client = self.table.client(who)
        return Page(client.get(who.get_absolute_url(), query, headers={"HX-Target": target}).text)

    def form(self, move, **query):
        return self.part("panel", open="move", key=self.key(move), **query)

    def offered(self, *words, by=None):
        """The words of the story's buttons that can be pressed, and that say all of these."""
        buttons = saying(self.part("log", by=by).buttons, *words)
        return [button.words for button in buttons if "disabled" not in button.attrs]

    def key(self, move):
        """`move` is the end of its id: "strike", or "scene_challenge/face_danger"."""
        every = Move.objects.order_by("pk").values_list("key", "asset")
        keys = {key: asset for key, asset in every if key.endswith((f"/{move}", f".{move}"))}
        on_the_card = (key for key, asset in keys.items() if asset == self.held.asset_id)
        # An expansion's version, where the campaign has one.
        shelved = (one.key for one in map(self.table.campaign.shelf.move, keys) if one)
        return next(on_the_card, None) or next(shelved, None) or next(iter(keys))

    # Playing

    def roll(self, move, using=None, result=None, *, match=False, tick=None, query=None, **data):
        """Fill in the move's form, and press the button that says `using`.

        `using` is a track, "+wits", or the asset's name for a value that it rolls; without it, the
        first. `tick` is True for the asset's box, or other words of the box's label. `result`
        picks dice that suit a bonus of up to +7. Otherwise give `die`, `first` and `second`.
        """
        page = self.form(move, **query or {})
        buttons = [b for b in page.buttons if b.attrs.get("name") == "using" and b.words]
        words = using.name if isinstance(using, Track) else using or ""
        button = saying(buttons, words)[0]
        sends = list(button.form["sends"])
        for label in [] if tick is None else [tick] if isinstance(tick, str | bool) else tick:
            boxes = saying(page.inputs, self.name if label is True else label)
            assert len(boxes) == 1, f"{label}: {[box.words for box in page.inputs]}"
            sends.append((boxes[0].attrs["name"], boxes[0].attrs["value"]))
        if result:
            die, (first, second) = DICE[result, match]
            is_progress = not button.words.startswith("+")
            data = {"die": None if is_progress else die, "first": first, "second": second, **data}
        self._post(self.me, button, sends, data)
        return self.table.current_roll(self.me)

    def press(self, *words, by=None, page=None, **data):
        """The latest button in the story that says all of these. `data` is typed into its form."""
        page = page or self.part("log", by=by)
        found = [b for b in saying(page.buttons, *words) if "disabled" not in b.attrs]
        assert found, f"{words} is not among {[button.words for button in page.buttons]}"
        self._post(by or self.me, found[-1], found[-1].form["sends"], data)

    def press_on_card(self, *words, **data):
        self.press(*words, page=self.part("panel", open="assets"), **data)

    def take(self, roll, option="take", **data):
        """One of the move's own outcomes, by its key."""
        self.table.take(roll, option, **data)

    def _post(self, who, button, sends, data):
        fields = {}
        pressed = [(button.attrs["name"], button.attrs["value"])] if "name" in button.attrs else []
        for name, value in [*sends, *pressed]:
            fields.setdefault(name, []).append(value)
        fields |= {name: value for name, value in data.items() if value is not None}
        response = self.table.client(who).post(button.form["action"], fields)
        self.table.refresh()
        if response.status_code != 302:
            raise Refusal(response.context["reason"])
