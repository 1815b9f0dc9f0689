"""The parts of Ironsworn and Sundered Isles that the tours of Starforged's pages never meet."""

import pytest

from tests.delving.conftest import BARROW, HAUNTED
from tests.pages.checks import SMALL_CONTROLS, TOO_WIDE, WCAG_AA, violations, visit

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def in_the_ironlands(table, kira):
    kira.named_bonds.create(name="Alder Ford", ticks=1)
    denizens = {"0": {"name": "Haunt", "rank": 3}}
    site = table.track(kira, kind="site", theme=HAUNTED, domain=BARROW, denizens=denizens)
    vow = table.track(kira, kind="vow", threat="The Long Cold", menace=8)
    panels = (f"track&id={site.pk}", f"track&id={vow.pk}", "new_site", "legacies")
    return ["#sheet", *(f"?open={panel}#side" for panel in panels)]


def in_the_isles(table, kira):
    table.post(kira, "ledger:add-line", name="Silks", value=3)
    return ["?open=ledger#side"]


@pytest.mark.parametrize(
    ("game", "scene"), [("ironsworn", in_the_ironlands), ("isles", in_the_isles)]
)
def test_they_meet_wcag_and_fit_a_phone(request, browse, table, game, scene):
    request.getfixturevalue(game)
    kira, faults = table.character(), []
    stops = [(table.owner, kira.get_absolute_url() + end) for end in scene(table, kira)]

    for page, url in visit(browse, stops, 1, faults, phone=True):
        found = violations(page, WCAG_AA) + page.evaluate(TOO_WIDE) + page.evaluate(SMALL_CONTROLS)
        faults += [f"{url}: {fault}" for fault in found]

    assert not faults, "\n".join(faults)
