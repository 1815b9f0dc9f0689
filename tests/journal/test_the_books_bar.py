import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from campaigns.models import Member


def test_a_shared_storys_markdown_says_who_wrote_each_passage(table, journal, kira):
    journal.write(kira, "I wait.")
    assert "**Kira**" not in journal.read(kira, "markdown")
    guide = table.member(Member.Role.GUIDE)
    table.post(guide, "journal:write", text="It stirs.")
    journal.write(table.ally(name="*Tomas*"), "I run.")

    told = f"**Kira**\n\nI wait.\n\n**{guide}**\n\nIt stirs.\n\n**\\*Tomas\\***\n\nI run."
    assert told in journal.read(kira, "markdown")


@pytest.mark.parametrize("javascript", [True, False])
def test_print_and_download_follow_the_bar_without_show(table, journal, kira, browse, javascript):
    journal.write(kira, "The first night.")
    journal.next_session(kira)
    journal.write(kira, "The second night.")
    journal.write(kira, "My doubts.", private="1")
    page = browse(kira.player, javascript=javascript, phone=not javascript)
    page.add_init_script("window.print = () => { document.title += ' printed'; }")
    page.goto(table.url("journal:print"))
    passages = page.locator(".told")
    expect(passages).to_have_text(["The first night.", "The second night."])
    page.get_by_label("From session").fill("2")
    page.get_by_label("Private notes").check()

    with page.expect_download() as download:
        page.get_by_role("button", name="Markdown").click()
    story = Path(download.value.path()).read_text()
    assert [words in story for words in ("first", "second", "doubts")] == [False, True, True]

    page.get_by_role("button", name="Print").click()
    expect(passages).to_contain_text(["The second night.", "My doubts."])
    expect(passages).to_have_count(2)
    if javascript:
        expect(page).to_have_title(re.compile("[^d] printed$"))
        page.get_by_role("button", name="Print").click()
        expect(page).to_have_title(re.compile("printed printed$"))
    else:
        expect(page.locator("#print")).to_be_visible()
