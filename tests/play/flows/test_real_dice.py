import re

import pytest

from campaigns.moves.models import OracleRoll
from forge.rules.refusal import Refusal
from tests.fixtures.table import move_key
from tests.moves.outcomes.playing import MISS

OPEN_DICE = re.compile(r" open>\s*<summary>(?:Adds and own|Own) dice")


def test_a_loss_is_resisted_with_real_dice(table, play):
    kira = table.character()
    harm = table.make(kira, "suffer/endure_harm", "minor")
    assert 'name="die"' in play.panel(kira, "outcome", id=harm.pk)

    with pytest.raises(Refusal, match="from 1 to 6"):
        table.take(harm, "roll", die=7)
    table.dice.will_roll(9)
    table.take(harm, "roll", die=2, first=3)

    dice = table.current_roll(kira).latest
    assert (dice.die, dice.first, dice.second, dice.typed) == (2, 3, 9, ["die", "first"])


def test_a_table_and_a_recommitment_take_real_dice(table, play):
    kira = table.character()
    with pytest.raises(Refusal, match="from 1 to 100"):
        table.make(kira, "fate/pay_the_price", "table", table_1=101)
    table.make(kira, "fate/pay_the_price", "table", table_1=12)
    assert OracleRoll.objects.values_list("value", "source").get() == (12, "own_dice")

    way = table.track(kira, kind="expedition", ticks=32)
    roll = play.roll(kira, "exploration/finish_an_expedition", way, MISS)
    table.dice.will_roll(1, 1)
    table.take(roll, "recommit", first=9, second=3)
    assert way.ticks == 20


def test_the_switch_unfolds_every_box_for_that_player_alone(table, play):
    kira, tomas, move = table.character(), table.ally(), move_key("adventure/face_danger")
    table.make(kira, "suffer/endure_harm", "minor")

    def unfolded(character):
        return len(OPEN_DICE.findall(table.page(character, open="move", key=move)))

    table.post(kira, "moves:own-dice", on=1)
    assert (unfolded(kira), unfolded(tomas)) == (3, 0)
    table.undo(kira)
    assert unfolded(kira) == 0


def test_plain_dice_roll_from_the_palette_into_the_log(table):
    kira = table.character()
    found = table.client(kira).get(table.url("palette:find"), {"q": "2d6-1"}).text
    assert table.url("moves:plain-dice") in found

    table.dice.will_roll(3, 4)
    table.post(kira, "moves:plain-dice", dice="2d6-1")

    book = table.client(kira).get(table.url("journal:markdown")).getvalue().decode()
    assert "3 + 4 − 1 = 6" in table.page(kira)
    assert "− 1 = 6" in book
    with pytest.raises(Refusal, match="can’t be rolled"):
        table.post(kira, "moves:plain-dice", dice="1000d6")
    table.undo(kira)
    assert not OracleRoll.objects.exists()
