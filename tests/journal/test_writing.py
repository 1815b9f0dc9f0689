import pytest
from django.http import Http404

from campaigns.journal import actions
from campaigns.models import Entry, Member
from forge.rules.refusal import Refusal
from tests.factories import CampaignFactory

READINGS = ("log", "print", "markdown", "html")


def test_a_passage_may_be_fifty_thousand_characters_and_no_more(journal, kira):
    assert len(journal.write(kira, "é" * 50_000).text) == 50_000
    with pytest.raises(Refusal, match="at most 50000"):
        journal.write(kira, "é" * 50_001)


def test_an_edit_can_be_undone(table, journal, kira):
    passage = journal.write(kira, "The door opens.")
    journal.edit(kira, passage, text="The door holds.")
    assert journal.passages(kira) == ["The door holds."]

    table.undo(kira)
    assert journal.passages(kira) == ["The door opens."]


def test_an_edit_does_not_overwrite_one_that_its_writer_has_not_seen(journal, kira):
    passage = journal.write(kira, "Second.")
    with pytest.raises(Refusal, match="changed while you were editing"):
        journal.edit(kira, passage, text="Third.", **{"initial-text": "First."})


def test_a_deleted_passage_is_nowhere_until_that_is_undone(table, journal, kira):
    passage = journal.write(kira, "Regrettable.")
    table.post(kira, "journal:delete", passage)
    assert not any("Regrettable" in journal.read(kira, name) for name in READINGS)
    assert "Regrettable" not in table.page(kira)

    table.undo(kira)
    assert journal.passages(kira) == ["Regrettable."]


def test_only_its_writer_or_the_owner_changes_a_passage(table, journal, kira):
    tomas = table.ally()
    hers, his = journal.write(kira, "Hers."), journal.write(tomas, "His.")
    with pytest.raises(Refusal, match="Only its writer"):
        journal.edit(tomas, hers, text="Mine now.")
    with pytest.raises(Refusal, match="Only its writer"):
        table.post(tomas, "journal:delete", hers)

    journal.edit(kira, his, text="Tidied.", private=True)
    assert (his.text, his.is_private) == ("Tidied.", False)


def test_a_roll_is_not_a_passage_to_edit_or_delete(table, kira):
    roll = table.roll(kira, "wits")
    with pytest.raises(Http404):
        table.post(kira, "journal:delete", roll.entry)


def test_a_passage_goes_between_earlier_entries(journal, kira):
    one, four = journal.write(kira, "One"), journal.write(kira, "Four")
    three = journal.insert(kira, "after", one, "Three")
    journal.insert(kira, "before", three, "Two")
    journal.insert(kira, "before", one, "Zero")
    journal.insert(kira, "after", four, "Five")
    assert journal.passages(kira) == ["Zero", "One", "Two", "Three", "Four", "Five"]


@pytest.mark.slow
def test_there_is_always_room_for_another_passage(journal, kira):
    first = journal.write(kira, "First")
    journal.write(kira, "Last")
    for n in range(45):
        journal.insert(kira, "after", first, str(n))
    assert journal.passages(kira) == ["First", *map(str, reversed(range(45))), "Last"]
    positions = sorted(Entry.objects.values_list("position", flat=True))
    assert positions[1] - positions[0] > actions.NARROWEST_GAP / 2


def test_an_inserted_passage_is_in_its_neighbours_session(table, journal, kira):
    last_of_one = journal.write(kira, "One ends.")
    table.post(kira, "journal:end-session")
    first_of_two = journal.write(kira, "Two begins.")
    journal.insert(kira, "after", last_of_one, "Epilogue.")
    journal.insert(kira, "before", first_of_two, "Prologue.")
    assert journal.passages(kira, session=1) == ["One ends.", "Epilogue."]
    assert journal.passages(kira, session=2) == ["Prologue.", "Two begins."]


def test_a_private_note_is_read_by_its_writer_alone(table, journal, kira):
    tomas, guide = table.ally(), table.member(Member.Role.GUIDE)
    note = journal.write(tomas, "I sold the codes.", private="1")
    journal.edit(tomas, note, text="I sold the codes twice.")
    journal.edit(tomas, note, text="I sold the codes again.")
    table.undo(tomas)

    for name in READINGS:
        assert "sold the codes twice" in journal.read(tomas, name, private="on")
        for other in (kira, guide):
            assert "sold the" not in journal.read(other, name, detail="everything", private="on")
    assert journal.found(kira, q="codes") == []
    assert "sold the" not in table.page(kira) + journal.catch_up(kira, since=0)
    assert not table.campaign.entries.public().exists()
    for action in ("edit", "delete", "insert-after"):
        with pytest.raises(Http404):
            table.post(kira, f"journal:{action}", note, text="Seen.")


def test_making_a_note_public_does_not_publish_what_it_used_to_say(table, journal, kira):
    note = journal.write(kira, "The secret draft.", private="1")
    journal.edit(kira, note, text="The fair copy.", private=False)
    assert "secret" not in str(list(table.campaign.entries.public().values()))
    assert journal.passages(table.ally()) == ["The fair copy."]


def test_a_passage_made_private_leaves_an_allys_screen(table, journal, kira):
    tomas, passage = table.ally(), journal.write(kira, "Too much said.")
    seen = table.campaign.revision
    journal.edit(kira, passage, private=True)
    news = journal.catch_up(tomas, since=seen)
    assert f'<li id="entry-{passage.pk}" data-revision="{passage.position}" hidden>' in news
    assert "Too much" not in news


def test_a_spectator_reads_but_does_not_write(table, journal, kira):
    passage, spectator = journal.write(kira, "Hello."), table.member(Member.Role.SPECTATOR)
    assert journal.passages(spectator) == ["Hello."]
    with pytest.raises(Refusal, match="Spectators"):
        journal.insert(spectator, "after", passage, "Me too.")


def test_another_campaigns_entries_and_sessions_are_not_found(table, kira):
    other = CampaignFactory()
    entry = other.entries.create(revision=1, kind="passage", user=table.owner)
    session = other.sessions.create(number=1, begins=1)
    actions_on = {
        entry: ("edit", "delete", "insert-before"),
        session: ("edit-session", "publish", "revoke"),
    }
    for row, names in actions_on.items():
        for name in names:
            with pytest.raises(Http404):
                table.post(kira, f"journal:{name}", row, text="Mine.", detail="story")
