import pytest

from campaigns.tracks.models import Track
from tests.fixtures.content import stock

HAUNTED, BARROW = "delve_site_theme:delve/haunted", "delve_site_domain:delve/barrow"


@pytest.fixture
def kira(table, ironsworn):
    return table.character()


@pytest.fixture
def spacer(table, starforged):
    """A character of Starforged, in a campaign that has taken Delve's sites and threats."""
    table.campaign.packs.create(pack=stock("delve"), parts=["sites", "threats"])
    return table.character()


@pytest.fixture
def discover(table):
    def discover(character, **details):
        usual = {"name": "Cold Howe", "rank": 3, "theme": HAUNTED, "domain": BARROW}
        table.do(
            character, "delving:discover", **(details if "site" in details else usual | details)
        )
        return table.watch(Track.objects.filter(kind="site").last())

    return discover
