"""A story of Ironsworn in a browser, with no number adjusted by hand."""

import pytest
from playwright.sync_api import expect

from campaigns.characters.models import Character
from campaigns.tracks.models import Track
from tests.play.pages import button, expect_ticks, link
from tests.play.player import BY_HAND, MISS, STRONG, WEAK, Player

VOW, JOURNEY, SITE = "Wake the bell", "Over the moor", "Cold Howe"

pytestmark = pytest.mark.one_database


def sheet(*fields):
    return Character.objects.values_list(*fields).get(name="Wenna")


def create(page, table):
    page.goto(table.url("play:new-character"))
    for slot, asset in (("First", "Hound"), ("Second", "Archer"), ("Third", "Herbalist")):
        page.get_by_label(f"{slot} asset").select_option(label=asset)
        expect(page.locator("#step-assets .asset").last).to_contain_text(asset)
    page.get_by_label("Hound begins with").select_option(label="Loyal")
    page.reload()
    expect(page.get_by_label("Hound begins with")).to_have_value("2")
    page.locator("[name=vow]").fill("Find my family")
    page.get_by_label("First bond").fill("Alder Ford")
    page.locator("[name=name]").fill("Wenna")
    button(page, "Create character").click()
    expect(page.locator("#legacies")).to_contain_text("Alder Ford")
    assert Character.objects.get(name="Wenna").assets.first().marked == [2]


def swear_a_vow_with_a_threat(me, page):
    me.open("Swear an Iron Vow")
    me.name("#move-roll", VOW, "Dangerous")
    me.roll("heart", STRONG)
    me.press("+2 momentum")
    link(page.locator("#tracks"), VOW).click()
    page.get_by_text("Add a threat").click()
    page.get_by_label("Threat", exact=True).fill("The Long Cold")
    me.press("Save the threat", "#panel")
    link(page.locator("#panel"), "Advance a Threat").click()
    me.dice.will_roll(52)
    me.press("Roll on the table", "#panel")
    me.press("Mark menace")
    expect(page.locator("#tracks .menace")).to_have_attribute("data-menace", "8")


def travel(me):
    me.open("Undertake a Journey")
    me.name("#move-roll", JOURNEY, "Troublesome")
    me.roll("wits", WEAK)
    me.press("Mark progress")
    me.finish(f"Arrive: {JOURNEY}")
    me.press("Journey finished: +1 momentum")
    me.press(f"Mark progress on {VOW}", "#tracks")
    assert sheet("momentum", "campaign__supply") == (5, 4)


def delve(me, page):
    me.open("Discover a Site")
    for field, choice in (("theme", "Haunted"), ("domain", "Barrow"), ("rank", "Troublesome")):
        page.locator(f"#discover-{field}").select_option(label=choice)
    page.locator("#discover-name").fill(SITE)
    me.press("Discover it", "#panel")
    link(page.locator("#panel"), "Delve the Depths").click()
    me.roll("wits", WEAK)
    me.dice.will_roll(40)
    me.press("Roll on the wits column")
    me.dice.will_roll(31)
    me.press("and roll its table")
    me.dice.will_roll(1)
    me.press("Roll a denizen")
    page.get_by_label("Who or what it is").fill("Bonewalker")
    me.press("Fill the slot", "#panel")
    me.press("Fight Bonewalker", "#panel")


def fight(me):
    me.open("Enter the Fray")
    me.roll("heart", WEAK)
    me.press("With initiative")
    me.open("Strike")
    me.roll("iron", WEAK)
    me.press("Inflict 2 harm")
    assert sheet("position") == ("bad_spot",)
    me.open("Endure Harm")
    me.press("Bonewalker", "#panel")
    me.dice.will_roll(1, *MISS)
    me.press("Roll")
    me.press("−1 momentum")
    me.open("Clash")
    me.roll("iron", STRONG)
    me.press("Inflict 3 harm")
    assert Track.objects.get(kind="fight").ticks == 40
    me.finish("End: Bonewalker")
    me.press("Foe defeated")
    assert sheet("health", "position", "failure_ticks") == (3, "", 1)


def test_from_creation_to_spending_the_experience(browse, table, ironsworn):
    page = browse(table.owner)
    me = Player(page, table.dice)

    create(page, table)
    swear_a_vow_with_a_threat(me, page)
    travel(me)
    delve(me, page)
    fight(me)

    me.finish(f"Locate: {SITE}")
    me.press("+1 momentum")
    me.press("Leave the site")
    me.press(f"Mark progress on {VOW}", "#tracks")
    me.finish(f"Fulfill: {VOW}")
    me.press("Vow fulfilled")
    expect(page.locator("#legacies")).to_have_attribute("data-experience", "2")

    # A long run of bad luck, through the same view as the sheet's buttons.
    wenna = Character.objects.get(name="Wenna")
    for _ in range(22):
        table.roll(wenna, "wits", die=1, challenge=MISS)
    expect_ticks(page, 23)
    table.dice.will_roll(1, *MISS)
    me.press("Roll +wits", "#stats")
    link(page.locator("#failure-track"), "Learn from Your Failures").click()
    table.dice.will_roll(*STRONG)
    me.press("Roll against 6 boxes", "#panel")
    me.press("+3 momentum")
    expect_ticks(page, 0)
    expect(page.locator("#legacies")).to_have_attribute("data-experience", "5")

    link(page.locator("#legacies"), "Advance").click()
    page.get_by_text("Upgrade Archer").click()
    me.press("Mark for 2 experience", "#panel details[open]")
    link(page.locator("#panel"), "Hawk").click()
    me.press("Take for 3 experience", "#panel")
    me.press("Begin with this one", "#panel")

    expect(page.locator("#legacies")).to_have_attribute("data-experience", "0")
    assert [held.marked for held in wenna.assets.all()] == [[2], [0, 2], [0], [2]]
    assert [track.name for track in Track.objects.open()] == ["Find my family"]
    assert [url for url in me.posted if any(part in url for part in BY_HAND)] == []
