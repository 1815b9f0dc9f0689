import json
from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.characters.models import Character
from campaigns.moves.models import Lesson, Roll, RollRevision
from campaigns.play.demo.playing import play_demo
from campaigns.play.demo.script import SCENES


@pytest.mark.parametrize("content", ["starforged", "no_content"])
@pytest.mark.slow
def test_the_demo_is_a_short_book_with_or_without_a_rulebook(request, content):
    request.getfixturevalue(content)
    campaign, _players = play_demo(len(SCENES))

    assert [bool(s.title and s.recap) for s in campaign.sessions.all()] == [True] * 3
    passages = list(campaign.entries.filter(kind="passage").values_list("text", flat=True))
    assert len(set(passages)) == len(passages) == 2 * len(SCENES)
    assert {"burned", "rerolled"} <= set(RollRevision.objects.values_list("cause", flat=True))
    assert Lesson.objects.get().choice
    assert all(character.portrait for character in campaign.characters.all())
    assert sum("](picture:" in passage for passage in passages) == 1
    twists = [revision.twist for revision in RollRevision.objects.all() if revision.twist]
    assert twists == ([["Raid", "Law"]] if content == "starforged" else [])


@pytest.mark.slow
@pytest.mark.parametrize("rolls", [0, 1, 9, 10, 45])
def test_the_demo_plays_any_number_of_rolls_and_ends_short_of_a_lesson(starforged, rolls):
    play_demo(rolls)
    assert Roll.objects.filter(lesson=None).count() == rolls
    assert [c.failure_ticks < 24 for c in Character.objects.all()] == [True, True]


@pytest.mark.slow
def test_the_command_prints_pages_that_its_players_can_open(starforged, client, monkeypatch):
    monkeypatch.setattr("campaigns.play.management.commands.demo.prepare", lambda report: None)
    out = StringIO()
    call_command("demo", "--rolls=3", "--json", stdout=out)
    demo = json.loads(out.getvalue())

    for player in demo["players"]:
        client.post("/accounts/login/", {k: player[k] for k in ("username", "password")})
        assert client.get(player["sheet"]).status_code == 200
    assert client.get(demo["campaign"]).status_code == 200
    assert client.get(demo["log"]).getvalue().count(b"data-roll=") == 3


def test_the_demo_has_its_truths_and_a_mapped_sector(starforged):
    campaign, _players = play_demo(0)

    assert campaign.truths.count() == 14
    assert campaign.sectors.get().locations.exclude(hex="").count() >= 2
