"""What a card should do. Each kind of row plays itself, and says where Forge differs."""

from dataclasses import KW_ONLY, dataclass

from campaigns.moves.abilities.after import late_uses
from campaigns.moves.models import MoveMade, Roll
from campaigns.moves.outcomes.menus import menus
from forge.rules.abilities.clauses import Reroll
from tests.abilities.holder import saying
from tests.abilities.isles.measuring import CARD, LED_TO, SHEET, SHIP, ways_to_take

OUTCOMES = {"strong": "strong_hit", "weak": "weak_hit", "miss": "miss"}


@dataclass
class Row:
    """An ability that joins these moves. The move's own outcome is not counted."""

    ability: int
    moves: str
    _: KW_ONLY
    # Which of the ability's boxes or buttons, as the form lists them.
    way: int = 0
    also_marked: tuple = ()
    # What the card has rolled, or else the move's own stat that it needs.
    rolls: str = ""
    stat: str = ""
    die: int = 2
    adds: int = 0
    price: str = ""
    weak_is: str = "weak"
    reroll: Reroll | None = None
    reroll_on: str = ""
    always: str = ""
    hit: str = ""
    strong: str = ""
    strong_match: str = ""
    weak: str = ""
    not_strong: str = ""
    match: str = ""

    def faults(self, trial):
        trial.mark(self.ability, *self.also_marked)
        results = self.results()
        for move in self.moves.split():
            url, fields = self.form(trial, move)
            score = None
            for result in results:
                with trial.and_back():
                    before = trial.state()
                    trial.press(url, {**fields, **self.dice(result, score)})
                    roll = Roll.objects.latest("pk")
                    score = roll.latest.result.score
                    before.update({LED_TO.get(move, ""): 1})
                    del before[""]
                    for what, found, wanted in self.findings(trial, roll, result, before):
                        if found != wanted:
                            yield f"{self.ability}, {move}, {result}: {what} {found}, not {wanted}"
            # One clause plays all of its moves, so the others need only show that it joins.
            results = ["strong", "miss"] if self.reroll else ["strong"]

    def results(self):
        """A strong hit, and those on each side of where something starts or stops."""
        telling = {
            "strong match": self.strong_match or self.match,
            "weak": self.hit
            or self.strong
            or self.weak
            or self.reroll_on
            or self.weak_is != "weak",
            "miss": self.hit or self.weak or self.not_strong or self.always or self.reroll,
            "miss match": self.match or self.reroll_on == "miss match",
        }
        return ["strong", *(result for result, tells in telling.items() if tells)]

    def form(self, trial, move):
        kira = trial.kira
        page = kira.form(move, step="roll")
        buttons = [b for b in page.buttons if b.attrs.get("name") == "using"]
        own = [b for b in buttons if b.attrs["value"].startswith(("by", "ability"))]
        button = own[self.way] if self.rolls else saying(buttons, self.stat)[0]
        assert self.rolls.removeprefix("ship.").replace("supply", "") in button.words
        fields = {}
        for name, value in [*button.form["sends"], ("using", button.attrs["value"])]:
            fields.setdefault(name, []).append(value)
        its = f"ability{kira.held.pk}-{self.ability - 1}"
        boxes = [box for box in page.inputs if box.attrs.get("value", "").startswith(its)]
        if boxes and not self.rolls:
            fields[boxes[self.way].attrs["name"]] = boxes[self.way].attrs["value"]
        if button.words.startswith("+"):
            fields["die"] = self.die
        if move == "swear_an_iron_vow":
            fields |= {"name": "The ritual", "rank": 4}
        return button.form["action"], fields

    def dice(self, result, score):
        first, second = {
            "strong match": (1, 1),
            "strong": (1, 2),
            "weak": (1, score),
            "miss": (score, (score or 0) + 1),
            "miss match": (score, score),
        }[result]
        return {"first": first, "second": second}

    def findings(self, trial, roll, result, before):
        result = self.weak_is if result == "weak" else result
        yield "result", roll.outcome, OUTCOMES[result.split()[0]]
        yield "adds", roll.latest.adds, self.adds
        if self.rolls:
            known = {**CARD, **SHEET, "heart": 2, "supply": 3}
            known |= {f"ship.{key}": n for key, n in SHIP.items()}
            on_card = self.rolls == "health" and trial.kira.held.control("health")
            yield "value", roll.value, CARD["health"] if on_card else known[self.rolls]
        if (not result.startswith("strong") and self.weak_is == "weak") or result == "miss":
            late = late_uses(trial.situation(roll.move))
            offered = {getattr(one.use.clause, "reroll", None) for one in late}
            is_due = result.startswith(self.reroll_on)
            yield "reroll", offered - {None}, {self.reroll if is_due else None} - {None}
        paid = trial.payments(roll.move, self.is_paying, before) or {trial.since(before)}
        # What is certain can be taken by itself, ahead of a choice.
        certain = [one for one in self.rewards(result) if "|" not in one]
        paid = paid - ways_to_take(self.price, *certain) or paid
        yield "pays", paid, ways_to_take(self.price, *self.rewards(result))

    def is_paying(self, menu):
        return not menu.path[0].isdigit()

    def rewards(self, result):
        return [
            self.always,
            "" if "miss" in result else self.hit,
            self.strong if "strong" in result else self.not_strong,
            self.weak if result == "weak" else "",
            self.match if "match" in result else "",
            self.strong_match if result == "strong match" else "",
        ]


@dataclass
class OwnMove:
    """A move that is printed on the card: all that each of its results can give, to Kira."""

    ability: int
    move: str
    _: KW_ONLY
    strong: str
    weak: str
    miss: str
    # How many buttons can be pressed on a strong hit, and on a weak hit.
    takes: tuple = (1, 1)

    def faults(self, trial):
        trial.mark(self.ability)
        row = Row(self.ability, self.move)
        url, fields = row.form(trial, self.move)
        takes = []
        for result, outcome in OUTCOMES.items():
            with trial.and_back():
                before = trial.state()
                trial.press(url, {**fields, **row.dice(result, 9)})
                roll = Roll.objects.latest("pk")
                assert roll.outcome == outcome
                takes.append(sum(menu.left for menu in menus(trial.situation(roll.move))))
                paid = trial.payments(roll.move, bool, before)
                if paid != (wanted := ways_to_take(getattr(self, result))):
                    yield f"{self.move}, {result}: pays {paid}, not {wanted}"
        if tuple(takes[:2]) != self.takes:
            yield f"{self.move}: {takes[:2]} choices, not {self.takes}"


@dataclass
class OnCard:
    """All that the ability's buttons on its card can give."""

    ability: int
    gives: str

    def faults(self, trial):
        trial.mark(self.ability)
        kira, before, paid = trial.kira, trial.state(), set()
        for button in kira.part("panel", open="assets").buttons:
            fields = dict(button.form.get("sends", ()))
            is_its = fields.get("move", "").startswith(f"{kira.held.asset.key}#{self.ability - 1}#")
            if is_its and "disabled" not in button.attrs:
                with trial.and_back():
                    trial.press(button.form["action"], fields)
                    move = MoveMade.objects.get(key=fields["move"])
                    paid |= trial.following(move, "0/", before)
        if paid != (wanted := ways_to_take(self.gives)):
            yield f"{self.ability}, on the card: pays {paid}, not {wanted}"
