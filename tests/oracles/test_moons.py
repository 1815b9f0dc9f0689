import pytest

from campaigns.moves.models import OracleRoll
from forge.rules.refusal import Refusal

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_both_moons_are_one_entry_drawn_in_the_log_and_the_book_and_undone_together(isles, table):
    table.dice.will_roll(1, 10)
    table.post(table.owner, "oracles:moons")

    assert table.campaign.entries.latest("revision").headline == "Cinder: New · Wraith: Full"
    for name in ("journal:log", "journal:print"):
        page = table.client(table.owner).get(table.url(name)).getvalue().decode()
        assert page.count('class="moon"') == 2

    table.undo(table.owner)
    assert not OracleRoll.objects.exists()


def test_a_player_types_their_own_d10s(isles, table):
    table.dice.will_roll(3)
    table.post(table.owner, "oracles:moons", moon_2=8)

    assert list(OracleRoll.objects.values_list("value", "text", "source")) == [
        (3, "Crescent", "rolled"),
        (8, "Gibbous", "own_dice"),
    ]
    with pytest.raises(Refusal, match="less than or equal to 10"):
        table.post(table.owner, "oracles:moons", moon_1=11)


def test_a_game_without_moons_offers_and_rolls_none(starforged, table):
    assert (
        table.url("oracles:moons")
        not in table.client(table.owner).get(table.url("oracles:browse")).text
    )
    with pytest.raises(Refusal, match="no moons"):
        table.post(table.owner, "oracles:moons")
