"""Every game's declarations, held against the cards that they were read from."""

import re
from collections import Counter
from pathlib import Path

import pytest

from campaigns.characters.sheet import Sheet
from campaigns.moves.abilities.wording import summary
from campaigns.moves.held_clauses import clauses_on
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.situation import Situation, Target
from forge.library.models import Ability, Move
from forge.rules import games
from forge.rules.abilities.clauses import Box, ByHand, Grant, Printed, Standing, Use
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import Each, OnOtherCard
from forge.rules.moves.hold import MakeFromHold
from forge.rules.moves.offers import effects_of
from tests.abilities.decks import DECKS

LINK = re.compile(r"datasworn:move:[\w/*]*/(\w+)")
A_NUMBER = re.compile(r"[+-]\d|\b(reroll|mark|automatic|add|preset|count)\b")
# Controls of another asset, which the player picks.
ON_WHAT_IS_PICKED = {
    "Herbalist": ["health"],
    "Leech": ["health"],
    "Improved Sick Bay": ["health", "out_of_action"],
}


def name_of(ability):
    return f"{ability.asset.key.rpartition('/')[2]} {ability.position + 1}"


@pytest.fixture(params=DECKS, ids=lambda deck: deck.fixture)
def deck(request, table):
    request.getfixturevalue(request.param.fixture)
    return request.param


@pytest.fixture
def game(deck, table):
    return table.campaign.game


@pytest.fixture
def declared(deck, game):
    """Each printed ability, with its clauses."""
    abilities = Ability.objects.filter(asset__pack__key=deck.pack).select_related("asset")
    return {one: game.abilities[one.asset.key][one.position] for one in abilities}


def test_each_is_played_or_is_story_or_is_listed_as_by_hand(deck, game, declared):
    by_hand = [
        one for one, clauses in declared.items() if any(isinstance(c, ByHand) for c in clauses)
    ]
    story = [one for one, clauses in declared.items() if not clauses]
    docs = (Path(__file__).parents[2] / "docs/abilities.md").read_text(encoding="utf-8")

    cards = {key for key in game.abilities if key.startswith(f"asset:{deck.pack}/")}
    cards -= set(deck.in_later_versions)
    assert len(declared) == sum(len(game.abilities[key]) for key in cards) == deck.abilities
    assert [name_of(one) for one in story if A_NUMBER.search(one.text)] == []
    assert len(by_hand) <= deck.most_by_hand
    assert [one for one in by_hand if f"| {one.asset.name} {one.position + 1} |" not in docs] == []


def test_what_the_cards_own_data_plays_is_in_that_data(declared):
    with_a_move = set(Move.objects.exclude(asset=None).values_list("asset", "ability_position"))
    for one, clauses in declared.items():
        claimed = any(isinstance(clause, Printed) for clause in clauses)
        assert claimed >= ((one.asset_id, one.position) in with_a_move), name_of(one)
        assert not claimed or (one.asset_id, one.position) in with_a_move or one.enhance_asset


def effects_in(clause):
    offers = (*getattr(clause, "gives", ()), *getattr(clause, "offers", ()))
    yield from (
        *getattr(clause, "at_once", ()),
        *getattr(clause, "effects", ()),
        *effects_of(offers),
    )
    for later in getattr(clause, "unlocks", ()):
        yield from effects_in(later)


def moves_made_by(effect):
    match effect:
        case do.Momentum(by) if by < 0:
            return {"lose_momentum"}
        case do.Lose("supply"):
            return {"sacrifice_resources"}
        case MakeFromHold():
            return {"sacrifice_resources"}
        case Each(effect=inner):
            return moves_made_by(inner)
        case OnOtherCard(effect=inner):
            return moves_made_by(inner)
        case do.Develop():
            return {"develop_your_relationship"}
    return {getattr(effect, "move", "").rpartition("/")[2]}


def test_each_move_that_a_card_links_is_covered(deck, game, declared):
    missing = {}
    for one, clauses in declared.items():
        inside = (
            Move.objects.filter(asset=one.asset, ability_position=one.position) if clauses else ()
        )
        effects = [
            *(effect for clause in clauses for effect in effects_in(clause)),
            *(effect for move in inside for effect in games.rules_of(game, move.key).effects()),
        ]
        covered = set().union(*(clause.moves for clause in clauses), *map(moves_made_by, effects))
        if left := set(LINK.findall(one.text)) - covered:
            missing[name_of(one)] = left

    assert missing == {name: set(reasons) for name, reasons in deck.not_covered.items()}


def test_each_move_that_a_clause_names_exists(declared):
    real = {re.split(r"[/.]", key)[-1] for key in Move.objects.values_list("key", flat=True)}
    named = {move for clauses in declared.values() for clause in clauses for move in clause.moves}

    assert {move for move in named - real if not move.startswith("*")} == set()


def test_no_two_clauses_of_an_ability_share_a_key(declared):
    for one, clauses in declared.items():
        keyed = (c.key for c in clauses if not isinstance(c, Box | Grant | Printed | Standing))
        assert max(Counter(keyed).values(), default=1) == 1, name_of(one)


def test_each_can_say_what_it_does_and_uses_only_controls_that_its_card_has(table, declared):
    kira = table.character()
    for key in sorted({one.asset.key for one in declared}):
        table.asset(kira, key, marked=(0, 1, 2))
    situation = Situation(Sheet(kira), MoveMade(character=kira))

    for held in situation.sheet.assets:
        for one in clauses_on(held, Use):
            words = summary(one.clause, Target(situation, source=held))
            assert words or one.clause.when, one.id
            for effect in effects_in(one.clause):
                if isinstance(effect, do.StepControl | do.SetControl | do.Switch):
                    picked = effect.key in ON_WHAT_IS_PICKED.get(held.asset.name, ["battered"])
                    assert held.control(effect.key) or picked, (one.id, effect)
