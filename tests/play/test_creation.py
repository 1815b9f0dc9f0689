import pytest

from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Member

pytestmark = pytest.mark.usefixtures("starforged")

KIRA = {
    "name": "Kira",
    **{"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1},
    "first_path": "asset:starforged/path/ace",
    "second_path": "asset:starforged/path/archer",
    "final_asset": "asset:starforged/module/shields",
    "vow": "Find my sister",
    "ship": "Kestrel",
    "notes": "Raised on a hauler.",
}


def create(table, user=None, **data):
    return table.client(user or table.owner).post(table.url("play:new-character"), data)


def test_a_character_starts_aboard_with_three_assets_and_an_epic_vow(table):
    response = create(table, **KIRA)

    kira = Character.objects.get()
    sheet = Sheet(kira)
    assert response.url == kira.get_absolute_url()
    assert [h.title for h in sheet.assets] == ["Starship “Kestrel”", "Ace", "Archer", "Shields"]
    assert [(vow.name, vow.rank) for vow in sheet.tracks] == [("Find my sister", 5)]
    assert (kira.aboard, kira.experience, kira.momentum) == (sheet.ship, 0, 2)


def test_an_ally_joins_the_crews_ship_and_is_not_offered_its_modules(table):
    create(table, **KIRA)
    ally = table.member()

    assert create(table, ally, **KIRA).status_code == 400
    create(table, ally, **{**KIRA, "final_asset": "asset:starforged/companion/sprite"})

    kira, tomas = Character.objects.all()
    assert tomas.aboard == kira.aboard


@pytest.mark.parametrize(
    ("step", "field"),
    [
        ("paths", "second_path"),
        ("backstory", "notes"),
        ("vow", "vow"),
        ("ship", "ship"),
        ("final_asset", "final_asset"),
        ("stats", "wits"),
        ("name", "callsign"),
    ],
)
def test_the_oracle_fills_one_step_and_keeps_the_rest(table, step, field):
    form = create(table, suggest=step, pronouns="she/her", **{field: ""}).context["form"]

    assert form[field].value()
    assert form["pronouns"].value() == "she/her"
    assert not Character.objects.exists()


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"second_path": KIRA["first_path"]}, "three different assets"),
        ({"final_asset": "asset:starforged/deed/vanguard"}, "valid choice"),
        ({"wits": 3}, "Place 3, 2, 2, 1 and 1 among"),
        ({"name": ""}, "required"),
    ],
)
def test_an_illegal_character_is_refused_and_nothing_typed_is_lost(table, fault, reason):
    response = create(table, **{**KIRA, **fault})

    assert response.status_code == 400
    assert reason in response.text
    assert "Raised on a hauler." in response.text


def test_quick_start_makes_a_legal_character(table):
    create(table, quick="1")

    sheet = Sheet(Character.objects.get())
    assert sorted(stat.value for stat in sheet.stats) == [1, 1, 2, 2, 3]
    assert [held.asset.kind for held in sheet.assets][:3] == ["command_vehicle", "path", "path"]
    assert len(sheet.assets) == 4


def test_a_form_sent_twice_makes_one_character(table):
    for _ in range(2):
        create(table, quick="1", token="the-same")

    assert Character.objects.count() == 1


def test_a_spectator_makes_none(table):
    assert create(table, table.member(Member.Role.SPECTATOR), **KIRA).status_code == 403


def test_the_oracle_adds_to_a_typed_backstory_and_replaces_only_its_own_answer(table):
    def ask(notes, last=""):
        form = create(table, suggest="backstory", notes=notes, notes_answer=last).context["form"]
        return form["notes"].value(), form["notes_answer"].value()

    notes, first = ask("Raised on a hauler.")
    assert notes == f"Raised on a hauler.\n\n{first}"
    notes, second = ask(notes.replace("\n", "\r\n"), first)
    assert notes == f"Raised on a hauler.\n\n{second}"
    notes, third = ask(f"{notes} So I ran.", second)
    assert notes == f"Raised on a hauler.\n\n{second} So I ran.\n\n{third}"
