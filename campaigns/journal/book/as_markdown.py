"""A book as Markdown. Passages are already that; every other text is escaped to stay text."""

import re
from collections.abc import Iterator

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from campaigns.journal.book.closing import what_changed
from campaigns.journal.book.contents import Book
from campaigns.journal.book.wording import RollWording, asked, beside_the_answer, outcomes_taken
from campaigns.journal.stream import Item
from campaigns.models import Entry

_MARKUP = re.compile(r"[\\`*_\[\]<#|~]|&(?=#?\w+;)")
_OPENS_HTML_OR_IMAGE = re.compile(r"(\\.)|<|!(?=\[)", re.DOTALL)
# Other readers of Markdown obey HTML, which Forge shows as it was typed.
_elsewhere = MarkdownIt("commonmark")


def document(book: Book) -> Iterator[str]:
    yield _blocks(f"# {words(book.campaign.name)}", f"*{words(book.subtitle)}*")
    if book.cast:
        yield _blocks(_("**Cast:** %s") % ", ".join(words(one.name) for one in book.cast))
    for chapter in book.chapters:
        if session := chapter.session:
            dated = f"*{date_format(session.date, 'j F Y')}*"
            yield _blocks(f"## {words(session.heading)}", dated, _quoted(prose(session.recap)))
        for items in book.batches(chapter):
            yield _blocks(*(block for item in items for block in _entry(book, item)))
    if changes := what_changed(book):
        yield _blocks(f"## {_('What changed')}")
    for character, lines in changes:
        listed = "\n".join(f"- **{words(title)}:** {words(value)}" for title, value in lines)
        yield _blocks(f"### {words(character.name)}", listed or _("Nothing."))


def words(text: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))


def prose(text: str) -> str:
    """As typed, unless it would run as HTML, fetch an image, or swallow what follows it."""
    if not any(mark in text for mark in ("<", "![", "```", "~~~")):
        return text
    tokens = _elsewhere.parse(text)
    kinds = {one.type for token in tokens for one in (token, *(token.children or ()))}
    if kinds & {"html_block", "html_inline", "image"}:
        text = _OPENS_HTML_OR_IMAGE.sub(lambda found: found[1] or f"\\{found[0]}", text)
    last = _elsewhere.parse(f"{text}\n\n.")[-1]
    return f"{text}\n{last.markup}" if last.type == "fence" else text


def _entry(book: Book, item: Item) -> Iterator[str]:
    entry = item.entry
    speaker = words(entry.speaker)
    if entry.audience != Entry.Audience.EVERYONE:
        yield f"*{_('Private note') if entry.is_private else _('Hidden from players')}:*"
    if entry.kind == Entry.Kind.PASSAGE:
        if signed := book.signature(entry):
            yield f"**{words(signed)}**"
        yield prose(entry.text)
        return
    for card in item.cards:
        taken = [f"{label.rstrip('.')}." for label in outcomes_taken(card)]
        if card.roll:
            yield from _roll(book, speaker, RollWording(book.campaign, card.roll), taken)
        else:
            yield f"> {speaker}: **{words(card.move)}**. {words(' '.join(taken))}".rstrip()
    for rolled in item.oracle_rolls:
        answer = f"**{words(rolled.text)}** {words(beside_the_answer(rolled))}".rstrip()
        yield f"> *{words(asked(rolled))}*: {answer}"
    if book.shows_everything and entry.text:
        when = date_format(entry.created.astimezone(book.zone), "H:i T")
        yield f"*{when}, {speaker}: {words(entry.text)}*"


def _roll(book: Book, speaker: str, wording: RollWording, taken: list[str]) -> Iterator[str]:
    twist = [_("Twist: %s.") % wording.twist] if wording.twist else []
    ticks = [sentence for _mark, sentence in wording.ticks]
    notes = words(" ".join([*wording.notes, *twist, *ticks, *taken]))
    title = words(wording.title)
    line = f"> {speaker}: **{title}**, {wording.dice}. **{wording.verdict}.** {notes}".rstrip()
    if not wording.lesson:
        yield line
        return
    yield f"### {words(wording.roll.name)}: {speaker}"
    yield prose(wording.lesson.reflection)
    if book.shows_rolls:
        yield line
    yield (
        f"*{wording.lesson_result} {wording.reward}*"
        if book.shows_rolls
        else f"*{wording.lesson_result}*"
    )
    yield prose(wording.lesson.wrong_path)
    yield "---"


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.split("\n")) if text else ""


def _blocks(*blocks: str) -> str:
    return "".join(f"{block}\n\n" for block in blocks if block)
