"""From a new campaign of Sundered Isles to a lesson, with no number adjusted by hand."""

from django.urls import reverse
from playwright.sync_api import expect

from campaigns.characters.models import Character, HeldAsset
from tests.games.isles.space import about_space
from tests.play.pages import button, expect_ticks, link
from tests.play.player import BY_HAND, MISS, STRONG, WEAK, Player


class Sailor(Player):
    """Reads the whole page before each move."""

    def read(self):
        assert about_space(self.page.content()) == []

    def open(self, move):
        super().open(move)
        self.read()


def test_a_voyage_a_sea_fight_a_repair_a_curse_and_a_lesson(browse, table, isles):
    page = browse(table.owner)
    me = Sailor(page, table.dice)

    page.goto("/")
    page.get_by_role("radio", name="Sundered Isles").check()
    page.locator("[name=name]").fill("The Long Reach")
    button(page, "Create campaign").click()
    page.get_by_label("First path").select_option(label="Musician")
    page.get_by_label("Second path").select_option(label="Spy")
    page.get_by_label("Ship’s name").fill("Petrel")
    page.locator("[name=name]").fill("Marisol")
    me.read()
    button(page, "Create character").click()
    expect(page.locator("#identity")).to_contain_text("Marisol")

    def ship():
        held = HeldAsset.objects.get(values__name="Petrel")
        return held.control("integrity").value, held.control("supply").value

    me.open("Undertake an Expedition")
    me.name("#move-roll", "Round the cape", "Troublesome")
    me.roll("edge", STRONG)
    me.press("Mark progress · Round the cape")
    me.finish("Finish: Round the cape")
    me.press("Expedition finished: 1 tick on discoveries")

    me.open("Enter the Fray")
    me.name("#move-roll", "Drive off the cutter", "Troublesome")
    me.roll("heart", WEAK)
    me.press("In control")
    me.open("Strike")
    me.roll("iron", WEAK)
    me.press("Mark progress twice, in a bad spot")
    me.open("React Under Fire")
    me.roll("iron", WEAK)
    me.press("Withstand Damage (−1)")
    table.dice.will_roll(1, *MISS)
    me.press("Roll to resist")
    me.press("−1 integrity")
    assert ship() == (3, 5)
    hull = page.locator("#ship-meters [data-control=integrity]")
    expect(hull).to_have_attribute("data-value", "3")
    expect(hull).to_be_in_viewport()
    me.open("Clash")
    me.roll("iron", STRONG)
    me.press("Mark progress twice, in control")
    me.finish("Decide: Drive off the cutter")
    me.press("Objective won")

    me.open("Repair")
    me.roll("wits", WEAK)
    me.press("Underway")
    me.press("−1 hold")
    for _point in range(2):
        me.press("+1 integrity")
    assert (ship(), Character.objects.get().campaign.supply) == ((5, 4), 5)

    page.locator("#side").get_by_role("link", name="Oracles", exact=True).click()
    page.locator("#panel [name=q]").fill("foul")
    page.locator("#panel [name=q]").press("Enter")
    table.dice.will_roll(68, 10)
    me.press("Foul Weather", "#panel")
    expect(page.locator("#log .entry").last).to_contain_text("Phantom mist")
    expect(page.locator("#log .entry").last).to_contain_text("Cursed d10: 10")

    me.read()

    # The ship's miss has marked the first tick. Most of the rest skip the page, which is quicker.
    marisol = Character.objects.get()
    rolls = reverse("moves:make-roll", args=[marisol.campaign_id, marisol.pk])
    for _miss in range(22):
        table.dice.will_roll(1, *MISS)
        table.client(marisol).post(rolls, {"using": "wits"})
    page.reload()
    table.dice.will_roll(1, *MISS)
    me.press("Roll +wits", "#stats")
    expect_ticks(page, 24)
    link(page.locator("#failure-track"), "Learn from Your Failures").click()
    page.locator("#panel [name=reflection]").fill("I never reef in time.")
    table.dice.will_roll(*STRONG)
    me.press("Roll against 6 boxes", "#panel")
    expect_ticks(page, 0)
    expect(page.locator("#log")).to_contain_text("I never reef in time.")
    me.read()

    assert Character.objects.get().lessons.get().roll.outcome == "strong_hit"
    assert [url for url in me.posted if any(part in url for part in BY_HAND)] == []
