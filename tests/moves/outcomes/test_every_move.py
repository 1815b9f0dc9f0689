"""The walk: each option of each result of each move is drawn, taken and undone."""

from dataclasses import replace

import pytest
from django.apps import apps
from django.db import transaction
from django.utils.html import escape

from campaigns.characters.crew import character_or_404
from campaigns.characters.models import HeldAsset
from campaigns.characters.own_assets.actions import borrow_vehicle
from campaigns.characters.sheet import Sheet
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.choices import MoveChoices
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.taking import Chosen, take_outcome
from campaigns.write_path.act import perform
from campaigns.write_path.undo import undo
from forge.library.models import Move
from forge.rules import Outcome
from forge.rules.moves import DECLARED, keys
from forge.rules.tracks import TrackKind
from tests.moves.outcomes.playing import DICE

STARFORGED = [key for key in DECLARED if ":starforged/" in key]
CATEGORIES = sorted({key.split("/")[1] for key in STARFORGED})
ANSWERS = {"name": "Ash", "rank": 2, "role": "Pilot", "text": "The old mine"}
THE_SHEET = ("campaigns.Campaign", "campaigns.Session", "campaigns.ContentFlag", "tracks.Track")
THE_SHEET += ("tracks.Clock", "characters.Character", "characters.HeldAsset", "characters.Stake")
THE_SHEET += ("characters.Bond",)


def test_each_result_of_each_move_is_declared_if_only_as_story(starforged):
    moves = Move.objects.filter(pack=starforged)

    assert (moves.filter(asset=None).count(), moves.exclude(asset=None).count()) == (56, 12)
    assert sorted(move.key for move in moves) == sorted(STARFORGED)
    for move in moves:
        parts = ["opening"] if move.roll_type == Move.RollType.NONE else Outcome
        assert all(getattr(DECLARED[move.key], part) is not None for part in parts), move.key


@pytest.mark.slow
@pytest.mark.parametrize("category", CATEGORIES)
@pytest.mark.one_database
def test_every_option_can_be_drawn_taken_and_undone(table, play, category):
    kira = set_the_scene(table)
    # Signed in now, since each walk is rolled back.
    table.client(kira)

    for move in Move.objects.filter(key__in=STARFORGED, key__contains=f"starforged/{category}/"):
        walk = Walk(play, kira, move)
        for circumstances in (as_things_are, at_the_end_of_their_rope, in_a_safe_harbour):
            walk.through(circumstances)
        assert not walk.left, f"{move.key} never offered {sorted(key for _, key in walk.left)}"


def set_the_scene(table):
    """A character with one of everything that an option could be taken on."""
    kira, former = (
        table.character(quests=20, bonds=20, discoveries=20),
        table.character(name="Old Kira", retired=True, quests=20, bonds=20, discoveries=20),
    )
    table.ally()
    for kind in TrackKind:
        table.track(kira, kind=kind.value, ticks=20)
    table.track(kira, kind="connection", bonded=True)
    table.track(former, kind="vow", ticks=20)
    table.track(former, kind="connection")
    table.asset(former, "command_vehicle/starship", integrity=3)
    table.asset(former, "path/ace")
    table.asset(former, "module/medbay", broken=True)
    table.asset(kira, "module/workshop")
    table.asset(kira, "support_vehicle/rover", integrity=3)
    table.asset(kira, "support_vehicle/skiff", battered=True)
    table.asset(kira, "companion/sidekick", health=2)
    table.asset(kira, "companion/survey_bot", health=1)
    as_kira(kira, lambda act, her: borrow_vehicle(act, her, name="Mule", integrity=3))
    return kira


def as_things_are(kira):
    return {}


def at_the_end_of_their_rope(kira):
    burdens = ["doomed", "tormented", "indebted"]
    type(kira).objects.filter(pk=kira.pk).update(health=0, spirit=0, impacts=burdens)
    for held in HeldAsset.objects.all():
        held.values |= {"health": 0, "integrity": 0}
        held.save()
    return {}


def in_a_safe_harbour(kira):
    return {"within": keys.SOJOURN, "approach": -1}


def as_kira(kira, action):
    return perform(
        kira.campaign_id,
        kira.player,
        lambda act: action(act, character_or_404(act.campaign, kira.pk)),
    )


def identity(offer):
    """What follows from a choice that each ally makes is offered as a copy, for each ally."""
    return id(offer.options), replace(offer, options=(), each_ally=False)


def options_in(offers):
    """Those that hang on a table's row, a destination or an ally are in tests/play/flows."""
    for offer in offers or ():
        if offer.rows or offer.if_possible:
            continue
        for option in offer.options:
            yield identity(offer), option.key
            yield from options_in(option.then)


def everything_stored():
    rows = [row for label in THE_SHEET for row in apps.get_model(label).objects.values()]
    return [{**row, "revision": None} for row in rows]


class Walk:
    def __init__(self, play, kira, move):
        self.play, self.table, self.kira, self.move = play, play.table, kira, move
        self.rules = rules = play.table.campaign.rules_of(move.key)
        parts = (rules.opening, *map(rules.on, Outcome), *rules.stages.values())
        self.left = {option for offers in parts for option in options_in(offers)}

    def through(self, circumstances, marked=(0, 1, 2)):
        if not self.left:
            return
        with transaction.atomic():
            details = circumstances(self.kira)
            if self.move.asset:
                self.table.asset(self.kira, self.move.asset.key.partition("/")[2], marked=marked)
            for made in self.beginnings():
                MoveMade.objects.filter(pk=made.pk).update(**details)
                self.take_each_option(made)
            transaction.set_rollback(True)

    def beginnings(self):
        kira, move = self.kira, self.move
        for stage, offers in {"": self.rules.opening, **self.rules.stages}.items():
            if self.has_more(offers):
                yield as_kira(
                    kira,
                    lambda act, her, s=stage: make_move(act, her, move.key, move.name, stage=s),
                )
        for option in MoveChoices(Sheet(kira), move).every_option:
            for outcome, match in DICE:
                if self.has_more(getattr(self.rules, outcome)):
                    using = option.track if option.progress and option.track else option.key
                    vow = {"name": "A vow", "rank": 2} if self.rules.begins == "vow" else {}
                    yield self.play.roll(kira, move.key, using, outcome, match=match, **vow).move

    def has_more(self, offers):
        return not self.left.isdisjoint(options_in(offers))

    def take_each_option(self, made, under=""):
        buttons = [pair for pair in self.table.buttons(made) if pair[0].path.startswith(under)]
        drawn = self.play.panel(self.kira, "outcome", id=made.pk)
        for menu, button in buttons:
            option = button.option
            assert escape(button.label) in drawn
            assert escape(button.barred) in drawn
            is_new = (identity(menu.offer), option.key) in self.left
            if button.barred or not (is_new or self.has_more(option.then)):
                continue
            before = everything_stored()
            self.take(made, Chosen(menu.path, option.key, button.target, ANSWERS))
            self.left.discard((identity(menu.offer), option.key))
            if self.has_more(option.then):
                self.take_each_option(made, f"{menu.path}/{option.key}/")
            as_kira(self.kira, lambda act, her: undo(act))
            assert everything_stored() == before, (self.move.key, option.key)

    def take(self, made, chosen):
        as_kira(
            self.kira,
            lambda act, her: take_outcome(act, her, MoveMade.objects.get(pk=made.pk), chosen),
        )
