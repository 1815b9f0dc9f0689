"""A book as Markdown. Passages are already that; every other text is escaped to stay text."""

import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import quote

from django.template.loader import render_to_string
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.journal.book.appendices import Appendices
from campaigns.journal.book.closing import what_changed
from campaigns.journal.book.contents import Book
from campaigns.journal.book.markdown_text import blocks, prose, quoted, words
from campaigns.journal.book.sentences import announcement, outcomes_taken
from campaigns.journal.book.wording import RollWording, asked, beside_the_answer
from campaigns.journal.chapters import Chapter
from campaigns.journal.stream import Item
from campaigns.models import Entry
from campaigns.pictures.names import relink
from campaigns.world.chart import Chart
from campaigns.world.models import Subject
from campaigns.world.notation import folded, replace_links
from campaigns.write_path.renaming import Linkable

FOLDER = "pictures"
# What a link to a heading can't hold, in Obsidian.
_NOT_IN_A_LINK = re.compile(r"[#|^:%\[\]\\]")


def document(book: Book) -> Iterator[str]:
    return iter(Document(book))


class Document:
    """Iterate for its text. It has then noted the files that belong beside it."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.appendices = Appendices(book)
        self.pictures: set[str] = set()
        # By file name, each map as SVG.
        self.maps: dict[str, str] = {}

    def __iter__(self) -> Iterator[str]:
        book = self.book
        yield blocks(f"# {words(book.campaign.name)}", f"*{words(book.subtitle)}*")
        if book.cast:
            names = ", ".join(words(one.name) for one in book.cast)
            yield blocks(
                _("**Cast:** %s") % names, " ".join(map(self._portrait, book.cast)).strip()
            )
        for chapter in book.chapters:
            if session := chapter.session:
                dated = f"*{date_format(session.date, 'j F Y')}*" if session.date else ""
                recap = quoted(self._prose(session.recap))
                yield blocks(f"## {words(session.heading)}", dated, recap)
            for items in book.batches(chapter):
                yield blocks(*(block for item in items for block in self._entry(item, chapter)))
        if changes := what_changed(book):
            yield blocks(f"## {_('What changed')}")
        for character, lines in changes:
            yield blocks(f"### {words(character.name)}", _listed(lines) or _("Nothing."))
        yield blocks(*self._appendices())

    def _entry(self, item: Item, chapter: Chapter) -> Iterator[str]:
        book, entry = self.book, item.entry
        speaker = words(entry.speaker)
        if entry.audience != Entry.Audience.EVERYONE:
            yield f"*{_('Private note') if entry.is_private else _('Hidden from players')}:*"
        if entry.kind == Entry.Kind.PASSAGE:
            if signed := book.signature(entry):
                yield f"**{words(signed)}**"
            yield self._prose(entry.text)
            return
        for card in item.cards:
            taken = outcomes_taken(card)
            if card.roll:
                yield from self._roll(speaker, RollWording(book.campaign, card.roll), taken)
            else:
                names = {"who": words(card.maker), "move": f"**{words(card.move)}**"}
                made = announcement(card) % names
                yield f"> {made} {words(' '.join(taken))}".rstrip()
        for rolled in item.oracle_rolls:
            answer = f"**{words(rolled.text)}** {words(beside_the_answer(rolled))}".rstrip()
            yield f"> *{words(asked(rolled))}*: {answer}"
        if book.shows_everything and entry.text:
            when = date_format(entry.created.astimezone(book.zone), "H:i T")
            line = f"{speaker}: {words(entry.text)}"
            yield f"*{when}, {line}*" if chapter.has_times else f"*{line}*"

    def _roll(self, speaker: str, wording: RollWording, taken: list[str]) -> Iterator[str]:
        twist = [_("Twist: %s.") % wording.twist] if wording.twist else []
        ticks = [sentence for _mark, sentence in wording.ticks]
        notes = words(" ".join([*wording.notes, *twist, *ticks, *taken]))
        title = words(wording.title)
        line = f"> {speaker}: **{title}**, {wording.dice}. **{wording.verdict}.** {notes}".rstrip()
        if not wording.lesson:
            yield line
            return
        yield f"### {words(wording.roll.name)}: {speaker}"
        yield self._prose(wording.lesson.reflection)
        if self.book.shows_rolls:
            yield from (line, f"*{wording.lesson_result} {wording.reward}*")
        else:
            yield f"*{wording.lesson_result}*"
        yield self._prose(wording.lesson.wrong_path)
        yield "---"

    def _appendices(self) -> Iterator[str]:
        back = self.appendices
        headings = {key: f"## {heading}" for key, heading in back.headings.items()}
        yield headings.get("truths", "")
        for truth in back.truths:
            yield f"### {words(truth.name)}"
            yield from map(self._prose, (truth.text, truth.notes, truth.detail))
        yield headings.get("maps", "")
        for chart in back.charts:
            yield from self._map(chart)
        yield headings.get("people", "")
        for person in back.people:
            yield from (f"### {words(person.name)}", _if_hidden(person), self._portrait(person))
            yield from (_listed(list(back.details(person))), self._prose(person.notes))
        yield headings.get("notebook", "")
        for page in back.pages:
            yield f"### {words(page.name)}"
            if page.is_secret:
                is_private = page.audience == Entry.Audience.WRITER
                yield f"*{_('Private page') if is_private else _('Hidden from players')}*"
            yield self._prose(page.text)
        if ledger := back.ledger:
            sums = [(_("Total"), ledger.total), (_("The ship’s upkeep"), ledger.upkeep)]
            lines = [*((line.name, line.value) for line in ledger.lines), *sums]
            yield from (headings["ledger"], _listed([(name, str(n)) for name, n in lines]))

    def _map(self, chart: Chart) -> Iterator[str]:
        name = f"map-{len(self.maps) + 1}.svg"
        self.maps[name] = render_to_string("journal/book/map.html", {"chart": chart})
        yield f"### {words(chart.sector.name)}"
        yield f"![{words(chart.sector.name)}]({FOLDER}/{name})"
        yield self._prose(chart.sector.trouble)
        for place in chart.locations:
            yield from (f"#### {words(place.name)}", _if_hidden(place))
            yield words(" · ".join(filter(None, (place.hex, place.summary))))

    def _portrait(self, of: Character | Subject) -> str:
        # After the bar is the width that Obsidian draws it at.
        return f"![{words(of.name)}|160]({self._address(of.portrait)})" if of.portrait else ""

    def _prose(self, text: str) -> str:
        return relink(prose(replace_links(text, self._link)), self._address)

    def _address(self, picture: str) -> str:
        self.pictures.add(picture)
        return f"{FOLDER}/{picture}"

    def _link(self, name: str, shown: str) -> str:
        """To its heading at the back of the book. With none there, it is plain words."""
        heading = self._headings.get(folded(name))
        return f"[{words(shown)}](#{quote(heading, safe='')})" if heading else words(shown)

    @cached_property
    def _headings(self) -> dict[str, str]:
        charts = self.appendices.charts
        subjects = [*(one for chart in charts for one in chart.locations), *self.appendices.people]
        # Of two with one name, the later wins.
        rows: list[Linkable] = [*self.appendices.pages, *(c.sector for c in charts), *subjects]
        named = [
            *((former, one.name) for one in rows for former in one.former_names),
            *((one.name, one.name) for one in rows),
        ]
        return {folded(name): " ".join(_NOT_IN_A_LINK.sub(" ", to).split()) for name, to in named}


def _listed(lines: list[tuple[str, str]]) -> str:
    return "\n".join(f"- **{words(title)}:** {words(value)}" for title, value in lines)


def _if_hidden(subject: Subject) -> str:
    return f"*{_('Hidden from players')}*" if subject.hidden else ""
