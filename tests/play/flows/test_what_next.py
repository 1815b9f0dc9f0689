import re

import pytest

from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.play.story import what_next
from forge.rules.refusal import Refusal
from forge.rules.starforged import STARFORGED
from tests.campaigns.tab import Tab, swapped
from tests.fixtures.table import move_key
from tests.moves.outcomes.playing import MISS, STRONG

CLASH, FRAY = "combat/clash", "combat/enter_the_fray"


def offered(character):
    return [
        name for _key, name in what_next.suggestions(Sheet(Character.objects.get(pk=character.pk)))
    ]


def test_each_moment_leads_with_its_own_moves(table, starforged):
    cases = [
        ({}, {}, ["Face Danger", "Secure an Advantage", "Gather Information", "Enter the Fray"]),
        ({"position": "in_control"}, {"kind": "fight"}, ["Strike", "Gain Ground"]),
        (
            {"position": "bad_spot", "health": 1},
            {"kind": "fight", "ticks": 24},
            ["Clash", "React Under Fire", "Take Decisive Action", "Face Defeat"],
        ),
        ({}, {"kind": "fight"}, ["Enter the Fray", ...]),
        ({}, {"kind": "scene", "ticks": 24}, ["Finish the Scene", ...]),
        ({}, {"kind": "expedition", "ticks": 23}, ["Undertake an Expedition", ...]),
        ({}, {"kind": "expedition", "ticks": 24}, ["Finish an Expedition", ...]),
        ({}, {"kind": "vow", "ticks": 24}, ["Fulfill Your Vow", ...]),
        ({}, {"kind": "connection", "ticks": 24}, ["Forge a Bond", ...]),
        ({}, {"kind": "connection", "ticks": 24, "bonded": True}, ["Face Danger", ...]),
        ({"health": 2, "spirit": 0}, {}, ["Heal", "Hearten", "Sojourn", ...]),
        ({"impacts": ["wounded"]}, {}, ["Heal", ...]),
        ({"apart": True, "supply": 0}, {}, ["Resupply", ...]),
    ]
    for sheet, track, expected in cases:
        kira = table.character(**sheet)
        if track:
            table.track(kira, **track)
        names = offered(kira)
        assert names[: len(expected) - 1] == expected[:-1] if ... in expected else names == expected

    kira = table.character()
    table.asset(kira, "command_vehicle/starship", integrity=1)
    assert offered(kira)[0] == "Repair"


def test_every_suggestion_is_a_move_in_the_rulebook(table, starforged):
    keys = {key for suggestion in STARFORGED.suggestions for key in suggestion.moves}

    assert set(table.campaign.shelf.move_names(keys)) == keys


def test_a_suggestion_opens_in_the_story_for_its_player_alone(table, starforged):
    kira, tomas = table.character(position="bad_spot", failure_ticks=24), table.ally()
    table.asset(kira, "path/gunner")

    page = table.page(kira, here=move_key(CLASH))
    assert re.search(
        r'id="move-here".*id="roll-here".*\+iron.*class="odds".*id="log-end"', page, re.S
    )
    assert "A lesson is ready" in page
    assert "Roll against 6 boxes" in table.page(kira, here="learn")
    assert (
        'move-here"' not in table.client(tomas).get(kira.get_absolute_url(), {"here": "learn"}).text
    )
    assert 'id="move-here"' not in table.page(kira, here="no such\0move")


def test_a_roll_alone_does_not_redraw_the_suggestions(table, play):
    kira, tomas = table.character(), table.ally()
    own, allys = (Tab(table, who, who.get_absolute_url()) for who in (kira, tomas))

    play.roll(kira, "adventure/face_danger", "wits", MISS)

    assert swapped(own.poll()) & {"what-next", "waiting"} == {"waiting"}
    assert not swapped(allys.poll()) & {"what-next", "waiting"}


def test_the_list_is_headed_by_pinned_and_recent_moves(table, play):
    kira = table.character()
    for move in ("adventure/face_danger", "adventure/gather_information", "adventure/face_danger"):
        play.roll(kira, move, "wits", STRONG)
    for _twice in range(2):
        table.do(kira, "moves:pin", move=move_key(CLASH), on=1)

    assert [name for _, name in what_next.recent(kira)] == ["Face Danger", "Gather Information"]
    assert re.search(r"Pinned</h3>\s*<a [^>]*>Clash</a>\s*</section>", table.page(kira))
    table.do(kira, "moves:pin", move=move_key(CLASH))
    assert what_next.pinned(kira) == []
    table.undo(kira)
    assert "Unpin this move" in play.panel(kira, "move", key=move_key(CLASH))
    with pytest.raises(Refusal, match="no such move"):
        table.do(kira, "moves:pin", move="nothing", on=1)


def test_an_ally_joins_a_fight_from_its_card(table, play):
    kira, tomas, ash = table.character(), table.ally(), table.ally(name="Ash")
    roll = play.roll(kira, FRAY, "heart", MISS, name="Hold the dock", rank=2)
    fight = table.watch(table.campaign.tracks.get())
    assert (play.offered(roll), play.offered(roll, by=tomas)) == (["take"], ["join"])

    answer = table.take(roll, "join", by=tomas)

    assert "enter_the_fray" in answer.url
    assert {stake.character for stake in fight.stakes.all()} == {kira, tomas}
    assert roll.is_open
    assert (play.offered(roll, by=tomas), play.offered(roll, by=ash)) == ([], ["join"])
    table.undo(tomas)
    assert (fight.shared, fight.stakes.count()) == (False, 1)
    table.post(kira, "characters:set-track-status", fight, status="finished")
    assert table.buttons(roll, by=ash) == []
