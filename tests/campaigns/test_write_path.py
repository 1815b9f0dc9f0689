import pytest

from campaigns.characters.models import Character
from campaigns.models import Entry
from campaigns.write_path.act import perform
from forge.rules.refusal import Refusal


@pytest.fixture
def kira(table):
    return table.character()


def test_an_action_writes_one_entry_with_each_values_before_and_after(table, kira):
    table.do(kira, "characters:step-meter", "health", by=-2)

    entry = Entry.objects.get()
    assert (entry.revision, table.campaign.revision) == (1, 1)
    assert (entry.speaker, entry.text) == ("Kira", "Health 5 → 3.")
    assert {
        "model": "characters.character",
        "id": kira.pk,
        "before": {"health": 5},
        "after": {"health": 3},
    } in entry.changes


def test_a_refusal_part_way_leaves_nothing_behind(table, kira):
    def action(act):
        act.change(Character.objects.get(), health=1)
        raise Refusal("No.")

    with pytest.raises(Refusal):
        perform(table.campaign.pk, table.owner, action)

    table.refresh()
    assert (kira.health, table.campaign.revision, Entry.objects.count()) == (5, 0, 0)


def test_a_token_drops_the_same_request_but_not_another_from_the_same_page(table, kira):
    for meter in ("health", "health", "spirit"):
        table.do(kira, "characters:step-meter", meter, by=-1, token="one-page")

    assert (kira.health, kira.spirit) == (4, 4)


def test_renaming_a_vow_does_not_rewrite_the_past(table, kira):
    vow = table.track(kira, name="Find the convoy")
    roll = table.roll(kira, vow, challenge=(1, 2))
    table.post(kira, "characters:mark-progress", vow, by=1)

    table.post(kira, "characters:edit-track", vow, name="Avenge the convoy", rank=2)

    assert roll.label == "Find the convoy"
    assert "Marked progress on “Find the convoy”" in table.page(kira)


def edit_notes(table, who, vow, *, began_with, notes, name=None):
    seen = {"initial-name": "A vow", "initial-rank": 2, "initial-notes": began_with}
    table.post(who, "characters:edit-track", vow, name=name or "A vow", rank=2, notes=notes, **seen)


def test_two_people_editing_one_text_never_silently_overwrite_each_other(table, kira):
    tomas = table.ally()
    vow = table.track(kira, tomas, name="A vow")
    edit_notes(table, kira, vow, began_with="", notes="Ask at the\r\ndocks")

    with pytest.raises(Refusal, match="changed while you were editing, and now reads “Ask at the"):
        edit_notes(table, tomas, vow, began_with="", notes="Try the clinic")
    assert vow.notes == "Ask at the\ndocks"

    edit_notes(table, tomas, vow, began_with="Ask at the\r\ndocks", notes="Try the clinic")
    assert vow.notes == "Try the clinic"


def test_edits_to_different_fields_are_both_kept(table, kira):
    tomas = table.ally()
    vow = table.track(kira, tomas, name="A vow")

    edit_notes(table, kira, vow, began_with="", notes="Ask at the docks")
    edit_notes(table, tomas, vow, began_with="", notes="", name="A better vow")

    assert (vow.name, vow.notes) == ("A better vow", "Ask at the docks")


def test_without_javascript_a_refusal_hands_back_what_was_typed(table, kira):
    response = table.client(kira).post(
        table.url("moves:learn", kira), {"reflection": "A long night."}
    )

    assert response.status_code == 409
    assert "A long night.</textarea>" in response.text


@pytest.mark.parametrize(
    "elsewhere", ["https://example.org/", "//example.org/", "play:home", "/\n"]
)
def test_an_action_only_ever_returns_to_this_site(table, kira, elsewhere):
    response = table.do(kira, "characters:step-momentum", by=1, next=elsewhere)

    assert response.url == table.campaign.get_absolute_url()
