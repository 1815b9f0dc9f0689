"""A story from another tool, written into a draft's log in bulk. It changes no sheet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice

from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.forms import LONGEST_TEXT
from campaigns.models import Campaign, Entry, Session
from campaigns.moves.actions.rolls import headline_of
from campaigns.moves.models import MoveMade, OracleRoll, Roll, RollRevision
from campaigns.transfer.cutting import pieces
from campaigns.transfer.drafts import Draft
from campaigns.transfer.past_rolls import PastAnswer, PastMove, PastRoll
from campaigns.write_path.current_session import latest_session
from forge.rules import oracles

ENTRIES_A_STEP = 250


@dataclass
class Prose:
    """Markdown of any length."""

    text: str


@dataclass
class QuietLine:
    text: str
    character: Character | None = None


Past = Prose | QuietLine | PastMove | PastRoll | PastAnswer


def store_session(draft: Draft, title: str, day: date | None, story: Iterable[Past]) -> None:
    """As the next session, which is over. Abilities don't hear of it, and so none is renewed."""
    with draft.step():
        campaign = Campaign.objects.get(pk=draft.campaign.pk)
        latest = latest_session(campaign)
        if latest and not latest.ended:
            campaign.sessions.filter(pk=latest.pk).update(ended=True)
        number = latest.number + 1 if latest else 1
        # Forge puts the number before the title, so "Session 3: The wreck" would say it twice.
        title = re.sub(rf"(?i)^session 0*{number}(\s*[:.—–-]\s+|$)", "", title)
        session = campaign.sessions.create(
            number=number,
            begins=campaign.revision + 1,
            title=title[:200],
            date=day,
            ended=True,
            imported=True,
        )
    store(draft, [_opening(session), *story])


def store(draft: Draft, story: Iterable[Past]) -> None:
    """At the end of the log. Each move and roll needs its character."""
    left = _entry_by_entry(story)
    while batch := list(islice(left, ENTRIES_A_STEP)):
        rows: dict[type[Model], list[Model]] = defaultdict(list)
        entries = [_entry(draft, one) for one in batch]
        for one, entry in zip(batch, entries, strict=True):
            for row in _fill(entry, one, draft.campaign):
                rows[type(row)].append(row)
        with draft.step():
            campaign = Campaign.objects.filter(pk=draft.campaign.pk)
            latest = campaign.values_list("revision", flat=True).get()
            for revision, entry in enumerate(entries, latest + 1):
                entry.position = entry.revision = revision
            campaign.update(revision=latest + len(entries))
            Entry.objects.bulk_create(entries)
            for model in (MoveMade, Roll, RollRevision, OracleRoll):
                model._default_manager.bulk_create(rows[model])  # type: ignore[arg-type]


def _opening(session: Session) -> QuietLine:
    return QuietLine(_("%s begins.") % session)


def _entry_by_entry(story: Iterable[Past]) -> Iterator[Past]:
    for one in story:
        if isinstance(one, Prose):
            yield from (Prose(piece.strip()) for piece in pieces(one.text, LONGEST_TEXT))
        else:
            yield one


def _entry(draft: Draft, one: Past) -> Entry:
    character = None if isinstance(one, Prose | PastAnswer) else one.character
    return Entry(
        campaign=draft.campaign,
        user=draft.owner,
        character_id=character.pk if character else None,
        speaker=character.name if character else draft.owner.username,
        undoable=False,
    )


def _fill(entry: Entry, one: Past, campaign: Campaign) -> list[Model]:
    """Give the entry its words, and return the rows that hang from it."""
    match one:
        case Prose():
            entry.kind, entry.text = Entry.Kind.PASSAGE, one.text
        case QuietLine():
            entry.text = one.text
        case PastMove():
            entry.kind, entry.headline = Entry.Kind.MOVE, one.name
            return [one.row(entry)]
        case PastAnswer():
            entry.kind, entry.headline = Entry.Kind.ORACLE, str(one)
            is_question = one.key in campaign.game.oracles.yes_or_no.values()
            return [one.row(entry, match=is_question and oracles.is_match(one.value))]
        case PastRoll():
            roll, revisions = one.rows()
            roll.entry, roll.move = entry, one.move.row(entry) if one.move else None
            entry.kind, entry.headline = Entry.Kind.ROLL, headline_of(revisions[0])
            return [*filter(None, [roll.move]), roll, *revisions]
    return []
