from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Member
from tests.campaigns.tab import Tab, swapped
from tests.library import packs


@pytest.fixture
def kira(table):
    return table.character(momentum=7)


@pytest.fixture
def tab(table, kira):
    return Tab(table, kira, kira.get_absolute_url())


def test_the_player_who_acted_gets_just_the_stale_widgets(table, kira, tab):
    miss = {"using": "wits", "die": 1, "first": 9, "second": 10}

    response = tab.send("post", table.url("moves:make-roll", kira), miss)

    assert {"log", "failure-track", "undo"} <= swapped(response)
    assert not {"stats", "meters", "legacies", "tracks"} & swapped(response)
    assert 'data-ticks="1"' in response.text


def test_a_second_device_gets_the_same_answer_by_polling(table, kira, tab):
    other = Tab(table, kira, kira.get_absolute_url())

    acted = tab.send("post", table.url("characters:step-momentum", kira), {"by": 1})

    assert swapped(other.poll()) == swapped(acted) >= {"momentum"}
    assert other.poll().status_code == 204


def test_an_idle_poll_is_a_204_in_three_queries_and_writes_nothing(
    table, tab, django_assert_num_queries
):
    table.member()
    tab.poll()

    with django_assert_num_queries(3) as queries:
        response = tab.poll()

    assert response.status_code == 204
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_the_log_is_sent_only_what_is_new(table, kira, tab):
    table.do(kira, "characters:step-meter", "health", by=-1)
    tab.poll()
    table.do(kira, "characters:step-meter", "spirit", by=-1)

    text = tab.poll().text

    assert ("Spirit 5 → 4" in text, "Health 5 → 4" in text) == (True, False)


def test_an_allys_revision_redraws_the_roll_that_it_changed(table, kira):
    tomas = table.ally()
    roll = table.roll(kira, "wits", die=2, challenge=(5, 9))
    watching = Tab(table, tomas, table.campaign.get_absolute_url())

    table.burn_momentum(roll)

    assert f'data-roll="{roll.pk}" data-outcome="weak_hit"' in watching.poll().text


@pytest.mark.slow
@pytest.mark.parametrize("held", ["0", "999", "nonsense"])
def test_a_page_far_behind_or_ahead_is_drawn_afresh(table, kira, tab, held):
    for _ in range(41):
        table.do(kira, "characters:step-momentum", by=1)
    tab.revision = held

    response = tab.poll()

    assert {"stats", "legacies", "identity"} <= swapped(response)
    assert 'hx-swap-oob="morph:#log"' in response.text
    assert tab.revision == "41"


def test_a_refusal_comes_with_its_reason_and_a_fresh_page(table, kira, tab):
    response = tab.send("post", table.url("moves:make-roll", kira), {"using": "wits", "die": 7})

    assert response.status_code == 400
    assert {"notices", "stats"} <= swapped(response)
    assert "from 1 to 6" in response.text


def test_who_is_here_follows_the_open_pages(table, tab):
    tomas = table.ally()
    Tab(table, tomas, tomas.get_absolute_url()).poll()

    arrived = tab.poll()
    assert (swapped(arrived), tomas.player.username in arrived.text) == ({"presence"}, True)

    Member.objects.filter(user=tomas.player).update(last_seen=timezone.now() - timedelta(minutes=2))
    assert tomas.player.username not in tab.poll().text
    assert tab.poll().status_code == 204


def test_a_poll_draws_nothing_from_another_campaigns_page(table, kira, tab, dice):
    stranger = type(table)(dice).character(name="Somebody Else")
    tab.url, tab.revision = stranger.get_absolute_url(), "999"

    assert tab.poll().status_code == 204


@pytest.mark.parametrize(
    ("rolled", "queries"),
    [
        ({"using": "wits"}, 22),
        ({"using": "4:wits", "move": "move:starforged/adventure/face_danger"}, 32),
    ],
)
def test_a_miss_with_its_partials_holds_its_query_count(
    starforged, table, kira, tab, rolled, queries, django_assert_max_num_queries
):
    miss = {**rolled, "die": 1, "first": 9, "second": 10}
    url = table.url("moves:make-roll", kira)
    tab.send("post", url, miss)

    with django_assert_max_num_queries(queries):
        tab.send("post", url, {**miss, "token": "second"})


def test_switching_an_expansion_on_redraws_the_list_of_moves(starforged, table, tab):
    drift = packs.load(packs.pack(oracles=packs.group("omens", signs=packs.table("Ash"))))
    table.post(table.owner, "oracles:expansion", pack=drift, on=1)

    assert "side" in swapped(tab.poll())


def test_a_roll_leaves_its_open_move_alone_until_the_odds_change(starforged, table, kira, tab):
    tab.url += "?open=move&key=move:starforged/adventure/face_danger"

    table.roll(kira, "wits", move="adventure/face_danger", die=1, challenge=(9, 10))
    assert swapped(tab.poll()) == {"undo", "log", "failure-track", "lesson-ready", "waiting"}

    table.do(kira, "characters:step-next-move", by=1)
    assert "panel" in swapped(tab.poll())


def test_an_allys_miss_sends_a_sheet_only_its_line_in_the_log(
    table, tab, django_assert_max_num_queries
):
    tomas = table.ally()
    table.roll(tomas, "wits")
    tab.poll()
    table.roll(tomas, "wits", die=1, challenge=(9, 10))

    with django_assert_max_num_queries(9):
        response = tab.poll()

    assert swapped(response) == {"log"}
    assert response.text.count("data-roll=") == 1


@pytest.mark.parametrize("rolls", [4, 40])
def test_the_play_screens_query_count_does_not_grow_with_the_log(
    starforged, table, kira, rolls, django_assert_max_num_queries
):
    table.asset(kira, "path/ace")
    for _ in range(rolls):
        table.roll(kira, "wits", move="adventure/face_danger", die=1, challenge=(9, 10))

    with django_assert_max_num_queries(29):
        table.page(kira)
