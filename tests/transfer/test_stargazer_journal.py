import pytest

from campaigns.models import Entry
from campaigns.moves.models import Roll
from campaigns.pictures.names import names_in
from tests.transfer.files import exported, imported, read_every_page
from tests.transfer.stargazer import bare, note, picture

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def journal(*parts):
    return bare(journal=[{"title": "First", "content": "".join(parts)}])


def story_of(campaign):
    """After the line that begins the session."""
    entries = campaign.entries.filter(revision__gt=campaign.sessions.get().begins)
    return list(entries.values_list("kind", "text"))


def test_a_note_with_its_dice_is_a_roll_that_marks_nothing(importer, client):
    file = journal(
        note("Weak Hit: 4 + 2 + 1 = 7 vs 7 | 3"),
        note("Miss: 1 + 2 +  = 3 vs 9 | 9"),
        note("Strong Hit: 1 + 2 + 0 = 8 vs 7 | 3"),
        note("Miss: 4 + 2 + 0 = 2 vs 5 | 3"),
        note("Strong Hit: 6 + 3 + 2 = 10 vs 9 | 3"),
        note("Progress Roll: Go: [north] &amp; back :Weak Hit = 4 vs 3 | 9", "progressroll"),
    )

    campaign = imported(file, importer).campaign

    rolls = list(Roll.objects.order_by("pk"))
    assert [(roll.outcome, roll.revisions.last().result.score) for roll in rolls] == [
        ("weak_hit", 7),
        ("miss", 3),
        ("strong_hit", 8),
        ("miss", 2),
        ("strong_hit", 10),
        ("weak_hit", 4),
    ]
    assert [one.burned for one in rolls[2].revisions.all()] == [None, 8]
    assert (rolls[5].kind, rolls[5].label) == ("progress", "Go: [north] & back")
    assert campaign.characters.get().failure_ticks == 0
    assert all(read_every_page(client, campaign))
    file = exported(campaign.pk)
    assert exported(imported(file, importer).campaign.pk) == file


def test_any_other_note_is_a_quiet_line_in_its_place_in_the_prose(importer):
    file = journal(
        "<div>Before",
        note("Mark Progress: Go north :1 boxes", "progress"),
        note("Miss: 9 + 2 + 0 = 10 vs 11 | 12"),
        note("Strong Hit: 1 + 2 + 0 = 3 vs 7 | 3"),
        '<div class="note clock"><b>[Clock completed: Thaw]</b>&nbsp;and typed on</div>',
        '<div class="note clock">A new line</div></div>',
    )

    assert story_of(imported(file, importer).campaign) == [
        (Entry.Kind.PASSAGE, "Before"),
        (Entry.Kind.BOOKKEEPING, "Marked progress on “Go north”: 1 full box."),
        (Entry.Kind.BOOKKEEPING, "Miss: 9 + 2 + 0 = 10 vs 11 | 12"),
        (Entry.Kind.BOOKKEEPING, "Strong Hit: 1 + 2 + 0 = 3 vs 7 | 3"),
        (Entry.Kind.BOOKKEEPING, "Clock completed: Thaw"),
        (Entry.Kind.PASSAGE, "and typed on\n\nA new line"),
    ]


def test_pictures_stay_in_their_place_and_one_on_another_site_is_a_link(importer):
    file = journal(
        f'Before<img class="journal-img float-left" src="{picture()}" alt="A wreck" />After',
        '<img src="https://example.com/a (1).png">',
    )

    campaign = imported(file, importer).campaign

    [(_kind, text)] = story_of(campaign)
    assert names_in(text) == [name := campaign.pictures.get().name]
    assert text.split("\n\n") == [
        "Before",
        f"![A wreck](picture:{name})",
        "After",
        "[Picture](https://example.com/a%20%281%29.png)",
    ]


@pytest.mark.parametrize(
    ("address", "why"),
    [
        (picture(), "is full"),
        ("data:image/png;base64,A", "damaged"),
        ("blob:1", "only its address"),
    ],
)
def test_a_picture_that_cant_be_kept_is_reported(importer, settings, address, why):
    settings.PICTURES_A_CAMPAIGN = 1

    made = imported(journal(f'Words<img src="{address}">'), importer)

    assert story_of(made.campaign) == [(Entry.Kind.PASSAGE, "Words")]
    assert any("a picture in “First”" in line and why in line for line in made.notes)
