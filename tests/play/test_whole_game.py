"""One character's story in a browser, with no number adjusted by hand."""

from playwright.sync_api import expect

from campaigns.characters.models import Character
from forge.accounts import first_run
from tests.accounts.factories import PASSWORD
from tests.play.player import BY_HAND, MISS, STRONG, WEAK, Player


def test_from_guided_creation_to_spending_the_experience(browse, table, starforged):
    page = browse(table.owner)
    me = Player(page, table.dice)

    page.goto(table.url("play:new-character"))
    page.get_by_label("First path").select_option(label="Ace")
    expect(page.locator("#step-paths .asset")).to_contain_text("guiding your vehicle")
    page.get_by_label("Second path").select_option(label="Archer")
    for step in ("backstory", "vow", "ship"):
        page.locator(f"#step-{step}").get_by_role("button").click()
        expect(page.locator(f"#step-{step} :is(input, textarea):visible")).not_to_have_value("")
    page.get_by_label("Final asset", exact=True).select_option(label="Shields")
    page.locator("[name=name]").fill("Kira")
    page.get_by_role("button", name="Create character").click()
    expect(page.locator("#identity")).to_contain_text("Kira")

    def sheet(*fields):
        return Character.objects.values_list(*fields).get()

    me.open("Swear an Iron Vow")
    me.name("#move-roll", "Deliver the serum", "Formidable")
    me.roll("heart", STRONG)
    me.press("+2 momentum")

    with me.within(clicks=2):
        me.open("Face Danger")
        me.roll("wits", (3, 9), die=1)
        expect(page.locator("#current-roll .rules-text")).to_be_in_viewport()
        expect(page.locator("#current-roll")).to_contain_text("you fail")
    with me.within(clicks=0):
        expect(page.locator("#failure-track")).to_have_attribute("data-ticks", "1")
    with me.within(clicks=1):
        me.press("Burn 4 momentum: Weak hit")
    me.press("Sacrifice Resources (−1)")
    assert sheet("momentum", "failure_ticks", "campaign__supply") == (2, 0, 4)

    with me.within(clicks=1):
        table.dice.will_roll(72, 52)
        me.press("Action + Theme", "#composer")
        expect(page.locator("#log .entry").last).to_contain_text("Raid")
        expect(page.locator("#log .entry").last).to_contain_text("Law")

    me.open("Undertake an Expedition")
    me.name("#move-roll", "Cross the Veil", "Troublesome")
    me.roll("edge", STRONG)
    me.press("Mark progress · Cross the Veil")
    me.finish("Finish: Cross the Veil")
    me.press("Expedition finished: 1 tick on discoveries")
    me.press("Mark progress on Deliver the serum", "#tracks")

    me.open("Enter the Fray")
    me.name("#move-roll", "Repel the boarders", "Dangerous")
    me.roll("heart", WEAK)
    me.press("In control")
    me.open("Strike")
    me.roll("iron", WEAK)
    me.press("Mark progress twice, in a bad spot")
    me.open("React Under Fire")
    me.roll("iron", WEAK)
    me.press("Endure Harm (−1)")
    table.dice.will_roll(1, *MISS)
    me.press("Roll to resist")
    me.press("−1 health")
    assert sheet("health", "position", "failure_ticks") == (3, "bad_spot", 1)
    me.open("Clash")
    me.roll("iron", STRONG)
    me.press("Mark progress twice, in control")
    me.finish("Decide: Repel the boarders")
    me.press("Objective won: +1 momentum")
    me.press("Mark progress on Deliver the serum", "#tracks")

    me.open("Sojourn")
    me.roll("heart", STRONG)
    me.press("Heal")
    me.press("+3 health")
    me.press("Resupply", "#panel")
    me.press("+2 supply")
    assert sheet("health", "campaign__supply", "position") == (5, 5, "")

    me.open("Make a Connection")
    me.roll("heart", STRONG)
    me.name("#current-roll", "Ash", "Formidable")
    me.press("Done")
    me.open("Develop Your Relationship")
    for _ in range(3):
        me.press("Mark progress · Ash", "#panel")
    me.finish("Bond: Ash")
    me.press("Bond, and they add +2: 4 ticks on bonds")

    with me.within(clicks=3):
        me.press("Mark progress on Deliver the serum", "#tracks")
        me.finish("Fulfill: Deliver the serum")
        me.press("Vow fulfilled: 4 ticks on quests")
        expect(page.locator("#legacies")).to_have_attribute("data-experience", "4")

    page.locator("#legacies").get_by_role("link", name="Advance").click()
    page.locator("#panel").get_by_role("link", name="Glowcat").click()
    me.press("Take for 3 experience", "#panel")

    expect(page.locator("#held-assets")).to_contain_text("Glowcat")
    expect(page.locator("#legacies")).to_have_attribute("data-experience", "1")
    assert sheet("quests", "bonds", "discoveries", "momentum") == (4, 4, 1, 3)
    assert [url for url in me.posted if any(part in url for part in BY_HAND)] == []

    page.add_init_script("window.print = () => (document.body.dataset.printed = 'yes')")
    with me.within(clicks=2):
        me.click(page.get_by_role("link", name="Log", exact=True))
        me.click(page.get_by_role("link", name="Print Session 1").first)
        expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    expect(page.locator("main")).to_contain_text("Fulfill Your Vow")


def test_from_the_first_page_to_the_first_roll(browse, dice, starforged):
    page = browse()
    me = Player(page, dice)
    page.goto(first_run.offer())

    with me.within(clicks=5):
        page.get_by_label("Username").fill("kira")
        page.get_by_label("Password").fill(PASSWORD)
        me.click(page.get_by_role("button", name="Create account"))
        me.click(page.get_by_role("button", name="Quick start"))
        me.press("Roll +wits", "#stats")

    expect(page.locator("#current-roll")).to_be_in_viewport()
