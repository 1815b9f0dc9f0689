"""What a page is sent does not grow with the campaign."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Session
from campaigns.world.models import Subject
from tests.campaigns.tab import Tab, swapped

pytestmark = pytest.mark.slow

A_HIT = {"die": 6, "challenge": (1, 2)}


@pytest.fixture
def kira(table):
    return table.character()


def ids(kind, html):
    return [int(pk) for pk in re.findall(rf'id="{kind}-(\d+)"', html)]


def cost(table, who, url):
    client = table.client(who)
    with CaptureQueriesContext(connection) as queries:
        size = len(client.get(url).content)
    return len(queries), size


def test_of_many_tracks_those_in_play_are_shown_and_a_tick_sends_one(table, kira):
    first, *_others = [table.track(kira, shared=True) for _ in range(15)]
    queries, size = cost(table, kira, kira.get_absolute_url())
    fights = [table.track(kira, kind="fight") for _ in range(135)]
    more_queries, larger = cost(table, kira, kira.get_absolute_url())
    assert (more_queries, larger < 1.1 * size) == (queries, True)
    assert first.pk not in ids("track", table.page(kira))
    tabs = [Tab(table, kira, url) for url in (kira.get_absolute_url(), table.url("play:campaign"))]

    table.post(kira, "characters:mark-progress", first, by=1)

    for tab in tabs:
        sent = tab.poll().text
        assert (ids("track", sent), "merge:#tracks" in sent) == ([first.pk], True)
    assert first.pk in ids("track", table.page(kira))
    assert "More objectives (135 in all)" in table.page(kira)
    opened = ids("track", table.page(kira, tracks="fight"))
    assert sorted(opened) == [first.pk, *(fight.pk for fight in fights)]


def test_an_idle_fight_scene_or_expedition_is_not_folded_behind_newer_vows(table, kira):
    under_way = [table.track(kira, kind=kind).pk for kind in ("fight", "scene", "expedition")]
    vows = [table.track(kira) for _ in range(10)]
    for vow in reversed(vows):
        table.post(kira, "characters:mark-progress", vow, by=1)

    assert ids("track", table.page(kira)) == [*under_way, *(vow.pk for vow in vows[:7])]


def test_a_scene_s_clock_sends_its_track_and_a_new_track_the_list(table, kira):
    scene, vow = table.track(kira, kind="scene"), table.track(kira)
    tab = Tab(table, kira, kira.get_absolute_url())

    table.post(kira, "tracks:advance-clock", scene.clock, by=1)
    assert ids("track", tab.poll().text) == [scene.pk]

    table.post(kira, "characters:begin-track", kira, kind="vow", name="Another", rank=1)
    sent = tab.poll().text
    assert ("morph:#tracks" in sent, vow.pk in ids("track", sent)) == (True, True)


def test_an_open_log_is_sent_only_the_entries_that_changed(table, kira):
    tomas, entries = table.ally(), table.campaign.entries
    for text in ("One.", "Two.", "Three."):
        table.post(kira, "journal:write", text=text)
    tab = Tab(table, tomas, table.url("journal:log"))

    roll = table.roll(kira, "wits", **A_HIT)
    sent = tab.poll()
    assert (swapped(sent), ids("entry", sent.text)) == ({"entries-1"}, [roll.entry_id])

    second = entries.get(text="Two.")
    table.post(kira, "journal:edit", second, text="A secret.", private="on")
    sent = tab.poll().text
    assert "A secret" not in sent
    assert re.search(rf'id="entry-{second.pk}"[^>]* hidden', sent)

    table.post(kira, "journal:write", text="[[Ash]] waved.")
    assert ids("entry", tab.poll().text) == [entries.last().pk]
    ash = Subject.objects.create(campaign=table.campaign, kind="person", name="Ash")
    table.post(kira, "world:remove-subject", ash)
    assert "pages" in swapped(tab.poll())


def test_an_open_log_follows_a_session_that_starts_by_itself_and_goes_again(table, kira):
    table.post(kira, "journal:write", text="One.")
    table.post(kira, "journal:end-session")
    tab = Tab(table, kira, table.url("journal:log"))

    table.post(kira, "journal:write", text="Two.")
    assert 'id="session-2"' in tab.poll().text
    table.undo(kira)
    sent = tab.poll()
    assert {"pages", "contents"} <= swapped(sent)
    assert "Session 2" not in sent.text


def test_the_log_lists_a_few_sessions_and_leads_to_them_all(table, kira):
    Session.objects.bulk_create(
        Session(campaign=table.campaign, number=n, begins=0, ended=True) for n in range(1, 41)
    )
    url, query, listed = table.url("journal:log"), "", []
    while query is not None:
        page = table.client(kira).get(url + query).text
        numbers = [int(n) for n in re.findall(r'href="\?session=(\d+)"', page)]
        assert len(numbers) <= 12
        listed += numbers
        link = re.search(r'href="([^"]*)#contents">Earlier sessions', page)
        query = link and link[1]

    assert set(listed) == set(range(1, 41))
    assert "There is no session 41" in table.client(kira).get(url, {"session": 41}).text


def test_people_and_places_come_a_page_at_a_time(table, kira):
    def add(numbers):
        return Subject.objects.bulk_create(
            Subject(campaign=table.campaign, kind="person", name=f"N{n:04}", notes="[[n0000]]")
            for n in numbers
        )

    first = add(range(200))[0]
    table.post(kira, "journal:write", text="[[N0000]] waved.")
    urls = [table.url("world:subjects"), first.get_absolute_url(), kira.get_absolute_url()]
    before = [cost(table, kira, url) for url in urls]
    add(range(200, 2000))

    for url, (queries, size) in zip(urls, before, strict=True):
        assert cost(table, kira, url) == (queries, pytest.approx(size, rel=0.01))
    assert "N1999" in table.client(kira).get(urls[0], {"page": 40}).text
    assert "N0020" in table.client(kira).get(urls[1], {"notes": 2}).text

    tab = Tab(table, kira, urls[1])
    table.roll(kira, "wits", **A_HIT)
    assert "world" not in swapped(tab.poll())
    table.post(kira, "journal:write", text="[[N0000]] left.")
    assert "left." in tab.poll().text
