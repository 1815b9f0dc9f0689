"""Delve's generators, which a campaign of any game has while it has their oracles."""

import pytest

from campaigns.world.models import Subject
from forge.rules.delving.generators import DEPTHS, THREATS
from forge.rules.games import GAMES
from tests.fixtures.content import stock
from tests.world.test_generators import RAW

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def offered(table, world):
    page = world.get(table.owner, "world:subjects").text
    return [kind.key for kind in DEPTHS.kinds if f'name="kind" value="{kind.key}"' in page]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_they_are_offered_while_the_pack_is_on_and_what_they_made_outlasts_it(table, world, game):
    for key in game.packs:
        stock(key)
    table.play(game, stock("delve"))
    region = game.world.region().key
    assert offered(table, world) == ["perilous_site", "monstrosity", "trap", "threat"]

    for kind in DEPTHS.kinds:
        subject = world.subject(kind=kind.key, region=region)
        table.post(table.owner, "world:roll-the-rest", subject)
        details = {"name": subject.name, **world.details(subject)}
        assert set(details) == set(kind.prompt_keys) == game.world.stored_details(kind.key)
        assert not RAW.search(" ".join(details.values()))

    table.campaign.packs.all().delete()

    assert offered(table, world) == []
    listed = world.get(table.owner, "world:subjects").text
    for subject in Subject.objects.all():
        assert subject.get_absolute_url() in listed
        assert world.get(table.owner, "world:subject", subject).status_code == 200
    data = {"kind": "trap", "name": "Pit", "region": region}
    table.client(table.owner).post(table.url("world:generate"), data)
    assert Subject.objects.count() == len(DEPTHS.kinds)


def test_one_collection_brings_only_its_own_kind(starforged, table, world):
    table.campaign.packs.create(pack=stock("delve"), parts=["oracle_collection:delve/monstrosity"])

    assert offered(table, world) == ["monstrosity"]
    assert world.subject(kind="monstrosity").name.endswith(" Horror")


def test_every_category_of_threat_has_its_next_step(ironsworn, table, world):
    threat = world.subject(kind="threat", region="havens")
    rows = table.campaign.shelf.table(DEPTHS.table("threat/category")).rows.all()

    for row, category in zip(rows, THREATS, strict=False):
        table.dice.will_roll(row.low)
        table.post(table.owner, "world:roll-detail", threat, "category")
        table.post(table.owner, "world:roll-detail", threat, "next_step")

        assert threat.details.get(key="category").branch == category
        steps = table.campaign.shelf.table(DEPTHS.table(f"threat/{category}")).rows
        assert steps.filter(text=world.details(threat)["next_step"]).exists()
