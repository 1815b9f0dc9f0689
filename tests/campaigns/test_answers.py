"""An action's answer is drawn from what the action had in hand, and must be as true as a poll's."""

import re

import pytest

from campaigns.models import Member
from campaigns.moves.actions import rolls
from forge.rules.refusal import Refusal
from tests.campaigns.tab import Tab, swapped
from tests.fixtures.table import move_key

EACH_TIME = re.compile(r'name="(token|csrfmiddlewaretoken)" value="[^"]*"')
NOTICE = re.compile(r'<div hx-swap-oob="innerHTML:#notices">.*', re.DOTALL)
FACE_DANGER = move_key("adventure/face_danger")
MISS = {"using": "wits", "die": 1, "first": 9, "second": 10}
HIT = {"using": "wits", "die": 6, "first": 1, "second": 2}


def widgets(response):
    return NOTICE.sub("", EACH_TIME.sub("", response.text)).split()


@pytest.fixture
def kira(table):
    return table.character(momentum=7)


@pytest.mark.parametrize("allies", [0, 1])
@pytest.mark.parametrize(("dice_typed", "ticks", "queries"), [(MISS, 3, 22), (HIT, 0, 19)])
def test_a_stat_roll_and_its_answer_hold_their_query_count(
    table, kira, allies, dice_typed, ticks, queries, django_assert_max_num_queries
):
    tab, url = Tab(table, kira, kira.get_absolute_url()), table.url("moves:make-roll", kira)
    tab.send("post", url, dice_typed)
    for _ in range(allies):
        table.roll(table.ally(), "iron")
    tab.poll()

    for token in ("second", "third"):
        with django_assert_max_num_queries(queries):
            answer = tab.send("post", url, {**dice_typed, "token": token})

    table.refresh()
    assert f'data-roll="{table.current_roll(kira).pk}"' in answer.text
    assert kira.failure_ticks == ticks


@pytest.mark.parametrize("page", ["play:sheet", "play:campaign"])
@pytest.mark.slow
def test_an_answer_is_what_a_second_device_is_sent(starforged, table, page):
    kira, tomas = table.character(momentum=7, failure_ticks=23), table.ally()
    ship = table.asset(kira, "command_vehicle/starship")
    url = kira.get_absolute_url() if page == "play:sheet" else table.url(page)
    acting, watching = Tab(table, kira, url), Tab(table, kira, url)

    def act(name, *ids, **data):
        answer = acting.send("post", table.url(name, *ids), data)
        assert answer.status_code == 200, name
        assert widgets(answer) == widgets(watching.poll()) != [], name
        assert acting.revision == watching.revision

    act("moves:make-roll", kira, **MISS)
    table.learn(kira, challenge=(1, 9))
    act("moves:reroll", kira, table.current_roll(kira), first=1, second=2)
    act("campaigns:undo")
    act("moves:make-roll", kira, **MISS | {"using": "4:wits", "first": 5, "move": FACE_DANGER})
    act("moves:burn", kira, table.current_roll(kira))
    act("campaigns:undo")
    act("characters:step-meter", kira, "supply", by=-2)
    act("campaigns:undo")
    act("characters:board", kira, ship, on="1")
    act("characters:switch-control", kira, ship, control="battered", on="1")
    act("characters:discard-asset", kira, ship)
    table.do(tomas, "characters:step-meter", "supply", by=-1)
    table.do(tomas, "journal:write-as", text="Only for Tomas.", private="on")
    act("moves:make-roll", kira, **HIT)
    act("journal:write-as", kira, text="We wait.")
    act("journal:write-as", kira, text="Only for Kira.", private="on")
    table.post(kira, "journal:end-session")
    act("moves:make-roll", kira, **MISS)
    act("campaigns:undo")


def test_an_answer_after_a_change_of_members_knows_of_it(table, kira):
    tomas = table.ally()
    Tab(table, tomas, tomas.get_absolute_url()).poll()
    tab = Tab(table, kira, kira.get_absolute_url())
    leaving = Member.objects.get(user=tomas.player)
    assert str(leaving.pk) in tab.present.split("-")

    tab.send("post", table.url("campaigns:remove-member", leaving))

    assert tab.present == str(Member.objects.get().pk)


def test_a_refusal_shows_nothing_of_what_was_rolled_back(table, kira, monkeypatch):
    follow_result = rolls.follow_result

    def mark_and_refuse(act, roll):
        follow_result(act, roll)
        assert roll.character.failure_ticks == 1
        raise Refusal("Not today.")

    monkeypatch.setattr(rolls, "follow_result", mark_and_refuse)
    tab = Tab(table, kira, kira.get_absolute_url())

    answer = tab.send("post", table.url("moves:make-roll", kira), MISS)

    assert (answer.status_code, tab.revision) == (409, "0")
    assert ('data-ticks="0"' in answer.text, "data-roll=" in answer.text) == (True, False)


def test_an_action_that_changes_nothing_leaves_undo_on_the_one_before(table, kira):
    tab = Tab(table, kira, kira.get_absolute_url())
    table.do(kira, "characters:set-impact", impact="wounded", on="1")

    again = {"impact": "wounded", "on": "1"}
    answer = tab.send("post", table.url("characters:set-impact", kira), again)

    assert (tab.revision, 'name="revision" value="1"' in answer.text) == ("1", True)


def test_the_link_to_a_waiting_lesson_comes_and_goes_with_its_strong_hit(table):
    kira, waiting = table.character(failure_ticks=24), "A lesson is waiting"
    tab = Tab(table, kira, kira.get_absolute_url())

    table.learn(kira, challenge=(1, 2))
    assert waiting in tab.poll().text

    table.revise(table.current_roll(kira), "replace", first=9)
    answer = tab.poll()
    assert ("waiting-lessons" in swapped(answer), waiting in answer.text) == (True, False)
