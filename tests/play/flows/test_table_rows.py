"""A table that asks for something does it."""

import pytest

from campaigns.moves.models import MoveMade
from forge.library.markdown import linked_ids
from forge.library.models import OracleTable
from forge.rules.moves import DECLARED, keys
from forge.rules.moves import effects as do
from forge.rules.moves.offers import effects_of
from tests.moves.outcomes.playing import MISS, WEAK

PRICE = "fate/pay_the_price"
# The rows that name a cost with no link to its move, and the moves that they lead to.
COSTS = {
    ("pay_the_price", 51): {"companion_takes_a_hit"},
    ("pay_the_price", 57): {"withstand_damage"},
    ("pay_the_price", 63): {"withstand_damage"},
    ("pay_the_price", 69): {"sacrifice_resources"},
    ("pay_the_price", 75): {"endure_harm"},
    ("pay_the_price", 82): {"endure_stress"},
    ("pay_the_price", 89): {"lose_momentum"},
    ("take_decisive_action", 1): {
        *("endure_harm", "endure_stress", "lose_momentum"),
        *("sacrifice_resources", "withstand_damage", "companion_takes_a_hit"),
    },
    # If the repair fails.
    ("withstand_damage", 26): {"repair", "endure_harm", "face_death"},
    # It names a repair only to forbid it.
    ("withstand_damage", 41): {"resupply"},
}


def last_word(key):
    return key.rpartition("/")[2]


def tables_rolled(offers, after_a_row=False):
    for offer in offers or ():
        for option in offer.options:
            if not (after_a_row or offer.rows):
                yield from ((e.key, option) for e in option.effects if isinstance(e, do.Table))
            yield from tables_rolled(option.then, after_a_row or bool(offer.rows))


def test_every_row_of_every_move_s_table_leads_to_the_moves_that_it_names(isles):
    walked = set()
    for rules in DECLARED.values():
        for offers in (rules.opening, rules.strong_hit, rules.weak_hit, rules.miss):
            for key, option in tables_rolled(offers):
                walked.add(key)
                rows = OracleTable.objects.get(key=key).rows.all()
                assert {n for offer in option.then for n in offer.rows} <= {r.low for r in rows}
                for row in rows:
                    asked = effects_of(tuple(o for o in option.then if row.low in o.rows))
                    led_to = {last_word(e.move) for e in asked if isinstance(e, do.Make | do.GoOn)}
                    named = {
                        last_word(one) for one in linked_ids(row.text) if one.startswith("move:")
                    }
                    case = (key.rpartition(".")[2], row.low)
                    if case != ("endure_harm", 36):
                        assert led_to == COSTS.get(case, named), case

    in_moves = OracleTable.objects.filter(printed_in__startswith="move:")
    assert walked == set(in_moves.values_list("key", flat=True))


def row_options(table, made, by=None):
    return [b.option.key for menu, b in table.buttons(made, by) if menu.offer.rows]


def test_a_miss_goes_to_the_table_in_one_press_and_its_harm_is_paid_once(table, play):
    kira = table.character()
    roll = play.roll(kira, "adventure/face_danger", "wits", MISS)
    table.dice.will_roll(77)

    table.take(roll, shortcut=1)
    price = table.watch(play.last(PRICE))
    assert play.labels(price)[:3] == [f"Endure Harm (−{n})" for n in (1, 2, 3)]

    table.take(price, "endure_harm_2")
    assert (kira.health, play.offered(price), price.waiting) == (3, ["table"], False)
    assert play.offered(play.last("suffer/endure_harm")) == ["roll", "press_on"]
    table.undo(kira)
    assert (kira.health, price.waiting) == (5, True)

    table.take(price, "minor")
    assert row_options(table, price) == []


def test_roll_twice_asks_for_both_and_a_row_with_nobody_to_hurt_for_nothing(table, play):
    kira = table.character()
    table.dice.will_roll(98, 70, 85)

    both = row_options(table, table.make(kira, PRICE, "table"))

    assert {key[:-2] for key in both} == {"sacrifice_resources", "endure_stress"}
    assert row_options(table, table.make(kira, PRICE, "table", table_1=52)) == []


def test_an_edited_row_asks_by_its_words_and_not_by_its_place(table, play):
    kira, edited = table.character(), OracleTable.objects.get(key=keys.table_of(keys.PAY_THE_PRICE))
    edited.original = edited.snapshot(edited.rows.all())
    edited.save()
    edited.rows.filter(low=1).update(text=edited.rows.get(low=75).text)
    edited.rows.filter(low=75).update(text="A quiet day")

    assert "endure_harm_1" in row_options(table, table.make(kira, PRICE, "table", table_1=1))
    assert row_options(table, table.make(kira, PRICE, "table", table_1=75)) == []


@pytest.mark.parametrize(
    ("move", "using", "value", "option", "opens"),
    [
        ("suffer/endure_harm", "iron", 5, "face_death", "face_death"),
        ("suffer/endure_stress", "heart", 20, "forsake_your_vow", "forsake_your_vow"),
    ],
)
def test_the_worst_rows_open_their_moves(table, play, move, using, value, option, opens):
    kira = table.character(health=0, spirit=0)
    roll = play.take(kira, move, using, MISS, "momentum")
    table.take(roll, "table", table_1=value)

    assert opens in table.take(roll, option).url


def test_a_rough_ride_is_offered_to_the_allies_too(table, play):
    kira, tomas = table.character(), table.ally()
    table.asset(kira, "command_vehicle/starship", integrity=0)
    roll = play.take(kira, "suffer/withstand_damage", "wits", MISS, "momentum")
    table.take(roll, "table", table_1=80)

    table.take(roll, "endure_stress", by=tomas)
    table.take(roll, "endure_harm")

    assert (kira.health, kira.spirit, tomas.health, tomas.spirit) == (3, 5, 5, 3)
    assert not MoveMade.objects.get(pk=roll.move_id).waiting


def test_a_victory_s_cost_can_be_rolled_or_chosen(table, play):
    kira = table.character(position="in_control")
    for way, typed in (("table", {"table_1": 40}), ("own", {})):
        fight = table.track(kira, kind="fight", ticks=20)
        roll = play.take(kira, "combat/take_decisive_action", fight, WEAK)
        table.take(roll, way, **typed)
        table.take(roll, "endure_harm")

    assert kira.health == 1
