import pytest

from campaigns.world.models import Passage
from tests.transfer.files import imported
from tests.transfer.stargazer import bare, picture, track

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def with_people(*people):
    return bare(cells={"h-4-4": {"stat": "location", "npcs": list(people)}})


def test_a_person_from_an_older_save_is_a_connection(importer):
    odile = {"name": "Odile", "bond": True, "track": track("", 3, 4, 2, notes="Owes us")}

    campaign = imported(with_people(odile, {"track": track("", 1)}), importer).campaign

    bond = campaign.subjects.get(kind="person").connection
    assert (bond.name, bond.kind, bond.rank, bond.ticks) == ("Odile", "connection", 3, 6)
    assert (bond.bonded, bond.notes) == (True, "Owes us")


def test_the_used_track_of_somebody_who_is_no_connection_is_a_plain_one(importer):
    foe = {"name": "Odile", "connection": False, "track": track("", 3, 4, notes="Armed")}
    bystander = {"name": "Pim", "connection": False, "track": track("", 1)}

    made = imported(with_people(foe, bystander), importer)

    tracks = made.campaign.tracks.values_list("name", "kind", "rank", "ticks", "notes")
    assert list(tracks) == [("Odile", "plain", 3, 4, "Armed")]
    assert not made.campaign.subjects.exclude(connection=None)
    assert "Odile isn’t a connection, so their track is a plain one." in made.notes


def test_portraits_territory_and_a_ships_faction_come_over(importer):
    cell = {
        "name": "Rest",
        "factions": ["f", "deleted"],
        "npcs": [{"name": "Odile", "image": picture()}],
        "ships": [{"name": "Wren", "factionId": "f"}],
    }
    file = bare(cells={"h-4-4": cell}, factions=[{"id": "f", "name": "Wardens"}])

    campaign = imported(file, importer).campaign

    assert campaign.subjects.get(name="Odile").portrait == campaign.pictures.get().name
    assert "Territory of [[Wardens]]." in campaign.subjects.get(name="Rest").notes
    assert "Belongs to [[Wardens]]." in campaign.subjects.get(name="Wren").notes


def drawn(*rows, left=5, top=4):
    """A letter is a location, and a dash a painted hex. Odd rows sit half a hex to the right."""
    return {
        f"h-{x}-{y}": {"stat": "passage"} if mark == "-" else {"stat": "location", "name": mark}
        for y, row in enumerate(rows, top)
        for x, mark in enumerate(row.replace(" ", ""), left)
        if mark != "."
    }


@pytest.mark.parametrize(
    ("cells", "passages", "reported"),
    [
        (drawn("A - - B - C"), {"A B", "B C"}, ""),
        (drawn("A . . .", " - - . .", ". . B ."), {"A B"}, ""),
        (drawn("A - - B", " - - - ."), {"A B"}, ""),
        (drawn("A B"), set(), ""),
        (drawn("A - B", left=0, top=0), {"A B"}, ""),
        (drawn("- - A - B", left=0), {"A left", "A B"}, ""),
        (drawn("A - -"), {"A right"}, "ended in empty space"),
        (drawn("A - -", " . - ."), {"A right"}, "ended in empty space"),
        (drawn("A . - -"), set(), "touch no location"),
    ],
)
def test_painted_hexes_become_passages(importer, cells, passages, reported):
    made = imported(bare(cells=cells), importer)

    assert {f"{one.start} {one.end or one.edge}" for one in Passage.objects.all()} == passages
    assert [reported in note for note in made.notes if "passage" in note] == [True] * bool(reported)
    sites = [subject.hex for subject in made.campaign.subjects.all()]
    assert len(set(sites)) == len(sites)
