"""Each game's own colours. The tours of every page play Starforged."""

import pytest
from playwright.sync_api import expect

from campaigns.world.models import Sector
from tests.pages.checks import COLOUR, UNFOLD, violations

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.mark.parametrize(("game", "look"), [("isles", "sea"), ("ironsworn", "fells")])
def test_a_look_has_enough_contrast_in_both_themes_and_no_stars(request, browse, table, game, look):
    request.getfixturevalue(game)
    character = table.character()
    table.roll(character, "wits", die=1, challenge=(9, 10))
    table.post(
        table.owner, "world:chart-sector", region=table.campaign.game.world.region().key, on=1
    )
    page = browse(table.owner)
    page.goto(character.get_absolute_url())
    page.evaluate(UNFOLD)

    assert page.locator("html").get_attribute("data-look") == look
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        assert violations(page, COLOUR) == []
        bar = page.locator(f"[name=theme-color][media*={theme}]").get_attribute("content")
        masthead = "rgb({}, {}, {})".format(*bytes.fromhex(bar[1:]))
        expect(page.locator(".masthead")).to_have_css("background-color", masthead)

    client = table.client(table.owner)
    for url in ("/", character.get_absolute_url(), Sector.objects.get().get_absolute_url()):
        html = client.get(url).text
        assert 'class="scenery ' in html
        assert not [sign for sign in ("scenery--space", '"globe"', "emblem__star") if sign in html]
