"""What abilities leave in a campaign is exported, imported and undone."""

import json
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.abilities.holder import Holder
from tests.factories import CampaignFactory, MemberFactory
from tests.moves.outcomes.playing import FORMIDABLE, MISS, STRONG, WEAK
from tests.transfer.files import exported, imported, read_every_page
from tests.transfer.undoing import undo_back_to

pytestmark = pytest.mark.slow

# Rows that a16d813 wrote, for campaign, player and character 900: a Face Danger with Ace whose
# outcome was taken, and an Explore a Waypoint with Explorer whose weak hit is still to take.
RELEASED = Path(__file__).parent / "kept/rolls-0.1.0.json"


def book(table, who):
    return table.client(who).get(table.url("journal:print")).getvalue().decode()


def state(table):
    tables = json.loads(exported(table.campaign.pk))["tables"]
    return {label: rows for label, rows in tables.items() if not label.startswith("campaigns.")}


@pytest.fixture
def kira(holding, table):
    kira = holding("path/looper", 2)
    for path, marked in (("path/bounty_hunter", 0), ("deed/marked", 2), ("path/armored", 2)):
        table.asset(kira.me, path, marked=[marked])
    kira.track("fight")
    return kira


def play(kira):
    """Leaves noted meters, a dedicated vow, an owed loss, a used box and a joined roll."""
    kira.press_on_card("Link")
    kira.table.do(kira.me, "characters:step-meter", "health", by=-2)
    kira.roll("swear_an_iron_vow", None, MISS, tick="Bounty", name="The hunt", rank=FORMIDABLE)
    kira.take(kira.roll("face_danger", "+iron", WEAK), "endure_harm")
    kira.roll("gain_ground", result=MISS, tick="Marked")


def test_an_imported_campaign_plays_on(kira, table):
    play(kira)

    table.campaign = table.watch(imported(exported(table.campaign.pk), table.owner).campaign)
    kira.me = table.watch(table.campaign.characters.get())
    fight, hunt = (table.watch(table.campaign.tracks.get(kind=kind)) for kind in ("fight", "vow"))

    assert all(read_every_page(table.client(kira.me), table.campaign))
    assert "Used this fight" in kira.form("gain_ground").html
    table.dice.will_roll(6, 1, 2)
    kira.press("Marked", "reroll")
    kira.take(table.current_roll(kira.me), "momentum")
    assert fight.ticks == 8

    kira.press("Minor")
    assert kira.health == 2
    kira.roll("loop_back", result=STRONG)
    kira.press("Looper", "meters back")
    assert kira.health == 5

    table.campaign.tracks.filter(kind="vow").update(ticks=36)
    kira.take(table.roll(kira.me, hunt, challenge=(1, 2)))
    assert kira.quests == 8


def test_each_is_undone(kira, table):
    before = state(table)
    play(kira)
    kira.press("Marked", "reroll")
    kira.press("Armored", "takes the hit")
    kira.roll("loop_back", result=STRONG)
    kira.press("Looper", "meters back")

    assert undo_back_to(0) == 10
    assert state(table) == before


def test_the_releases_rolls_read_print_pay_once_and_undo(table, starforged):
    table.campaign = table.watch(CampaignFactory(pk=900, revision=3))
    table.owner = MemberFactory(campaign=table.campaign, user__pk=900).user
    kira = Holder(table, "path/explorer", (1,), {"pk": 900})
    table.asset(kira.me, "path/ace")
    call_command("loaddata", RELEASED, verbosity=0)
    table.refresh()

    assert all(read_every_page(table.client(kira.me), table.campaign))
    assert "Ace: add +1, +1 momentum on a hit" in book(table, kira.me)
    assert kira.offered("Explorer") == []
    assert kira.momentum == 4
    kira.take(table.current_roll(kira.me))
    assert kira.momentum == 6

    assert undo_back_to(0) == 4
    table.refresh()
    assert (kira.momentum, kira.rolls.count()) == (2, 0)
