from playwright.sync_api import expect

from tests.campaigns.tab import Tab
from tests.play.pages import button, count_page_loads


def test_only_the_owners_open_settings_are_sent_a_new_invitation(table):
    kira, tomas = table.character(), table.ally()
    hers, his = (Tab(table, who, table.url("play:settings")) for who in (kira, tomas))

    table.post(table.owner, "campaigns:invite", role="player", days=1)

    code = table.campaign.invitations.get().code
    assert (code in hers.poll().text, code in his.poll().text) == (True, False)


def test_members_come_and_go_while_the_owner_edits_the_house_rules(browse, table):
    leaving, staying = table.member(), table.member()
    page = browse(table.owner)
    page.goto(table.url("play:settings"))
    loads = count_page_loads(page)
    page.locator("#house-rules [name=name]").fill("The Long Drift")
    page.locator("#members summary", has_text=staying.username).click()

    table.post(leaving, "campaigns:leave")

    expect(page.locator("#members")).not_to_contain_text(leaving.username)
    expect(page.locator("#members details[open]")).to_contain_text(staying.username)
    button(page, "Save house rules").click()
    expect(page.locator("#campaign-name")).to_have_text("The Long Drift")
    expect(page.locator("#notices")).to_have_text("Saved.")
    assert loads == []
