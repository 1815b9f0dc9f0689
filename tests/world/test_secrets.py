import json

import pytest
from django.apps import apps
from django.core import serializers
from django.http import Http404

from campaigns.world.links import render_prose
from campaigns.world.models import Passage
from forge.rules.refusal import Refusal

SECRET = "Vesper"


@pytest.fixture
def sector(world):
    return world.sector()


def everything_seen_by(user, table, world, sector):
    """Pages, polls, completion, search, the log, and the rows that an export would take."""
    member, client = world.member(user), table.client(user)
    names = ["world:home", "world:subjects", "world:names", "launch:start", "play:campaign"]
    urls = [table.url(name) for name in (*names, "journal:log", "journal:markdown")]
    urls += [f"{sector.get_absolute_url()}?hex=F4"]
    seen = [client.get(url).getvalue().decode() for url in urls]
    for url in urls:
        headers = {"HX-Current-URL": url, "Forge-Revision": "1"}
        seen.append(client.get(table.url("campaigns:poll"), headers=headers).text)
    for model in apps.get_app_config("world").get_models():
        seen.append(serializers.serialize("json", model.objects.visible_to(member)))
    entries = table.campaign.entries.visible_to(member)
    seen.append(json.dumps(list(entries.values_list("text", "changes"))))
    hits = client.get(table.url("palette:find"), {"q": SECRET}).context["hits"]
    return " ".join([*seen, *(hit.name for hit in hits)])


def test_what_a_guide_makes_hidden_reaches_no_player_until_revealed(table, world, guide, sector):
    port = world.location(sector, "Port", "B2")
    lair = world.location(sector, SECRET, "F4", by=guide, hidden=1)
    world.type_over(lair, "trouble", f"{SECRET} stirs", by=guide)
    table.post(guide, "world:draw-passage", port, to=lair)
    table.post(guide, "world:place", sector, subject=lair, hex="G4")
    table.undo(guide)

    assert SECRET in everything_seen_by(guide, table, world, sector)
    assert SECRET not in everything_seen_by(table.owner, table, world, sector)
    assert not Passage.objects.visible_to(world.member(table.owner)).exists()
    assert "href" not in render_prose(f"[[{SECRET}]]", world.member(table.owner))

    table.post(guide, "world:set-hidden", lair, on="")

    assert f"Port – {SECRET}" in world.get(table.owner, "world:sector", sector).text


def test_hiding_something_takes_its_earlier_entries_out_of_the_players_log(
    table, world, guide, sector
):
    port = world.location(sector, "Port", "B2")
    lair = world.location(sector, SECRET, "F4")
    world.type_over(lair, "trouble", "Rats")
    world.type_over(lair, "trouble", "Bats")
    table.undo(table.owner)
    table.post(table.owner, "world:draw-passage", port, to=lair)
    assert SECRET in everything_seen_by(table.owner, table, world, sector)

    table.post(guide, "world:set-hidden", lair, on=1)

    seen = everything_seen_by(table.owner, table, world, sector)
    assert SECRET not in seen
    assert "New settlement: Port." in seen

    table.undo(guide)
    assert f"New settlement: {SECRET}." in world.get(table.owner, "journal:log").text


def test_to_a_player_a_hidden_location_is_not_there_and_its_hex_is_free(
    table, world, guide, sector
):
    lair = world.location(sector, SECRET, "F4", by=guide, hidden=1)

    port = world.location(sector, "Port", "F4")

    assert world.get(table.owner, "world:subject", lair).status_code == 404
    assert SECRET not in world.get(table.owner, "world:sector", sector, move=lair.pk).text
    with pytest.raises(Http404):
        table.post(table.owner, "world:draw-passage", port, to=lair)
    with pytest.raises(Http404):
        table.post(table.owner, "world:remove-subject", lair)


def test_only_a_guide_hides_things_or_an_owner_who_has_none(table, world):
    person = world.subject("Ash", hidden=1)
    table.post(table.owner, "world:set-hidden", person, on="")
    table.member("guide")

    with pytest.raises(Refusal, match="Only a guide"):
        table.post(table.owner, "world:set-hidden", person, on=1)
    with pytest.raises(Refusal, match="Only a guide"):
        world.subject("Bo", hidden=1)


def test_neither_a_connection_nor_the_crews_location_can_be_a_secret(table, world, guide, sector):
    spy = world.location(sector, SECRET, "F4", kind="person", by=guide, hidden=1)
    for name in ("world:connect", "world:move-crew"):
        with pytest.raises(Refusal, match="Reveal it first"):
            table.post(guide, name, spy, rank=1)

    table.post(guide, "world:set-hidden", spy, on="")
    for name, reason in [("world:move-crew", "The crew is at"), ("world:connect", "a connection")]:
        table.post(guide, name, spy, rank=1)
        with pytest.raises(Refusal, match=reason):
            table.post(guide, "world:set-hidden", spy, on=1)


def test_hiding_also_takes_the_lines_that_only_mention_it(starforged, table, world, guide):
    person = world.subject(SECRET)
    for _twice in range(2):
        table.post(guide, "world:roll-the-rest", person)

    table.post(guide, "world:set-hidden", person, on="1")

    assert SECRET not in table.client(table.owner).get(table.url("play:campaign")).text
