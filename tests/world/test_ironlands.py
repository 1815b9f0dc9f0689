import pytest

from campaigns.world.models import Passage, Sector, SettledTruth, Subject
from forge.rules.ironsworn import IRONSWORN

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("ironsworn")]


def rows(table, path):
    found = table.campaign.shelf.table(IRONSWORN.world.table(path))
    return list(found.rows.values_list("text", flat=True))


def test_every_kind_is_rolled_in_full(table, world):
    for kind in IRONSWORN.world.kinds:
        subject = world.subject(kind=kind.key, region="havens")
        table.post(table.owner, "world:roll-the-rest", subject)

        assert subject.kind == kind.key
        assert {"name", *world.details(subject)} == set(kind.prompt_keys)


def test_a_name_comes_from_any_of_its_tables(table, world, dice):
    for face, path in ((1, "name/ironlander/a"), (2, "name/ironlander/b")):
        dice.will_roll(face, 1)
        assert world.subject(region="havens").name == rows(table, path)[0]

    dice.will_roll(1, 1, 1)
    halves = (rows(table, f"settlement/quick_name/{half}")[0] for half in ("prefix", "suffix"))
    assert world.subject(kind="settlement", region="havens").name == "".join(halves)


@pytest.mark.parametrize(
    ("region", "settlements", "trails"), [("havens", 4, 3), ("deep_wilds", 1, 0)]
)
def test_a_starting_map_is_settled_by_its_region(table, world, region, settlements, trails):
    table.post(table.owner, "world:chart-sector", region=region, on=1)

    assert (Subject.objects.count(), Passage.objects.count()) == (settlements, trails)
    page = world.get(table.owner, "world:sector", Sector.objects.get()).text
    assert "draw a trail" in page


def test_the_eleven_truths_are_chosen_with_their_quest_starters(table, world):
    first = table.campaign.shelf.truths()[0]
    option = first.options.all()[1]
    assert "Choose this" in world.get(table.owner, "world:truths", open=first.key).text

    table.post(table.owner, "world:choose-truth", first.key, option=option.position)
    table.post(table.owner, "world:roll-truths")

    assert SettledTruth.objects.get(key=first.key).text == option.description
    assert SettledTruth.objects.exclude(quest_starter="").exclude(text="").count() == 11
