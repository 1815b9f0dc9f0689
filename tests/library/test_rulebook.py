"""The real default pack."""

import random
import re

import pytest

from forge.library.markdown import render
from forge.library.models import Ability, Asset, Move, OracleRow, TruthOption
from forge.library.shelf import Shelf
from forge.rules.dice import FairDice
from tests.library import packs

pytestmark = pytest.mark.usefixtures("starforged")

ORACLE = "oracle_rollable:starforged/"
MARKUP = re.compile(r"[\[\]{}*_\\]|datasworn:")

shelf = Shelf()


@pytest.fixture
def dice():
    return FairDice(random.Random(7).randrange)


def test_the_whole_book_is_loaded():
    moves = shelf.moves()

    assert (len(moves), len({move.category for move in moves})) == (56, 12)
    assert Move.objects.exclude(asset=None).count() == 12
    assert (len(shelf.assets()), Ability.objects.count()) == (87, 261)
    assert Ability.objects.exclude(enhance_moves=[]).count() == 224
    assert (len(shelf.tables()), OracleRow.objects.count()) == (267, 4439)
    assert (len(shelf.truths()), len(shelf.encounters())) == (14, 23)


def test_action_72_and_theme_52_are_raid_and_law(dice):
    action = shelf.roll(f"{ORACLE}core/action", dice, value=72)
    theme = shelf.roll(f"{ORACLE}core/theme", dice, value=52)

    assert (action.text, theme.text) == ("Raid", "Law")


def test_a_background_links_to_its_two_paths(dice):
    answer = shelf.roll(f"{ORACLE}campaign_launch/background_assets", dice)

    assert [shelf.asset(key).kind for key in answer.links] == ["path", "path"]


def test_the_known_misprints_are_corrected(dice):
    zones = shelf.table(f"{ORACLE}derelict/zone/settlement").rows.all()
    expedition = shelf.move("move:starforged/exploration/finish_an_expedition")
    sojourn = shelf.move("move:starforged/recover/sojourn")

    assert shelf.roll(f"{ORACLE}character/name/callsign", dice, value=48).text == "Ironclad"
    assert [row.span for row in zones[3:7]] == ["31–55", "56–65", "66–75", "76–90"]
    assert "formidable=2 ticks" in expedition.outcomes["weak_hit"]
    assert "formidable=2 box;" not in expedition.text
    assert "recover contents" not in sojourn.text + sojourn.outcomes["strong_hit"]


def test_every_value_of_every_table_has_exactly_one_row():
    for table in shelf.tables():
        ranges = table.rows.exclude(low=None).values_list("low", "high")
        values = sorted(value for low, high in ranges for value in range(low, high + 1))

        assert values == list(range(1, int(table.dice.removeprefix("1d")) + 1)), table.key


@pytest.mark.slow
@pytest.mark.one_database
def test_every_row_answers_in_plain_words(dice):
    for key, value in OracleRow.objects.exclude(low=None).values_list("table__key", "low"):
        answer = shelf.roll(key, dice, value=value)

        assert answer.text, (key, value)
        assert not MARKUP.search(answer.text + answer.detail), (key, value)
        assert "roll twice" not in answer.text.lower(), (key, value)


def test_every_move_ability_and_truth_renders_with_no_raw_ids():
    texts = [
        *Move.objects.values_list("text", flat=True),
        *Ability.objects.values_list("text", flat=True),
        *TruthOption.objects.values_list("description", flat=True),
    ]
    for text in texts:
        html = render(shelf.expand(text))

        assert not re.search(r"\{\{|datasworn:|\]\(", html), text
        assert "{{table" not in text or "<table>" in html, text


def test_a_card_keeps_the_option_keys_that_players_words_are_stored_by():
    field = {"field_type": "text", "label": "field"}
    card = {"name": "Scholar", "options": {"field_1": field, "field_2": field}, "abilities": []}
    packs.load(packs.pack("sundered_isles", assets=packs.group("path", scholar=card)))

    assert list(Asset.objects.get(name="Scholar").options) == ["field_one", "field_two"]
