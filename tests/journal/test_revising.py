"""Previews, and changing lessons and sessions afterwards."""

from campaigns.moves.models import Lesson


def sessions(table):
    return list(table.campaign.sessions.values_list("number", "title", "recap", "ended"))


def play_sessions(table, *titles):
    for title in titles:
        table.post(table.owner, "journal:begin-session")
        if title:
            table.post(table.owner, "journal:write", text=f"In {title}.")
        table.campaign.sessions.filter(ended=False).update(title=title, recap=title.lower())
    return list(table.campaign.sessions.all())


def test_a_preview_draws_prose_or_says_why_not_and_stores_nothing(table):
    client, url = table.client(table.owner), table.url("journal:preview")
    entries = table.campaign.entries.count()

    assert "<mark>Dust</mark>" in client.post(url, {"text": "==Dust=="}).text
    refused = client.post(url, {"text": "[" * 30}, headers={"HX-Request": "true"})

    assert (refused.status_code, "not closed" in refused.text) == (400, True)
    assert table.campaign.entries.count() == entries


def test_a_lessons_words_are_edited_like_a_passage(table):
    kira = table.character(failure_ticks=24)
    lesson = table.learn(kira, challenge=(9, 10), reflection="Ask frist.")
    table.do(kira, "moves:write-wrong-path", lesson, text="Trust noone.")
    entry, client = lesson.roll.entry_id, table.client(table.owner)
    form = table.url("journal:edit-lesson", lesson)

    assert f"?open=lesson&amp;edit={entry}" in client.get(kira.get_absolute_url()).text
    assert form in client.get(kira.get_absolute_url(), {"open": "lesson", "edit": entry}).text
    assert form in client.get(table.url("journal:log"), {"edit": entry}).text

    words = Lesson.objects.values_list("reflection", "wrong_path")
    table.post(kira, "journal:edit-lesson", lesson, reflection="Ask first.", wrong_path="Alone.")
    assert words.get() == ("Ask first.", "Alone.")
    table.undo(table.owner)
    assert words.get() == ("Ask frist.", "Trust noone.")


def test_merging_keeps_every_word_and_numbers_the_rest_again(table):
    _first, second, _third, last = play_sessions(table, "Ash", "Brine", "Coal", "Dust")
    before = sessions(table)

    table.post(table.owner, "journal:merge-session", second)
    table.post(table.owner, "journal:merge-session", last)

    assert sessions(table) == [
        (1, "Ash", "ash\n\n**Brine**\n\nbrine", True),
        (2, "Coal", "coal\n\n**Dust**\n\ndust", False),
    ]
    page = table.client(table.owner).get(table.url("journal:log"), {"session": 1}).text
    assert ("In Brine." in page, "In Coal." in page) == (True, False)
    table.undo(table.owner)
    table.undo(table.owner)
    assert sessions(table) == before


def test_an_empty_session_is_removed_and_a_played_or_published_one_is_kept(table):
    first, empty, last = play_sessions(table, "Ash", "", "Coal")
    table.post(table.owner, "journal:publish", first, detail="story")

    def refusal(route, session):
        return table.client(table.owner).post(table.url(route, session)).context["reason"]

    assert "Something was played" in refusal("journal:remove-session", last)
    assert "is the first" in refusal("journal:merge-session", first)
    assert "Session 1 is published" in refusal("journal:merge-session", empty)

    table.post(table.owner, "journal:remove-session", empty)
    assert [row[:2] for row in sessions(table)] == [(1, "Ash"), (2, "Coal")]
    table.undo(table.owner)
    assert [row[:2] for row in sessions(table)] == [(1, "Ash"), (2, ""), (3, "Coal")]
