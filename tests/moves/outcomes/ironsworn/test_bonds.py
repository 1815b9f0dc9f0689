import pytest
from django.http import Http404

from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = pytest.mark.slow

BOND = {"boost": "shared_bond"}
SOJOURN = "relationship/sojourn"


@pytest.fixture
def bond(kira):
    return kira.named_bonds.create(name="Ravencliff")


def names(character):
    return [bond.name for bond in character.named_bonds.all()]


def test_bonds_by_hand(table, kira, bond):
    table.do(kira, "characters:mark-bond", name="<b>Oda")
    assert "&lt;b&gt;Oda" in table.page(kira, open="legacies")
    with pytest.raises(Refusal, match="already share a bond"):
        table.do(kira, "characters:rename-bond", bond, name="<b>oda")
    with pytest.raises(Http404):
        table.do(table.ally(), "characters:clear-bond", bond)
    table.do(kira, "characters:rename-bond", bond, name="Highcliff")
    table.do(kira, "characters:clear-bond", bond)
    assert names(kira) == ["<b>Oda"]
    table.undo(kira)
    assert names(kira) == ["Highcliff", "<b>Oda"]


@pytest.mark.one_database
def test_a_bond_adds_one_where_a_move_says_so(table, play, kira, bond):
    tomas = table.ally()
    for move, stat in {
        "adventure/gather_information": "wits",
        "adventure/undertake_a_journey": "wits",
        "relationship/compel": "heart",
        "relationship/draw_the_circle": "heart",
        "quest/swear_an_iron_vow": "heart",
        SOJOURN: "heart",
    }.items():
        assert 'value="shared_bond"' in play.panel(kira, "move", key=f"move:classic/{move}")
        assert table.roll(kira, stat, move=move, name="North", rank=1, **BOND).latest.adds == 1
    assert table.roll(tomas, "heart", move=SOJOURN, **BOND).latest.adds == 0
    assert table.roll(kira, "heart", move="adventure/face_danger", **BOND).latest.adds == 0
    with pytest.raises(Refusal, match=r"only when you roll \+heart"):
        table.roll(kira, "iron", move="relationship/compel", **BOND)


@pytest.mark.one_database
def test_a_bond_is_one_more_choice_on_a_sojourn_for_whoever_has_it(table, play, kira, bond):
    tomas = table.ally(health=0, impacts=["wounded"])
    roll = play.take(kira, SOJOURN, "heart", WEAK, "plan", "take", "consort", "take", **BOND)
    table.take(roll, "mend", by=tomas)
    assert (tomas.health, tomas.impacts) == (1, [])
    assert play.offered(roll) == play.offered(roll, tomas) == []
    tomas.named_bonds.create(name="Ravencliff")
    table.take(roll, "shared_bond", by=tomas)
    assert "mend" not in play.offered(roll, tomas)
    table.take(roll, "quest", by=tomas)
    assert (tomas.next_move_adds, play.offered(roll, tomas)) == (1, [])


@pytest.mark.one_database
@pytest.mark.parametrize(("first", "second", "gain"), [(1, 2, 4), (1, 10, 3), (9, 10, 0)])
def test_a_focus_is_a_second_roll_on_one_chosen_recovery(
    table, play, kira, bond, first, second, gain
):
    roll = play.roll(kira, SOJOURN, "heart", STRONG, **BOND)
    assert "focus" not in play.offered(roll)
    table.take(roll, "plan")
    table.take(roll, "focus", die=2, first=first, second=second)
    focus = table.current_roll(kira)
    if gain:
        table.take(focus)
    assert (kira.momentum, focus.latest.adds, kira.failure_ticks) == (2 + gain, 1, not gain)
    assert not kira.moves.last().waiting
    assert play.offered(roll) == ["recuperate", "consort", "provision", "quest"]
    table.take(roll, "consort")
    assert play.offered(roll) == ["recuperate", "provision", "quest"]


@pytest.mark.one_database
def test_a_focus_pays_the_other_recoveries_and_later_ones_take_one_press(table, play, kira, bond):
    tomas = table.ally(spirit=1)
    table.house_rules(supply=1)
    roll = play.take(kira, SOJOURN, "heart", STRONG, "recuperate", "plan", **BOND)
    table.take(roll, "consort", by=tomas)
    chosen = {"offer": "0/recuperate/0", "option": "focus", "die": 1, "first": 9, "second": 10}

    table.do(kira, "moves:take-outcome", roll.move_id, **chosen)
    assert (kira.momentum, tomas.spirit) == (4, 1)
    table.undo(kira)
    assert kira.momentum == 2
    table.do(kira, "moves:take-outcome", roll.move_id, **chosen)
    table.take(roll, "provision")

    assert (kira.momentum, table.campaign.supply, play.offered(roll)) == (4, 3, [])
    assert not kira.moves.filter(waiting=True).exists()
    assert "<li><b>Tomas</b> Consort</li>" in table.page(kira)
    assert "<li>Plan</li>" in table.page(kira)


@pytest.mark.one_database
def test_each_ally_has_a_focus_but_not_on_a_recovery_that_is_barred(table, play, kira):
    tomas = table.ally(health=0, spirit=1, impacts=["wounded"])
    roll = play.take(kira, SOJOURN, "heart", WEAK, "plan", "focus")

    assert "recuperate" not in play.offered(roll, tomas)
    table.take(roll, "consort", by=tomas)
    table.take(roll, "focus", by=tomas, die=5, first=1, second=10)
    table.take(table.current_roll(tomas))
    assert tomas.spirit == 4


@pytest.mark.one_database
def test_forging_a_bond_on_terms_and_losing_it(table, play, kira, bond):
    forge, test = "relationship/forge_a_bond", "relationship/test_your_bond"
    roll = play.take(kira, forge, "heart", WEAK, "sworn", boost="vow")
    assert (roll.boosts[0]["reroll"], names(kira)) == (True, ["Ravencliff"])
    table.take(roll, "done", name="Oda")
    play.take(kira, test, "heart", WEAK, "done")
    table.take(play.roll(kira, test, "heart", MISS), "clear", target=bond)
    assert (names(kira), kira.moves.last().name) == (["Oda"], "Pay the Price")


@pytest.mark.one_database
def test_the_epilogue_rolls_the_bonds_track(table, play, kira):
    for n in range(13):
        kira.named_bonds.create(name=f"Friend {n}")
    roll = table.roll(kira, "bonds", move="relationship/write_your_epilogue", challenge=(2, 3))
    assert (roll.latest.result.score, roll.outcome) == (3, WEAK)
    table.take(roll)
    assert kira.retired


@pytest.mark.one_database
def test_an_open_page_stops_offering_a_bond_that_was_cleared_by_hand(table, play, kira, bond):
    kira.named_bonds.create(name="Oda")
    play.roll(kira, "relationship/test_your_bond", "heart", MISS)
    headers = {
        "HX-Request": "true",
        "HX-Current-URL": f"http://testserver{kira.get_absolute_url()}",
        "Forge-Revision": str(table.campaign.revision),
    }
    table.do(kira, "characters:clear-bond", bond)

    news = table.client(kira).get(f"/campaigns/{table.campaign.pk}/changes/", headers=headers).text
    assert "clear the bond" in news.lower()
    assert f'name="target" value="{bond.pk}"' not in news
