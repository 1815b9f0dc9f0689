"""Two allies whose values are near their limits, and the things that they may do at random."""

from dataclasses import dataclass
from random import Random

from django.apps import apps

from campaigns.characters.actions.lives import create_character
from campaigns.characters.models import Character
from campaigns.moves.models import MoveMade, Roll
from campaigns.tracks.models import Clock
from campaigns.write_path.act import perform
from tests.fixtures.table import Table, move_key

STATS = {"edge": 3, "heart": 2, "iron": 1, "shadow": 1, "wits": 2}
BOTH = "Kira Tomas"
# Each model of the campaign's state, and the way from it to the campaign.
STATE = {
    "campaigns.Campaign": "pk",
    "characters.Character": "campaign",
    "characters.HeldAsset": "campaign",
    "characters.Stake": "track__campaign",
    "tracks.Track": "campaign",
    "tracks.Clock": "campaign",
    "moves.MoveMade": "character__campaign",
    "moves.OutcomeTaken": "character__campaign",
    "moves.Roll": "character__campaign",
    "moves.RollRevision": "roll__character__campaign",
    "moves.FailureMark": "character__campaign",
}
NOT_STATE = {"id", "created", "revision", "entry_id", "player_id"}


class Scene:
    def __init__(self, dice):
        self.table = table = Table(dice)
        self.campaign = table.campaign
        table.house_rules(name="The scene", supply=4)
        kira = table.character(momentum=9, health=1, failure_ticks=38)
        tomas = table.ally(momentum=9, health=4)
        self.allies = {"Kira": kira, "Tomas": tomas}
        self.ship = table.asset(kira, "command_vehicle/starship", integrity=4)
        self.campaign.characters.update(aboard=self.ship)
        self.vow = table.track(kira, tomas, name="Ours", rank=2, ticks=32)
        self.own_vows = {name: table.track(one, name=name) for name, one in self.allies.items()}
        self.clock = Clock.objects.create(campaign=self.campaign, name="Doom", segments=4, filled=3)
        for ally in self.allies.values():
            table.client(ally)

    def state(self):
        """With each id replaced by its row's place, so that two campaigns can be compared."""
        models = {apps.get_model(name): path for name, path in STATE.items()}
        rows = {
            model: list(model.objects.filter(**{path: self.campaign.pk}).order_by("pk").values())
            for model, path in models.items()
        }
        places = {model: {row["id"]: n for n, row in enumerate(rows[model])} for model in rows}
        state = {"log": list(self.campaign.entries.standing().values_list("headline", "text"))}
        for model in models:
            fields = [f for f in model._meta.concrete_fields if f.attname not in NOT_STATE]
            state[model.__name__] = [
                {
                    f.attname: places[f.related_model].get(row[f.attname])
                    if f.related_model in places
                    else row[f.attname]
                    for f in fields
                }
                for row in rows[model]
            ]
        return state


class Turn:
    """One ally's go in one scene. The same seed makes the same choices."""

    def __init__(self, scene, name, seed):
        self.scene, self.choose = scene, Random(seed).choice
        self.me, self.own_vow = scene.allies[name], scene.own_vows[name]
        self.ally = next(one for one in scene.allies.values() if one != self.me)
        self.by, self.on = self.choose([-2, -1, 1, 1, 2]), self.choose(["", "1", "1"])

    def post(self, name, /, *ids, **data):
        table = self.scene.table
        response = table.client(self.me).post(table.url(name, *ids), data)
        assert response.status_code in (302, 400, 403, 404, 409)
        return response

    def do(self, name, /, *ids, **data):
        self.post(name, self.me, *ids, **data)

    def roll(self, using, move="", **data):
        self.do("moves:make-roll", using=using, move=move and move_key(move), **data)

    def take_an_outcome(self):
        move = MoveMade.objects.filter(character=self.me).last()
        buttons = self.scene.table.buttons(move) if move else []
        if buttons := [(menu, button) for menu, button in buttons if not button.barred]:
            menu, button = self.choose(buttons)
            chosen = {"offer": menu.path, "option": button.option.key, "target": button.target}
            self.do("moves:take-outcome", move, **chosen)

    def burn(self):
        for roll in Roll.objects.filter(character=self.me, current=True):
            self.do("moves:burn", roll)

    def answer(self):
        for roll in Roll.objects.filter(move__aided=self.me, asks_aided=True)[:1]:
            self.do("moves:answer-aided-miss", roll, on=self.on)

    def go_or_come_back(self):
        sheet = {"name": self.me.name, "max_adjustment": 0, "reset_adjustment": 0, **STATS}
        self.do("characters:edit", apart=self.choose(["", "on"]), **sheet)

    def switch_shared_supply(self):
        rules = {"failure_variant": "starforged", "aided_miss": "ask", "vocabulary": "hits"}
        rules |= {"name": "The scene", "failure_track": "on", "twists": "on"}
        self.post("play:house-rules", shared_supply=self.choose(["", "", "on"]), **rules)

    def bring_a_newcomer(self):
        details = {"name": "Newcomer", **STATS}
        perform(self.scene.campaign.pk, self.me.player, lambda a: create_character(a, **details))

    def gain(self, path):
        self.do("characters:gain-asset", asset=f"asset:starforged/{path}", free="1")

    def discard_their_latest_asset(self):
        if held := Character.objects.get(pk=self.me.pk).assets.filter(shared=False).last():
            self.do("characters:discard-asset", held)


@dataclass(frozen=True)
class Deed:
    """`touches` is what a player would say that it has to do with, beside their own sheet."""

    touches: str
    play: object


DEEDS = {
    "health": Deed("", lambda t: t.do("characters:step-meter", "health", by=t.by)),
    "momentum": Deed("", lambda t: t.do("characters:step-momentum", by=t.by)),
    "wound": Deed("", lambda t: t.do("characters:set-impact", impact="wounded", on=t.on)),
    "stat roll": Deed("", lambda t: t.roll("wits")),
    "own vow": Deed("", lambda t: t.post("characters:mark-progress", t.own_vow, by=t.by)),
    "fulfill own vow": Deed("gear", lambda t: t.roll(f"track{t.own_vow.pk}")),
    "path": Deed("", lambda t: t.gain("path/ace")),
    "discard": Deed("", Turn.discard_their_latest_asset),
    "move": Deed("gear", lambda t: t.roll("0:edge", "adventure/face_danger")),
    "burn": Deed("gear", Turn.burn),
    "outcome": Deed(f"{BOTH} gear supply vow ship", Turn.take_an_outcome),
    "aid": Deed(
        f"{BOTH} gear", lambda t: t.roll("0:edge", "adventure/secure_an_advantage", aided=t.ally.pk)
    ),
    "answer": Deed(BOTH, Turn.answer),
    "supply": Deed("supply", lambda t: t.do("characters:step-meter", "supply", by=2 * t.by)),
    "supply roll": Deed("supply", lambda t: t.roll("supply")),
    "unprepared": Deed(
        f"{BOTH} supply", lambda t: t.do("characters:set-impact", impact="unprepared", on=t.on)
    ),
    "apart": Deed(f"{BOTH} supply", Turn.go_or_come_back),
    "house rule": Deed(f"{BOTH} supply", Turn.switch_shared_supply),
    "vow": Deed("vow", lambda t: t.post("characters:mark-progress", t.scene.vow, by=t.by)),
    "fulfill": Deed("vow gear", lambda t: t.roll(f"track{t.scene.vow.pk}")),
    "stake": Deed("vow", lambda t: t.do("characters:set-stake", t.scene.vow, on=t.on)),
    "close": Deed(
        "vow gear",
        lambda t: t.post(
            "characters:set-track-status", t.scene.vow, status="open" if t.on else "forsaken"
        ),
    ),
    "share": Deed(f"{BOTH} gear", lambda t: t.post("characters:share-track", t.own_vow, on="1")),
    "newcomer": Deed(f"{BOTH} vow gear", Turn.bring_a_newcomer),
    "clock": Deed("clock", lambda t: t.post("tracks:advance-clock", t.scene.clock, by=t.by)),
    "integrity": Deed(
        "ship",
        lambda t: t.do("characters:step-control", t.scene.ship, control="integrity", by=t.by),
    ),
    "battered": Deed(
        f"{BOTH} ship",
        lambda t: t.do("characters:switch-control", t.scene.ship, control="battered", on=t.on),
    ),
    "board": Deed("", lambda t: t.do("characters:board", t.scene.ship, on=t.on)),
    "module": Deed("gear", lambda t: t.gain("module/medbay")),
}
# A game keeps to one of these, and a deed or two more, so that the allies often meet.
THEMES = [
    ["momentum", "battered", "wound", "board"],
    ["momentum", "integrity", "battered", "unprepared"],
    ["supply", "supply roll", "stat roll", "unprepared"],
    ["supply", "apart", "house rule"],
    ["vow", "fulfill", "fulfill own vow", "outcome", "stake"],
    ["share", "newcomer", "close", "own vow", "stake"],
    ["aid", "answer", "burn", "outcome"],
    ["move", "path", "discard", "module", "integrity"],
    ["clock", "health", "vow"],
]
