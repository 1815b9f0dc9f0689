"""A story from another tool, written into a draft's log in bulk. It changes no sheet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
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

# Of however many sessions: a transaction for each would double an import's time.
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


@dataclass
class PastSession:
    """Each move and roll in its story needs its character."""

    title: str
    day: date | None
    story: list[Past]


@dataclass
class _Opening(QuietLine):
    session: Session = field(kw_only=True)


def store(draft: Draft, sessions: Iterable[PastSession]) -> None:
    """As the next sessions, which are over. Abilities don't hear of them, so none is renewed."""
    latest = latest_session(draft.campaign)
    left = _entry_by_entry(draft.campaign, sessions, latest.number + 1 if latest else 1)
    while batch := list(islice(left, ENTRIES_A_STEP)):
        _store_in_one_step(draft, batch)


def _store_in_one_step(draft: Draft, batch: list[Past]) -> None:
    rows: dict[type[Model], list[Model]] = defaultdict(list)
    entries = [_entry(draft, one) for one in batch]
    for one, entry in zip(batch, entries, strict=True):
        for row in _fill(entry, one, draft.campaign):
            rows[type(row)].append(row)
    with draft.step():
        campaign = Campaign.objects.filter(pk=draft.campaign.pk)
        latest = campaign.values_list("revision", flat=True).get()
        for revision, (one, entry) in enumerate(zip(batch, entries, strict=True), latest + 1):
            entry.position = entry.revision = revision
            if isinstance(one, _Opening):
                one.session.begins = revision
                rows[Session].append(one.session)
        campaign.update(revision=latest + len(entries))
        draft.campaign.sessions.filter(ended=False).update(ended=True)
        Entry.objects.bulk_create(entries)
        for model in (Session, MoveMade, Roll, RollRevision, OracleRoll):
            model._default_manager.bulk_create(rows[model])  # type: ignore[arg-type]


def _entry_by_entry(
    campaign: Campaign, sessions: Iterable[PastSession], first: int
) -> Iterator[Past]:
    for number, past in enumerate(sessions, first):
        yield _opening(campaign, past, number)
        for one in past.story:
            if isinstance(one, Prose):
                yield from (Prose(piece.strip()) for piece in pieces(one.text, LONGEST_TEXT))
            else:
                yield one


def _opening(campaign: Campaign, past: PastSession, number: int) -> _Opening:
    # Forge puts the number before the title, so "Session 3: The wreck" would say it twice.
    title = re.sub(rf"(?i)^session 0*{number}(\s*[:.—–-]\s+|$)", "", past.title)[:200]
    session = Session(
        campaign=campaign, number=number, title=title, date=past.day, ended=True, imported=True
    )
    return _Opening(_("%s begins.") % session, session=session)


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
