"""Plays a vehicle's, a module's or a companion's ability, and measures what it changed.

A case says what its card promises, and never looks at the declaration.
"""

from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import combinations

import pytest
from django.db import transaction

from campaigns.characters.models import HeldAsset
from campaigns.moves.abilities.after import late_uses
from campaigns.moves.outcomes.taking import situation_of
from forge.library.models import Asset
from tests.abilities.holder import Holder, saying
from tests.moves.outcomes.playing import DANGEROUS, EXTREME, MISS, STRONG, WEAK

KINDS = ("command_vehicle", "support_vehicle", "module", "companion")
# Below the top of most cards, so that a meter is not mistaken for its maximum.
HEALTH, INTEGRITY = 2, 3
# Every track here is dangerous.
MARK = 8

ACTION_DIE, ALL_DICE = {("die",)}, {("die", "first", "second")}
ONE_CHALLENGE = {("first",), ("second",)}
ANY_CHALLENGE = {*ONE_CHALLENGE, ("first", "second")}
ANY_DICE = {some for n in (1, 2, 3) for some in combinations(("die", "first", "second"), n)}

# The move's own outcome that is taken, and what it pays, on a strong hit and on a weak hit.
FIGHTS_ON = ("take", {"fight": 2 * MARK})
OWN = {
    "face_danger": (("take", {"momentum": 1}), ("endure_harm", {"health": -1})),
    "secure_an_advantage": (("take", {"momentum": 2, "next": 1}), ("momentum", {"momentum": 2})),
    "gather_information": (("take", {"momentum": 2}), ("take", {"momentum": 1})),
    "compel": (("take", {"momentum": 1}), None),
    "check_your_gear": (("take", {"momentum": 1}), ("momentum", {"momentum": -2})),
    "undertake_an_expedition": (("take", {"expedition": MARK}), ("peril", {"expedition": MARK})),
    "explore_a_waypoint": (("opportunity", {"momentum": 2}), ("take", {"momentum": 1})),
    "set_a_course": (("take", {"momentum": 1}), ("peril", {})),
    "enter_the_fray": (("take", {"momentum": 2}), ("control", {})),
    "gain_ground": (("next_move", {"next": 1}), ("next_move", {"next": 1})),
    "react_under_fire": (("take", {"momentum": 1}), ("endure_harm", {"health": -1})),
    "strike": (FIGHTS_ON, FIGHTS_ON),
    "clash": (FIGHTS_ON, ("take", {"fight": MARK})),
    "endure_stress": (("momentum", {"momentum": 1}), ("press_on", {})),
    "withstand_damage": (("momentum", {"momentum": 1}), ("press_on", {})),
    "repair": (("field", {}), ("field", {})),
}
ON_A_TRACK = {"finish_an_expedition": "expedition", "take_decisive_action": "fight"}
# Where a card says "a move", these stand for all.
A_MOVE = "face_danger gain_ground"


class Kira(Holder):
    """`name` is as in "utility_bot 1". She is in a fight, and on an expedition."""

    def __init__(self, table, name, *more, values=None, **sheet):
        card, number = name.split()
        path = Asset.objects.get(key__endswith=f"/{card}").key.partition("/")[2]
        meter = {"health": HEALTH} if path.startswith("companion") else {}
        meter = {"integrity": INTEGRITY} if "vehicle/" in path else meter
        sheet = {"momentum": 2, "spirit": 3, "position": "in_control", **sheet}
        super().__init__(
            table, path, (int(number), *more), {**sheet, "values": meter | (values or {})}
        )
        # Signed in now, since `trying` would take the session back with all else.
        table.client(self.me)
        if self.ship:
            self.set(self.ship, integrity=INTEGRITY)
        self.tracks = {kind: self.track(kind, ticks=12) for kind in ("fight", "expedition")}

    def set(self, held=None, **values):
        held = held or self.held
        HeldAsset.objects.filter(pk=held.pk).update(values=held.values | values)
        self.table.refresh()

    def set_sheet(self, **sheet):
        type(self.me).objects.filter(pk=self.me.pk).update(**sheet)
        self.table.refresh()

    def leave_the_fight(self):
        self.table.post(
            self.me, "characters:set-track-status", self.tracks["fight"], status="finished"
        )
        self.set_sheet(position="")

    def numbers(self):
        sheet = ("momentum", "health", "spirit", "supply", "bonds", "quests", "discoveries")
        numbers = Counter({name: getattr(self, name) for name in sheet})
        numbers["next"] = self.next_move_adds
        for kind, ticks in self.table.campaign.tracks.values_list("kind", "ticks"):
            numbers[kind] += ticks
        for held in filter(None, (self.ship, self.held)):
            for key in ("health", "integrity", "ammo", "cargo", "shields", "broken"):
                if control := held.control(key):
                    numbers["its_health" if key == "health" else key] = int(control.value)
        return numbers

    @contextmanager
    def changing(self, **expected):
        """These numbers change by so much, and no other does."""
        before = self.numbers()
        yield
        changes = {name: n - before[name] for name, n in self.numbers().items()}
        assert without_zeros(changes) == without_zeros(expected)

    @contextmanager
    def trying(self):
        """Afterwards, it is as if none of it had happened."""
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
        self.table.dice.faces.clear()
        self.table.refresh()

    def play(self, move, using=None, result=None, **how):
        if move == "enter_the_fray":
            how = {"name": "The raiders", "rank": DANGEROUS, **how}
        if move == "swear_an_iron_vow":
            how = {"name": "The cure", "rank": EXTREME, **how}
        if move in ON_A_TRACK:
            using, how = self.tracks[ON_A_TRACK[move]], {**how, "die": None}
        return self.roll(move, using, result, **how)

    def barely_miss(self, move, using=None, die=1, **how):
        """So that any one die, rerolled, could help."""
        return self.play(move, using, die=die, first=6, second=9, **how)

    def rerolls(self, roll):
        """The sets of dice that the roll's card lets her reroll."""
        offered = late_uses(situation_of(self.me, roll.move))
        return {dice for one in offered if not one.barred for dice in one.sets_of_dice}

    def boxes(self, move):
        boxes = saying(self.form(move).inputs, self.name)
        return [box.words for box in boxes if "disabled" not in box.attrs]


def without_zeros(numbers):
    return {name: n for name, n in numbers.items() if n}


def total(*changes):
    summed = Counter()
    for change in changes:
        summed.update(change)
    return summed


@dataclass
class Ticked:
    """Chosen before the roll. What it pays is cumulative: a match also pays `strong` and `hit`."""

    name: str
    moves: str
    adds: int = 0
    # The value that is rolled in place of a stat.
    rolls: int | None = None
    stat: str | None = None
    tick: str | bool | None = True
    price: dict = field(default_factory=dict)
    hit: dict = field(default_factory=dict)
    strong: dict = field(default_factory=dict)
    match: dict = field(default_factory=dict)
    reroll: set = field(default_factory=set)
    values: dict = field(default_factory=dict)

    def check(self, kira):
        """Every result on its first move, and the best on each of the others."""
        for n, move in enumerate(self.moves.split()):
            results = [(STRONG, True)] if move in OWN else []
            if n == 0 and (self.hit or self.strong or self.match):
                results += [(STRONG, False), (WEAK, False), (MISS, True)]
            for result, match in results:
                with kira.trying():
                    self._pays(kira, move, result, match)
            if self.reroll:
                with kira.trying():
                    roll = kira.barely_miss(move, **self._how(kira))
                    assert kira.rerolls(roll) == self.reroll, move
                    with kira.changing():
                        kira.press(kira.name, "reroll")
                    assert kira.rerolls(roll) == set()

    def _how(self, kira):
        if self.rolls is None:
            return {"using": self.stat, "tick": self.tick}
        return {"using": self.stat or kira.name}

    def _pays(self, kira, move, result, match):
        option, own = (result != MISS and OWN[move][result == WEAK]) or (None, {})
        earned = {MISS: [], WEAK: [self.hit], STRONG: [self.hit, self.strong, self.match]}[result]
        with kira.changing(**total(own, self.price, *earned[: 3 if match else 2])):
            roll = kira.play(move, result=result, match=match, **self._how(kira))
            assert (roll.outcome, roll.latest.adds) == (result, self.adds), move
            assert self.rolls in (None, roll.value), move
            if option:
                kira.take(roll, option)
            elif kira.offered(f"{kira.name}:"):
                kira.press(f"{kira.name}:")


@dataclass
class Rerolled:
    """Offered on the roll's card. With `below`, only for an action die under that."""

    name: str
    moves: str
    dice: set
    below: int | None = None
    stat: str | None = None
    price: dict = field(default_factory=dict)
    values: dict = field(default_factory=dict)
    never_on: str = ""

    def check(self, kira):
        for move in self.moves.split():
            with kira.trying():
                roll = kira.barely_miss(move, self.stat, die=(self.below or 2) - 1)
                assert kira.rerolls(roll) == self.dice, move
                with kira.changing(**self.price):
                    kira.press(kira.name, "reroll")
                assert (roll.latest.cause, kira.rerolls(roll)) == ("rerolled", set())
            if self.below:
                with kira.trying():
                    roll = kira.play(move, self.stat, die=self.below, first=7, second=9)
                    assert kira.rerolls(roll) == set(), move
        for move in self.never_on.split():
            assert kira.rerolls(kira.barely_miss(move)) == set(), move


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name.replace(" ", "_"))


def momentum(by):
    return {"momentum": by}


PROGRESS = {"fight": MARK}
