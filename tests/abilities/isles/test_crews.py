"""Cards that lead a crew or a fleet, or that reach allies."""

import pytest

from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from tests.abilities.holder import Holder, saying
from tests.moves.outcomes.playing import MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

DANGER = "adventure/face_danger"


def test_command_improves_any_allys_roll_one_step_and_is_missed_at_0(holding, table):
    kira, tomas = holding("path/crew_commander", momentum=10), table.ally()
    kira.roll(DANGER, "+wits", MISS)
    kira.press("Crew Commander", "weak hit")
    assert not kira.offered("Crew Commander", "strong hit")
    assert (kira.value("command"), kira.failure_ticks, kira.momentum) == (1, 0, 10)

    table.roll(tomas, "wits", die=4, challenge=(1, 10), move=DANGER)
    kira.press("Crew Commander", "strong hit")
    assert table.current_roll(tomas).outcome == STRONG
    assert (kira.value("command"), kira.momentum, Sheet(kira.me).limits.reset) == (0, 9, 1)


@pytest.mark.parametrize(("faces", "command"), [((6, 1, 2), 4), ((6, 1, 10), 2), ((1, 9, 10), 2)])
def test_bolstering_the_crew_is_a_roll_from_the_card(holding, dice, faces, command):
    kira = holding("path/crew_commander", values={"command": 0})
    dice.will_roll(*faces)
    kira.press_on_card("Bolster")
    kira.press("command")

    assert kira.value("command") == command


@pytest.mark.parametrize(
    ("path", "meter", "first", "second"),
    [("path/crew_commander", "command", 2, 4), ("deed/fleet_commander", "power", 4, 5)],
)
def test_a_meter_is_filled_as_its_abilities_are_taken(isles, table, path, meter, first, second):
    kira = table.character(experience_granted=5)
    table.do(kira, "characters:gain-asset", asset=f"asset:sundered_isles/{path}")
    held = HeldAsset.objects.get()
    assert held.control(meter).value == first

    table.do(kira, "characters:buy-ability", held.pk, 1)
    assert HeldAsset.objects.get().control(meter).value == second


def test_a_wrecked_fleet_is_refitted_in_place_of_a_recovery(holding):
    kira = holding("deed/fleet_commander", values={"power": 1}, experience_granted=2)
    kira.take(kira.roll(DANGER, "power", MISS))
    kira.press("Fleet Commander", "power")
    assert kira.value("wrecked")

    kira.roll("sojourn", "+heart", STRONG)
    kira.press("As a recovery")
    kira.press("As a recovery")
    assert (kira.value("wrecked"), kira.value("power"), kira.experience) == (False, 4, 0)
    assert not kira.offered("Hearten")


def test_a_specialist_helps_allies_unless_out_of_action(holding, table):
    kira, tomas = holding("deed/cohort", 1, 2, 3, experience_granted=1), table.ally()
    for name in ("Ash", "Brin"):
        kira.track("connection", name=name)
    kira.press_on_card("Name your specialist")
    kira.press("specialist", "Ash")
    kira.press_on_card("Add a specialist")
    kira.press("specialist", "Brin")
    assert kira.experience == 0
    assert len(Sheet(tomas).tracks) == 2
    assert len(saying(kira.form("adventure/secure_an_advantage").inputs, "specialist")) == 2

    kira.take(kira.roll(DANGER, "+wits", MISS))
    kira.press("out of action", "Ash")
    assert not saying(kira.form(DANGER).inputs, "Ash")

    kira.press_on_card("back on duty")
    assert saying(kira.form(DANGER).inputs, "Ash")


def test_a_jinx_falls_on_allies_until_a_strong_match(holding, table):
    kira, tomas = holding("path/jinx"), table.ally(momentum=10)
    kira.take(kira.roll(DANGER, "+wits", MISS, match=True))
    assert (Sheet(kira.me).limits.maximum, tomas.momentum) == (9, 9)

    kira.take(kira.roll(DANGER, "+wits", STRONG, match=True))
    assert (Sheet(tomas).limits.maximum, kira.bonds, tomas.bonds) == (10, 1, 1)


@pytest.mark.parametrize("impacts", [[], ["wounded"]])
def test_a_pair_of_ones_lifts_a_jinx_for_good(holding, table, impacts):
    kira = holding("path/jinx", values={"jinxed": True}, impacts=impacts)
    kira.roll(DANGER, "+wits", die=3, first=1, second=1)
    kira.press("Jinx", "discard")
    limits = Sheet(kira.me).limits

    assert (kira.bonds, limits.maximum, limits.reset) == (4, 10, 3 - len(impacts))
    assert not HeldAsset.objects.exists()


def test_a_lifted_jinx_leaves_a_sheet_that_can_be_edited_and_imported(holding):
    kira = holding("path/jinx", values={"jinxed": True}, reset_adjustment=5)
    kira.roll(DANGER, "+wits", die=3, first=1, second=1)
    kira.press("Jinx", "discard")

    assert (kira.bonds, kira.me.reset_adjustment) == (4, 5)


@pytest.mark.parametrize(
    ("result", "winds", "momentum"),
    [(STRONG, "fine", (4, 4)), (WEAK, "fair", (4, 2)), (MISS, "foul", (0, 0))],
)
def test_the_winds_blow_for_the_whole_crew(holding, table, result, winds, momentum):
    kira, tomas = holding("path/windbinder", momentum=2), table.ally(momentum=2)
    kira.take(kira.roll("bind_the_winds", "+edge", result))
    his_form = kira.part("panel", by=tomas, open="move", key=kira.key(DANGER))

    assert (kira.value("winds"), (kira.momentum, tomas.momentum)) == (winds, momentum)
    assert bool(saying(his_form.inputs, "Fine winds")) == (winds == "fine")


def test_a_boon_for_all_skips_only_what_an_impact_bars(holding, table):
    kira = holding("module/lucky_figurehead", values={"linked_stat": "iron"}, spirit=2, momentum=2)
    tomas = table.ally(spirit=0, impacts=["shaken"], momentum=2)
    kira.take(kira.roll("depart_port", None, STRONG))

    assert (kira.spirit, kira.momentum, tomas.spirit, tomas.momentum) == (3, 4, 0, 4)


def test_shelter_rests_companions_too(holding, table):
    kira = holding("path/overlander", 2, health=1)
    cat = table.asset(kira.me, "companion/jungle_cat", health=0, out_of_action=True)
    kira.take(kira.roll("shelter", "+wits", STRONG), "health")

    assert (kira.health, kira.value("health", cat), kira.value("out_of_action", cat)) == (
        3,
        1,
        False,
    )


def test_allies_share_a_boarding_partys_result(holding, table):
    kira, tomas = holding("module/improved_armory", momentum=2), table.ally(momentum=2)
    fight = kira.track("fight")
    kira.take(kira.roll("enter_the_fray", "Flagship", STRONG))
    kira.press("Join in", by=tomas)

    assert (kira.momentum, tomas.momentum, tomas.position) == (5, 5, "in_control")
    assert Sheet(tomas).tracks == [fight]


def test_the_cards_play_in_a_starforged_campaign_that_has_the_pack(isles, table):
    table.house_rules(game_key="starforged")
    table.campaign.packs.create(pack=isles)
    kira = Holder(table, "asset:sundered_isles/path/windbinder", (1,), {"momentum": 2})
    kira.take(kira.roll("bind_the_winds", "+edge", STRONG))
    assert (kira.value("winds"), kira.momentum) == ("fine", 4)

    kira.press_on_card("Hours pass")
    assert kira.value("winds") == "fair"


def test_an_open_page_offers_the_refit_once_it_can_be_paid_for(holding, table):
    kira = holding("deed/fleet_commander", values={"power": 0, "wrecked": True}, quests=3)
    roll = kira.roll("sojourn", "+heart", STRONG)
    headers = {
        "HX-Request": "true",
        "HX-Current-URL": f"http://testserver{kira.get_absolute_url()}",
        "Forge-Revision": str(table.campaign.revision),
    }
    assert "Not enough experience" in table.page(kira.me)

    table.do(kira.me, "characters:step-legacy", "quests", by=1)

    news = table.client(kira.me).get(table.url("campaigns:poll"), headers=headers).text
    assert f'id="entry-{roll.entry_id}"' in news
    assert "Not enough experience" not in news
