"""A journal as a session: in the log, the book and an export."""

import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.characters.models import Character
from campaigns.journal.luck import luck_of
from campaigns.models import Entry
from campaigns.moves.models import FailureMark, MoveMade, OracleRoll, Roll
from campaigns.transfer import past_log
from campaigns.transfer.drafts import drafting
from campaigns.transfer.exporting import export
from campaigns.transfer.importing import import_file
from campaigns.transfer.iron_vault import journal
from tests.transfer.journals import FACE_DANGER, ICE, MISS, block

pytestmark = pytest.mark.slow

BURNED = block(
    """actor name="[[Crew\\/Wren.md|Wren]]" {
    move "Gather Information" {
        add 1 "a [[Chart|torn chart]]"
        roll "Wits" action=1 adds=1 stat=2 vs1=6 vs2=9
        reroll vs2=7
        burn from=8 to=2
        - "Close *one*."
    }
    }"""
)
STORY = f"""I jump {MISS} and land on an {ICE}. It hurts.
`iv-meter:Health|5|3` `iv-meter:Spirit|5|4`

{BURNED}
`iv-noroll:Pay the Price|move:starforged/fate/pay_the_price` `iv-oracle:|33|` `iv-tarot:Tower`

`iv-progress:Our Own Move|Find Oss|6|3|9` `iv-action-roll:Moth|4|3|0|2|2`
"""


def bring_in(table, *texts, names=("Kira",)):
    """Make it the table's campaign, and return the report."""
    notes = []
    stats = {"edge": 2, "heart": 2, "iron": 1, "shadow": 1, "wits": 3, "momentum": 10}
    with drafting(table.owner) as drafts:
        draft = drafts.begin("Thaw")
        crew = [
            Character.objects.create(campaign=draft.campaign, player=table.owner, name=n, **stats)
            for n in names
        ]
        sessions = (
            journal.as_session(
                draft,
                day=None,
                title=f"Session {number}: Ice",
                text=text,
                file="Ice.md",
                crew=crew,
                rewrite=lambda prose: prose.replace("hurts", "[[hurts]]"),
                note=lambda file, sentence: notes.append(f"{file}: {sentence}"),
            )
            for number, text in enumerate(texts, 1)
        )
        past_log.store(draft, sessions)
    table.campaign = draft.campaign
    return notes


def rolls_of(campaign):
    rolls = Roll.objects.filter(character__campaign=campaign)
    return [
        (roll.character.name, str(roll), [(r.cause, r.outcome) for r in roll.revisions.all()])
        for roll in rolls
    ]


def test_rolls_are_real_and_change_nothing(table, starforged):
    notes = bring_in(table, STORY, "Later.", names=("Kira", "Wren"))
    rolled, burned = ("rolled", "miss"), ("burned", "strong_hit")

    assert rolls_of(table.campaign) == [
        ("Kira", "Face Danger +edge", [rolled]),
        ("Wren", "Gather Information +wits", [rolled, ("rerolled", "miss"), burned]),
        ("Wren", "Our Own Move · Find Oss", [("rolled", "weak_hit")]),
        ("Wren", "+Moth", [("rolled", "strong_hit")]),
    ]
    assert [move.key for move in MoveMade.objects.all()[:2]] == [
        FACE_DANGER,
        "move:starforged/adventure/gather_information",
    ]
    assert [(entry.kind, str(entry)) for entry in table.campaign.entries.all()[:6]] == [
        ("bookkeeping", "Session 1 begins."),
        ("passage", "I jump (Face Danger) and land on an Ice World."),
        ("roll", "Face Danger +edge: 3 against 6 and 9"),
        ("oracle", "Planet: Ice World"),
        ("passage", "It [[hurts]]."),
        ("bookkeeping", "Health 5 → 3. Spirit 5 → 4."),
    ]
    sessions = table.campaign.sessions.values_list("number", "title", "ended")
    assert list(sessions) == [(1, "Ice", True), (2, "Ice", True)]
    assert not Roll.objects.filter(current=True)
    assert not MoveMade.objects.filter(waiting=True)
    assert not FailureMark.objects.all()
    luck = luck_of(Roll.objects.all()).total
    assert (luck.rolls, luck.hits, luck.hits_kept) == (4, 2, 3)
    assert notes == [
        "Ice.md: Mechanics that Forge doesn’t understand are kept as text: tarot.",
        "Ice.md: Rolls that name no character went to Kira, Wren.",
    ]


@pytest.mark.one_database
def test_they_are_read_and_searched_but_offer_nothing(table, starforged):
    bring_in(table, STORY)
    kira, client = table.campaign.characters.get(), table.client(table.owner)
    log, book, markdown = (
        client.get(table.url(f"journal:{name}")).getvalue().decode()
        for name in ("log", "print", "markdown")
    )
    found = client.get(table.url("journal:log"), {"q": "gather"}).content.decode()

    for page in (log, book, markdown):
        assert "torn chart: add +1." in page.replace("\\", "")
        assert "iv-" not in page
    assert found.count("data-roll=") == 1
    assert not any(table.buttons(made, by=kira) for made in MoveMade.objects.all())
    MoveMade.objects.update(imported=False)
    assert table.buttons(MoveMade.objects.first(), by=kira)
    assert table.roll(kira, "wits", die=1, challenge=(9, 8)).current
    assert FailureMark.objects.get().roll == table.current_roll(kira)


@pytest.mark.one_database
def test_they_survive_an_export(table, starforged):
    bring_in(table, STORY)
    export(table.campaign.pk, file := io.BytesIO())

    [again] = import_file(io.BytesIO(file.getvalue()), file.tell(), table.owner)

    assert rolls_of(again.campaign) == rolls_of(table.campaign)
    assert OracleRoll.objects.filter(entry__campaign=again.campaign).count() == 2
    assert MoveMade.objects.filter(entry__campaign=again.campaign, imported=True).count() == 4


@pytest.mark.one_database
def test_with_no_character_rolls_are_text(table):
    notes = bring_in(table, f"I jump. {MISS}", names=())

    assert table.campaign.entries.get(kind=Entry.Kind.PASSAGE).text == (
        "I jump.\n\nFace Danger +edge: 3 against 6 and 9, miss"
    )
    assert notes == ["Ice.md: Its rolls are kept as text, since the campaign has no character."]


@pytest.mark.one_database
def test_a_roll_costs_no_query_of_its_own(table):
    counts = []
    for rolls in (1, 20):
        with CaptureQueriesContext(connection) as queries:
            bring_in(table, f"I jump. {MISS} {ICE}\n" * rolls)
        counts.append(len(queries))

    # SQLite takes 999 values in one statement.
    assert counts[1] <= counts[0] + 1
