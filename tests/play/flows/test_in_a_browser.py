"""A whole fight on a phone, from the story alone, in no more presses than each task is allowed."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from campaigns.tracks.models import Track
from tests.fixtures.table import move_key
from tests.play.pages import button, count_page_loads, expect_outcome, expect_ticks, link

STRONG, WEAK, MISS = (6, 1, 2), (6, 1, 10), (1, 9, 10)


class Player:
    """Counts presses. With scripts, each must be on something that is in sight unscrolled."""

    def __init__(self, page, table, within="#story", *, must_see=True):
        self.page, self.table, self.must_see = page, table, must_see
        self.area, self.presses = page.locator(within), 0

    def press(self, name, *dice, within=None):
        self.table.dice.will_roll(*dice)
        self.use(button(self.area.locator(within) if within else self.area, name).last)

    def use(self, control):
        if self.must_see:
            expect(control).to_be_in_viewport(ratio=0.9)
        control.click()
        self.presses += 1
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def move(self, name, stat, dice):
        self.press(name, within="#what-next")
        self.press(stat, *dice, within="#move-here")

    @contextmanager
    def takes(self, presses):
        before = self.presses
        yield
        assert self.presses - before == presses
        self.table.refresh()


@pytest.mark.parametrize("javascript", [True, False])
def test_a_whole_fight_with_harm_and_recovery(browse, starforged, table, javascript):
    kira = table.character(iron=3, momentum=2)
    table.asset(kira, "path/looper")
    page = browse(kira.player, phone=True, javascript=javascript)
    page.goto(f"{kira.get_absolute_url()}#story")
    loads, player = count_page_loads(page), Player(page, table, must_see=javascript)

    player.press("Enter the Fray", within="#what-next")
    page.locator("#move-here [name=name]").fill("Hold the dock")
    table.dice.will_roll(*STRONG)
    button(page.locator("#move-here"), "+heart").click()
    player.press("+2 momentum")

    with player.takes(3):
        player.move("Strike", "+iron", WEAK)
        player.press("Mark progress twice")
    assert (Track.objects.get().ticks, kira.position) == (16, "bad_spot")

    player.move("Clash", "+iron", MISS)
    expect_ticks(page, 1)
    with player.takes(4):
        player.press("and roll its table", 77)
        player.press("Endure Harm (−2)")
        player.press("Roll to resist", *WEAK)
        player.press("Press on", within="#current-roll")
    assert kira.health == 3

    player.move("React Under Fire", "+edge", WEAK)
    player.press("Endure Harm (−1)")
    player.press("Roll to resist", *MISS)
    with player.takes(2):
        player.press("Looper", 1, 2, 1)
        expect_outcome(page, "strong_hit")
        player.press("+1 momentum", within="#current-roll")
    assert (kira.health, kira.momentum) == (2, 4)

    with player.takes(3):
        player.move("Clash", "+iron", STRONG)
        player.press("Mark progress twice")
    player.move("Take Decisive Action", "Hold the dock", (1, 2))
    player.press("Objective won")
    player.move("Heal", "+iron", STRONG)
    player.press("+3 health")

    table.refresh()
    assert (Track.objects.get().status, kira.position, kira.health) == ("finished", "", 5)
    expect(page.locator("#waiting summary")).to_have_count(0)
    assert (loads == []) == javascript


def test_the_everyday_tasks_take_no_more_clicks_than_they_did(browse, starforged, table):
    kira = table.character()
    vow = table.track(kira, name="Deliver the serum", rank=4, ticks=36)
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())
    player = Player(page, table, "main", must_see=False)

    with player.takes(2):
        player.use(link(page.locator("#move-list"), "Face Danger").first)
        player.press("+wits", *MISS, within="#panel")
        expect(page.locator("#current-roll")).to_contain_text("Pay the Price")
        expect_ticks(page, 1)
    with player.takes(1):
        player.press("Action + Theme", within="#composer")
        expect(page.locator("#log .oracle")).to_have_count(2)
    with player.takes(3):
        player.press("Mark", within=f"#track-{vow.pk}")
        player.press("Fulfill", 1, 2, within=f"#track-{vow.pk}")
        player.press("quests", within="#current-roll")
    assert (vow.status, kira.experience) == ("finished", 4)


def test_a_move_opens_in_place_by_keyboard_and_outlasts_an_ally_s_play(browse, starforged, table):
    kira, tomas = table.character(), table.ally()
    page = browse(kira.player, phone=True)
    page.goto(f"{kira.get_absolute_url()}#story")
    form = page.locator("#move-here")

    button(page.locator("#what-next"), "Face Danger").press("Enter")
    expect(form).to_be_focused()
    odds = button(form, "+wits").inner_text()
    form.locator("[name=adds]").fill("2")
    expect(button(form, "+wits")).not_to_have_text(odds, use_inner_text=True)
    table.do(tomas, "characters:step-meter", "supply", by=-4)
    expect(button(page.locator("#what-next"), "Resupply")).to_be_visible()
    button(form, "+wits").press("Enter")
    expect(page.locator("#current-roll")).to_be_focused()
    expect(form).to_have_count(0)
    assert table.current_roll(kira).latest.adds == 2

    page.goto(f"{kira.get_absolute_url()}?open=move&key={move_key('adventure/compel')}#side")
    button(page.locator("#panel"), "+heart").click()
    expect(page.locator("#current-roll")).to_contain_text("Compel")
    link(page.locator(".screen__bar"), "Moves").click()
    expect(page.locator("#move-list [data-key=recent] a").first).to_have_text("Compel")
    expect(page.locator("#panel .panel")).to_have_count(0)
