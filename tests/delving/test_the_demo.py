import json
from io import StringIO

import pytest
from django.core.management import call_command

from campaigns.models import Campaign
from campaigns.moves.models import Lesson
from campaigns.play.demo.ironlands.story import BORROWED_FIRE
from campaigns.play.demo.playing import play_demo
from tests.fixtures.content import stock

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_the_command_gets_delve_and_plays_the_whole_story(db, monkeypatch):
    stock("classic")
    monkeypatch.setattr("campaigns.play.management.commands.demo.prepare", lambda report: None)
    call_command("demo", "--game=ironsworn", "--json", stdout=(out := StringIO()))
    campaign = Campaign.objects.get(pk=json.loads(out.getvalue())["id"])
    party = campaign.characters.order_by("pk")

    assert (campaign.game_key, campaign.truths.count()) == ("ironsworn", 11)
    assert campaign.sectors.get().locations.exclude(hex="").exists()
    assert [(one.named_bonds.count(), one.failure_ticks) for one in party] == [(2, 0), (3, 0)]
    assert list(campaign.tracks.filter(shared=True).values_list("kind", "ticks", "menace")) == [
        ("vow", 24, 8),
        ("expedition", 24, 0),
        ("site", 24, 0),
        ("fight", 24, 0),
    ]
    assert campaign.tracks.open().filter(name=BORROWED_FIRE.shared_vow).exists()
    assert Lesson.objects.get().choice


def test_it_goes_on_past_its_script_and_ends_short_of_a_lesson(ironsworn):
    campaign, _players = play_demo(len(BORROWED_FIRE.scenes) + 8, BORROWED_FIRE)

    assert [one.failure_ticks < 24 for one in campaign.characters.all()] == [True, True]
