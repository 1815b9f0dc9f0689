"""One journal, as one session."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cache
from itertools import groupby

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.transfer.drafts import Draft
from campaigns.transfer.iron_vault.journal.actors import Actors
from campaigns.transfer.iron_vault.journal.placing import story_of
from campaigns.transfer.iron_vault.journal.reading import Reader
from campaigns.transfer.iron_vault.journal.wording import in_full
from campaigns.transfer.past_log import Past, PastSession, Prose, QuietLine
from campaigns.transfer.past_rolls import PastMove, PastRoll
from campaigns.world.notation import folded

LONGEST_QUIET_LINE = 400


def as_session(
    draft: Draft,
    *,
    title: str,
    day: date | None,
    text: str,
    file: str,
    crew: list[Character],
    rewrite: Callable[[str], str],
    note: Callable[[str, str], None],
) -> PastSession:
    """`rewrite` gives prose Forge's links and pictures, and `note` reports on a file."""
    actors = Actors(crew)
    reader = Reader(actors)
    story = story_of(text, reader)
    sentences = [*reader.unread, *_guesses(actors)] if crew else reader.unread
    if not crew and any(isinstance(one, PastMove | PastRoll) for one in story):
        sentences.append(_("Its rolls are kept as text, since the campaign has no character."))
        story = [Prose(in_full(o)) if isinstance(o, PastMove | PastRoll) else o for o in story]
    _find_moves(draft, story)
    joined = [Prose(rewrite(o.text)) if isinstance(o, Prose) else o for o in _joined(story)]
    for sentence in sentences:
        note(file, sentence)
    return PastSession(title, day, joined)


def _guesses(actors: Actors) -> Iterator[str]:
    if actors.strangers:
        sentence = _("No character is called %s, so their rolls went to another.")
        yield sentence % ", ".join(sorted(f"“{name[:100]}”" for name in actors.strangers)[:10])
    if actors.guessed:
        yield _("Rolls that name no character went to %s.") % ", ".join(sorted(actors.guessed))


def _find_moves(draft: Draft, story: list[Past]) -> None:
    """A move that was written by hand may have a name and no id."""
    keys = cache(lambda: {folded(move.name): move.key for move in draft.campaign.shelf.moves()})
    for one in story:
        move = one.move if isinstance(one, PastRoll) else one
        if isinstance(move, PastMove) and not move.key:
            move.key = keys().get(folded(move.name), "")


def _joined(story: list[Past]) -> Iterator[Past]:
    """Prose that nothing divides is one passage, and a character's quiet lines run together."""
    for is_prose, run in groupby(story, lambda one: isinstance(one, Prose)):
        if is_prose:
            yield Prose("\n\n".join(map(in_full, run)))
            continue
        told: list[Past] = []
        for one in run:
            last = told[-1] if told else None
            if (
                isinstance(one, QuietLine)
                and isinstance(last, QuietLine)
                and last.character == one.character
                and len(last.text) < LONGEST_QUIET_LINE
            ):
                last.text += f" {one.text}"
            else:
                told.append(one)
        yield from told
