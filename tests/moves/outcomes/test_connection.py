import pytest

from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import (
    DANGEROUS,
    EXTREME,
    FORMIDABLE,
    MISS,
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DEVELOP, TEST = "connection/develop_your_relationship", "connection/test_your_relationship"
BOND = "connection/forge_a_bond"


@pytest.mark.parametrize("outcome", [STRONG, WEAK])
def test_a_hit_makes_a_connection_with_a_role_and_a_rank(table, play, outcome):
    kira = table.character()
    roll = play.roll(kira, "connection/make_a_connection", "heart", outcome)

    with pytest.raises(Refusal, match="Name: This field is required"):
        table.take(roll, "connect", rank=FORMIDABLE)
    table.take(roll, "connect", name="Ash", role="Smuggler", rank=FORMIDABLE)

    ash = kira.stakes.get().track
    assert (ash.kind, ash.name, ash.role, ash.rank) == ("connection", "Ash", "Smuggler", 3)


def test_developing_a_relationship_marks_progress(table, play):
    kira = table.character()
    ash = table.track(kira, kind="connection", rank=DANGEROUS)

    table.make(kira, DEVELOP)

    assert ash.ticks == 8


@pytest.mark.parametrize(("outcome", "after"), [(STRONG, (2, 2)), (WEAK, (0, 4))])
def test_with_a_bond_it_rolls_their_rank_for_two_ticks_or_two_momentum(table, play, outcome, after):
    kira = table.character(momentum=2)
    ash = table.track(kira, kind="connection", rank=FORMIDABLE, bonded=True)

    roll = play.take(kira, DEVELOP, f"rank{ash.pk}", outcome)

    assert (roll.value, ash.ticks, play.offered(roll)) == (3, 0, [])
    assert (kira.bonds, kira.momentum) == after


def test_with_a_bond_a_match_may_raise_their_rank(table, play):
    kira = table.character()
    ash = table.track(kira, kind="connection", rank=FORMIDABLE, bonded=True)

    play.take(kira, DEVELOP, f"rank{ash.pk}", STRONG, "take", "rank", match=True)

    assert (kira.bonds, ash.rank) == (2, EXTREME)


@pytest.mark.parametrize("outcome", [STRONG, WEAK])
def test_a_test_that_is_passed_develops_that_relationship(table, play, outcome):
    kira = table.character()
    other, ash = table.track(kira, kind="connection"), table.track(kira, kind="connection")

    play.take(kira, TEST, "heart", outcome, about=ash)

    assert (other.ticks, ash.ticks) == (0, 8)


def test_a_bond_adds_one_to_a_test(table, play):
    kira = table.character()
    ash = table.track(kira, kind="connection", bonded=True)

    assert play.roll(kira, TEST, "heart", STRONG, about=ash).latest.adds == 1


def test_a_relationship_can_be_let_go_without_a_roll_or_a_failure_tick(table, play):
    kira = table.character()
    ash = table.track(kira, kind="connection")

    assert "Lose the connection" in play.panel(kira, "move", key=f"move:starforged/{TEST}")
    table.make(kira, TEST, "lose", target=ash)

    assert (ash.status, kira.rolls.count(), kira.failure_ticks) == ("forsaken", 0, 0)
    assert play.last("fate/pay_the_price")


def test_proving_your_loyalty_opens_a_formidable_vow(table, play):
    kira = table.character()
    table.track(kira, kind="connection")

    response = table.take(play.roll(kira, TEST, "heart", MISS), "prove")

    assert "swear_an_iron_vow&rank=3" in response.url


def test_a_bolstered_bond_is_rewarded_and_adds_two_from_then_on(table, play):
    kira = table.character(momentum=2)
    ash = table.track(kira, kind="connection", rank=EXTREME, ticks=24)

    play.take(kira, BOND, ash, STRONG, "bolster")
    aided = play.take(kira, "adventure/compel", "heart", WEAK, boost=f"aid{ash.pk}")

    assert (kira.bonds, ash.bonded, aided.latest.adds, kira.momentum) == (8, True, 2, 3)


def test_a_weak_hit_gives_the_bond_only_after_their_request(table, play):
    kira = table.character()
    ash = table.track(kira, kind="connection", rank=DANGEROUS, ticks=24)

    roll = play.take(kira, BOND, ash, WEAK, "done")
    assert (kira.bonds, ash.bonded) == (0, False)
    table.take(roll, "expand", role="Medic")

    assert (kira.bonds, ash.bonded, ash.second_role, ash.bolstered) == (2, True, "Medic", False)


def test_a_missed_bond_may_be_recommitted_to(table, play):
    kira = table.character()
    ash = table.track(kira, kind="connection", rank=DANGEROUS, ticks=24)
    roll = play.roll(kira, BOND, ash, MISS)

    table.dice.will_roll(8, 9)
    table.take(roll, "recommit")

    assert (ash.ticks, ash.rank) == (0, FORMIDABLE)
