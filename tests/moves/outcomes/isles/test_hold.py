"""The hold, wherever supply is gained, spent or rolled."""

import pytest

from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.journal.book.sentences import retold
from campaigns.moves.choices import MoveChoices
from campaigns.play.story.what_next import suggestions
from forge.library.models import Move
from forge.rules.moves import keys
from forge.rules.refusal import Refusal
from forge.rules.starforged import STARFORGED
from tests.moves.outcomes.playing import STRONG, WEAK, value

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def write(held, **values):
    HeldAsset.objects.filter(pk=held.pk).update(values=values)


def stores(table, ship):
    return table.campaign.supply, value(ship, "supply")


def test_repair_at_anchor_pays_for_one_more_point_from_the_hold(table, play, kira, ship):
    roll = play.take(kira, "recover/repair", "wits", STRONG, "anchor", "hold")

    assert stores(table, ship) == (4, 4)
    assert play.last(roll.move.key).points == 5
    assert "supply" not in play.offered(roll)


def test_resupply_fills_the_hold_or_supply_and_never_both(table, play, kira, ship):
    write(ship, supply=2)
    roll = play.roll(kira, "recover/resupply", "heart", STRONG)
    assert play.labels(roll) == ["+2 supply", "+2 hold", "The thing you need: +1 momentum"]

    table.take(roll, "supply", target="hold")
    assert (stores(table, ship), play.offered(roll)) == ((4, 4), [])

    table.undo(kira)
    table.take(roll, "supply")
    assert stores(table, ship) == (5, 2)


def test_an_empty_hold_is_unequipped_until_it_is_resupplied(table, play, kira, ship):
    write(ship, supply=1)

    table.make(kira, "suffer/sacrifice_resources", "minor", target="hold")
    assert (stores(table, ship), value(ship, "unequipped")) == ((4, 0), True)
    assert (table.limits(kira), table.campaign.unprepared) == ((9, 1), False)
    with pytest.raises(Refusal, match="unequipped"):
        table.do(kira, "characters:step-control", ship, control="supply", by=1)

    table.make(kira, "suffer/sacrifice_resources", "serious", target="hold")
    assert "Lose Momentum (−2)" in play.labels(play.last("suffer/sacrifice_resources"))
    assert stores(table, ship) == (4, 0)

    roll = play.roll(kira, "recover/resupply", "heart", WEAK)
    assert "Clear unequipped, +1 hold" in play.labels(roll)
    table.take(roll, "supply", target="hold")
    assert (stores(table, ship), table.limits(kira)) == ((4, 1), (10, 2))


@pytest.mark.parametrize(
    ("move", "using", "option"),
    [
        ("adventure/face_danger", "wits", "sacrifice_resources"),
        ("adventure/check_your_gear", "supply", "supply"),
    ],
)
def test_a_cost_in_resources_may_fall_on_the_hold(table, play, kira, ship, move, using, option):
    roll = play.roll(kira, move, using, WEAK)
    both = {"Sacrifice Resources (−1)", "Sacrifice Resources (−1 hold)"}
    assert both <= set(play.labels(roll))

    table.take(roll, option, target="hold")

    assert (stores(table, ship), play.offered(roll)) == ((4, 4), [])


def test_the_hold_is_rolled_wherever_supply_is_even_from_a_boat(table, kira, ship):
    write(ship, supply=3)
    table.do(kira, "characters:board", table.asset(kira, "support_vehicle/longboat"), on=1)

    def values(path):
        move = Move.objects.get(key=table.key_of(Move, path))
        options = MoveChoices(Sheet(kira), move).options
        return [one.value for one in options if one.key.endswith("supply")]

    assert values("adventure/check_your_gear") == values("exploration/set_a_course") == [4, 3]
    assert values("recover/resupply") == [3]


def test_gearing_up_from_the_hold_cannot_fill_it(table, play, kira, ship):
    roll = play.roll(kira, "recover/resupply", f"asset{ship.pk}-supply", STRONG)

    with pytest.raises(Refusal, match="drawing on the hold"):
        table.take(roll, "supply", target="hold")
    table.take(roll, "supply")
    assert stores(table, ship) == (5, 5)


def test_a_sojourn_can_fill_the_hold(table, play, kira, ship):
    write(ship, supply=1)
    play.take(kira, "recover/sojourn", "heart", STRONG, "resupply")

    table.take(table.current_roll(kira), "supply", target="hold")

    assert stores(table, ship) == (4, 3)


def test_with_no_ship_there_is_only_supply(table, play, kira):
    roll = play.roll(kira, "recover/resupply", "heart", STRONG)
    assert play.offered(roll) == ["supply", "item"]
    with pytest.raises(Refusal, match="not on offer"):
        table.take(roll, "supply", target="hold")

    play.take(kira, "recover/repair", "wits", STRONG, "anchor", "supply")
    assert table.campaign.supply == 3


def test_a_low_hold_suggests_resupply(table, kira, ship):
    assert keys.RESUPPLY not in dict(suggestions(Sheet(kira)))
    write(ship, supply=2)
    assert keys.RESUPPLY in dict(suggestions(Sheet(kira)))


def test_a_starforged_campaign_with_the_pack_on_has_the_hold(table, play, isles, kira, ship):
    table.play(STARFORGED, isles)

    play.take(kira, "recover/repair", "wits", STRONG, "anchor", "hold")
    table.make(kira, "suffer/sacrifice_resources", "major", target="hold")

    assert stores(table, ship) == (4, 1)


def test_the_book_retells_the_holds_buttons():
    assert retold("Sacrifice Resources (−1 hold)", "Kira", {"Sacrifice Resources"}) == ""
    assert (
        retold("Clear unequipped, +1 hold", "Kira") == "Kira clears unequipped and takes +1 hold."
    )
