"""Each journal entry, as a session of the log."""

from collections.abc import Iterator
from itertools import groupby
from urllib.parse import quote

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.pictures import names
from campaigns.transfer import past_log
from campaigns.transfer.dates import dated, undated
from campaigns.transfer.drafts import Draft
from campaigns.transfer.past_rolls import PastRoll
from campaigns.transfer.stargazer import notes, pictures
from campaigns.transfer.stargazer.journal import Chapter, Note, Picture
from campaigns.transfer.stargazer.report import Report
from forge.library.markdown import escape


def as_session(
    draft: Draft, chapter: Chapter, crew: list[Character], report: Report
) -> past_log.PastSession:
    story = list(_story(draft, chapter, crew[0] if crew else None, report))
    day, title = dated(chapter.title)
    session = past_log.PastSession(report.fit(title, 200), day, story)
    if day is None:
        report.note(undated())
    if any(isinstance(one, PastRoll) for one in story):
        report.note(
            _(
                "The journal’s rolls count in Your luck, and mark no failure track. Stargazer "
                "didn’t keep their moves, or which stat was rolled."
            )
        )
        if len(crew) > 1:
            report.note(_("The journal doesn’t say who rolled, so every roll is %s’s.") % crew[0])
    return session


def _story(
    draft: Draft, chapter: Chapter, roller: Character | None, report: Report
) -> Iterator[past_log.Past]:
    for are_notes, run in groupby(chapter.parts, key=lambda part: isinstance(part, Note)):
        if are_notes:
            yield from (notes.as_past(one.words, roller) for one in run if isinstance(one, Note))
            continue
        texts = (
            _picture(draft, part, chapter.title, report) if isinstance(part, Picture) else str(part)
            for part in run
        )
        yield past_log.Prose("\n\n".join(filter(None, texts)))


def _picture(draft: Draft, picture: Picture, title: str, report: Report) -> str:
    if picture.address.startswith(("https://", "http://")):
        report.note(_("Pictures that are on other sites are now links to them."))
        address = quote(picture.address, safe="%/:?#&=+,;@~")
        return f"[{escape(picture.alt or _('Picture'))}]({address})"
    name = pictures.keep(draft, picture.address, title, report)
    return names.as_markdown(name, picture.alt) if name else escape(picture.alt)
