import pytest
from playwright.sync_api import expect

from campaigns.characters.models import Character
from tests.play.pages import button, count_page_loads, expect_outcome, expect_ticks, link


@pytest.mark.parametrize("javascript", [pytest.param(True, marks=pytest.mark.quick), False])
def test_miss_burn_learn_and_spend_the_reward(browse, starforged, table, javascript):
    kira = table.character(wits=2, momentum=7, failure_ticks=22)
    table.asset(kira, "path/ace", marked=(0, 1))
    page = browse(kira.player, javascript=javascript)
    page.goto(kira.get_absolute_url())
    loads = count_page_loads(page)

    table.dice.will_roll(2, 5, 9)
    button(page, "Roll +wits").click()
    expect_outcome(page, "miss")
    expect_ticks(page, 23)
    expect(page.locator("#failure-track path")).to_have_count(23)

    button(page, "Burn 7 momentum: Weak hit").click()
    expect_outcome(page, "weak_hit")
    expect_ticks(page, 22)

    for ticks in (23, 24):
        table.dice.will_roll(1, 8, 9)
        button(page, "Roll +iron").click()
        expect_ticks(page, ticks)

    link(page.locator("#failure-track"), "Learn from Your Failures").click()
    page.get_by_label("Reflection").fill("I fly before I look.")
    table.dice.will_roll(3, 5)
    button(page, "Roll against 6 boxes").click()
    expect_outcome(page, "strong_hit")
    expect_ticks(page, 0)
    expect(page.locator("#current-roll")).to_contain_text("I fly before I look.")
    assert (loads == []) == javascript

    page.reload()
    page.get_by_text("Change course").click()
    button(page, "Discard Ace for 4 experience").click()
    link(page, "Navigator").click()
    button(page, "Take for 3 experience").click()
    page.get_by_text("Upgrade Navigator").click()
    button(page, "Mark for 2 experience").first.click()

    # The lesson's box earned 2, and topped up the last point of the windfall.
    expect(page.locator("#legacies")).to_have_attribute("data-experience", "1")
    assert [(h.asset.name, h.marked) for h in kira.assets.all()] == [("Navigator", [0, 1])]


def test_quick_start_leads_to_a_legal_characters_first_roll_in_two_clicks(
    browse, starforged, table
):
    page = browse(table.owner)
    page.goto("/")

    button(page, "Quick start").click()
    button(page, "Roll +wits").click()

    expect(page.locator("#current-roll[data-roll]")).to_be_in_viewport(ratio=1)
    expect(page.locator("#failure-track")).to_be_in_viewport(ratio=1)
    expect(page.locator("#legacies")).to_be_in_viewport(ratio=1)
    made = Character.objects.get()
    kinds = [held.asset.kind for held in made.assets.all()]
    assert sorted([made.edge, made.heart, made.iron, made.shadow, made.wits]) == [1, 1, 2, 2, 3]
    assert (kinds[:3], len(kinds), made.stakes.get().track.rank) == (
        ["command_vehicle", "path", "path"],
        4,
        5,
    )


@pytest.mark.parametrize("pause", [0, 300])
def test_a_double_click_rolls_once_even_if_the_answer_comes_between(browse, table, pause):
    kira = table.character()
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())

    button(page, "Roll +wits").dblclick(delay=pause)
    # Steps are different: each click counts. By their end, a second roll would have landed.
    button(page, "Momentum +1").dblclick()

    expect(page.locator("#momentum")).to_have_attribute("data-value", "4")
    assert kira.rolls.count() == 1


@pytest.mark.parametrize("part", ["#stats", "#panel"])
def test_odds_follow_the_adds_and_go_back_once_they_are_rolled(browse, starforged, table, part):
    kira = table.character(wits=2)
    page = browse(kira.player)
    page.goto(f"{kira.get_absolute_url()}?open=move&key=move:starforged/adventure/face_danger")
    form = page.locator(part)
    odds = form.locator(".odds").last
    page.get_by_text("Adds and own dice").click()

    form.get_by_label("Adds", exact=True).fill("1")
    expect(odds).to_have_text("77%")
    button(form, "+wits").click()

    expect(page.locator("#current-roll")).to_contain_text("+ 2 + 1")
    expect(odds).to_have_text("67%")


def test_a_stale_tab_is_told_why_it_cannot_burn(browse, table):
    kira = table.character(momentum=7)
    table.roll(kira, "wits", die=2, challenge=(5, 9))
    page = browse(kira.player)
    page.route("**/changes/", lambda route: route.fulfill(status=204))
    page.goto(kira.get_absolute_url())
    table.roll(kira, "edge", die=6, challenge=(1, 2))

    button(page, "Burn 7 momentum").click()

    expect(page.get_by_text("That roll is closed")).to_be_in_viewport()
    expect_outcome(page, "strong_hit")
    expect(page.locator("#momentum")).to_have_attribute("data-value", "7")


def test_a_refusal_is_shown_by_the_control_that_was_used(browse, table):
    kira = table.character(health=2, impacts=["wounded"])
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())

    button(page, "Health +1").click()

    expect(page.locator("#meters")).to_contain_text("You can’t raise health while wounded")


def test_on_a_phone_the_result_and_the_track_come_into_view(browse, starforged, table):
    kira = table.character()
    page = browse(kira.player, phone=True)
    page.goto(kira.get_absolute_url())

    link(page.locator(".screen__bar"), "Moves").tap()
    link(page, "Face Danger").first.tap()
    table.dice.will_roll(1, 8, 9)
    button(page.locator("#panel"), "+wits").tap()

    expect_ticks(page, 1)
    expect(page.locator("#current-roll")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#failure-track")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_loop_can_be_played_by_keyboard_and_is_announced(browse, table):
    kira = table.character(momentum=7, failure_ticks=23)
    page = browse(kira.player)
    page.goto(kira.get_absolute_url())

    def tab_to_and_press(control):
        for _ in range(150):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {control}")

    table.dice.will_roll(2, 5, 9)
    tab_to_and_press(button(page, "Roll +wits"))
    expect(page.locator("#announcer")).to_have_text("Kira, +wits: Miss. Marked 1 failure tick.")

    tab_to_and_press(link(page.locator("#failure-track"), "Learn from Your Failures"))
    table.dice.will_roll(3, 5)
    tab_to_and_press(button(page, "Roll against 6 boxes"))
    expect(page.locator("#announcer")).to_contain_text("Strong hit")

    tab_to_and_press(button(page, "Ready your next steps"))
    expect(page.locator("#momentum")).to_have_attribute("data-value", "10")


def test_on_a_phone_back_returns_to_the_column_that_was_left(browse, starforged, table):
    kira = table.character()
    vow = table.track(kira)
    page = browse(kira.player, phone=True)
    page.goto(kira.get_absolute_url())
    bar = page.locator(".screen__bar")

    def expect_showing(column):
        expect(page.locator(".screen")).to_have_attribute("data-showing", column)

    link(page, vow.name).tap()
    expect_showing("side")
    page.go_back()
    expect_showing("sheet")

    link(bar, "Moves").tap()
    link(page, "Face Danger").first.tap()
    button(page.locator("#panel"), "+wits").tap()
    expect_showing("story")
    button(page, "Menu").tap()
    link(page, "Log", exact=True).tap()
    page.wait_for_url("**/log/")
    for column in ("story", "side", "side", "sheet"):
        page.go_back()
        expect_showing(column)
