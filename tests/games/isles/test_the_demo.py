"""The story of Sundered Isles, and the words on the pages of a campaign that has played it."""

import json
import re
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from django.urls import reverse

from campaigns.characters.sheet import Sheet
from campaigns.ledger.models import Ledger
from campaigns.models import Campaign
from campaigns.moves.models import Lesson, MoveMade, OracleRoll
from campaigns.play.demo.isles.story import SALTMARROW_BELL
from campaigns.play.demo.playing import play_demo
from campaigns.play.screens.play import PlayScreen
from forge.rules.dice import FairDice
from tests.games.isles.space import about_space
from tests.permissions.scene import URLS

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_the_command_gets_the_pack_and_plays_the_whole_story(starforged, client, monkeypatch):
    monkeypatch.setattr("campaigns.play.management.commands.demo.prepare", lambda report: None)
    call_command("demo", "--game=sundered_isles", "--json", stdout=(out := StringIO()))
    campaign = Campaign.objects.get(pk=json.loads(out.getvalue())["id"])
    crew = list(campaign.characters.order_by("pk"))
    ship = Sheet(crew[0]).ship

    assert (campaign.game_key, campaign.truths.count()) == ("sundered_isles", 11)
    assert campaign.sectors.get().locations.exclude(hex="").count() >= 2
    assert [(one.aboard, one.failure_ticks) for one in crew] == [(ship, 0), (ship, 0)]
    assert [ship.control(key).value for key in ("integrity", "supply")] == [5, 3]
    assert (campaign.supply, Ledger(campaign).total) == (5, 6)
    assert [roll.curse["face"] for roll in OracleRoll.objects.all() if roll.curse] == [10]
    assert Lesson.objects.get().choice
    assert campaign.tracks.open().get(shared=True).name == SALTMARROW_BELL.shared_vow
    assert all(one.portrait for one in (*crew, ship))
    assert not MoveMade.objects.filter(waiting=True).exists()

    client.force_login(crew[0].player)
    book = client.get(reverse("journal:print", args=[campaign.pk])).getvalue().decode()
    assert "loses 1 from the hold" in book
    assert book.count("takes +1 integrity") == book.count("Heron”), 3 times.") == 1
    assert "fog. Cursed d10: 10" in book


def test_no_page_or_panel_speaks_of_space(isles, client, monkeypatch):
    dice = FairDice(Random(1).randrange)
    monkeypatch.setattr("campaigns.write_path.act.SYSTEM_DICE", dice)
    monkeypatch.setattr("campaigns.play.demo.playing.SYSTEM_DICE", dice)
    campaign, (owner, _ally) = play_demo(len(SALTMARROW_BELL.scenes) + 2, SALTMARROW_BELL)
    client.force_login(owner.user)
    sector, sheet = campaign.sectors.get(), owner.character.get_absolute_url()
    ids = {"campaign_id": campaign.pk, "character_id": owner.character.pk, "sector_id": sector.pk}
    ids["subject_id"] = sector.locations.first().pk
    queries = {
        "move": [f"key={move.key}" for move in campaign.shelf.moves()],
        "subject": [f"id={ids['subject_id']}"],
        "sector": [f"id={sector.pk}"],
        "track": [f"id={track.pk}" for track in campaign.tracks.all()],
    }
    urls = ["/", "/nowhere/"]
    for name, route in URLS.items():
        needs = re.findall(r"<\w+:(\w+)>", route)
        if "campaign_id" in needs and set(needs) <= set(ids):
            urls.append(reverse(name, kwargs={key: ids[key] for key in needs}))
    urls += [f"{sheet}?open={p}&{q}" for p in PlayScreen.panels for q in queries.get(p, [""])]

    found, read = {}, 0
    for url in urls:
        response = client.get(url, headers={"HX-Target": "panel"} if "?" in url else {})
        if response.get("Content-Type", "").startswith("text/"):
            read += response.status_code == 200
            for words in about_space(response.getvalue().decode()):
                found.setdefault(words, url)

    # The Isles' own atlas offers a realm among the stars, as one of three to choose from.
    atlas = reverse("world:atlas", args=[campaign.pk])
    assert set(found.values()) == {atlas}, found
    assert read > 90
