"""Iron Vault keeps only a bonds track's ticks. Players write down the names where they like."""

import re
from collections.abc import Iterable, Iterator
from itertools import count, islice

from django.utils.translation import gettext as _

from campaigns.characters.models import Bond, Character
from campaigns.transfer.iron_vault import links
from campaigns.transfer.iron_vault.notes import Note, words_in
from campaigns.transfer.iron_vault.report import Report
from campaigns.transfer.iron_vault.sorting import Contents
from forge.library.markdown import plain

BOND = {"bond", "bonds", "bonded"}
LONGEST_NAME = 100

_HEADING = re.compile(r"#{1,6} +(.*)|\*\*([^*]+)\*\*:?")
# One with an empty box is a bond that is still to be made.
_ITEM = re.compile(r"(?:[-+*]|[0-9]{1,3}[.)]) ++(?!\[ \])(?:\[.\] )?(.+)")
# What follows a name, as in "Odo, the smith" or "Odo (my brother)".
_REMARK = re.compile(r"[:,;(—]| [-–] ")


def named(
    character: Character, ticks: int, sheet: Note, held: Contents, report: Report
) -> list[Bond]:
    """A line for each tick, so that clearing one bond leaves the rest."""
    found: dict[str, str] = {}
    for written in _written(sheet, character.name, held):
        if name := _name_in(written):
            found.setdefault(name.casefold(), name)
    names, spare = list(found.values())[:ticks], list(found.values())[ticks:]
    if names:
        report.note(sheet.path, _("From your notes, its bonds are: %s.") % ", ".join(names))
    if spare:
        sentence = _("Its bonds track has no tick for %s. If that is a bond, mark it on the sheet.")
        report.note(sheet.path, sentence % ", ".join(spare[:10]))
    if unnamed := ticks - len(names):
        sentence = _("The vault doesn’t name %d of its bonds. You can rename them on the sheet.")
        report.note(sheet.path, sentence % unnamed)
        numbered = (_("Earlier bond %d") % n for n in count(1))
        names += islice((one for one in numbered if one.casefold() not in found), unnamed)
    return [Bond(character=character, name=name) for name in names]


def _written(sheet: Note, name: str, held: Contents) -> Iterator[str]:
    for value in sheet.listed("bonds"):
        listed = [link.written for link in links.links_in(value)]
        is_one_line = not isinstance(sheet.properties["bonds"], list)
        yield from (listed or value.split(",")) if is_one_line else [value]
    yield from _items(sheet.body.split("\n"), are_bonds=False)
    # With allies, only a note that names the character says whose bonds they are.
    is_alone, theirs = len(held.characters) == 1, {*words_in(name), "s"}
    for note in held.pages:
        words = set(words_in(note.title)) - {"my", "our"}
        if "bonds" in words and words - BOND <= theirs and (is_alone or words - BOND):
            yield from _items(note.body.split("\n"), are_bonds=True)
    if is_alone:
        yield from (note.title for note in held.subjects if _is_marked(note))


def _items(lines: Iterable[str], *, are_bonds: bool) -> Iterator[str]:
    """Those of a whole note of bonds, or else those under a heading for them."""
    is_under = False
    for line in lines:
        if heading := _HEADING.fullmatch(line.rstrip()):
            is_under = words_in(heading[1] or heading[2] or "")[-1:] == ["bonds"]
        elif (are_bonds or is_under) and (item := _ITEM.match(line)):
            yield item[1]


def _is_marked(note: Note) -> bool:
    is_ticked = any(note.properties.get(key) is True for key in BOND)
    return is_ticked or bool(BOND & note.tags)


def _name_in(written: str) -> str:
    written = written[:1000].strip()
    first = next(iter(links.links_in(written)), None)
    if first and written.lstrip("*_").startswith(first.written):
        return first.shown[:LONGEST_NAME]
    name = _REMARK.split(plain(links.without_links(written)))[0].strip()[:LONGEST_NAME]
    return "" if name.isdigit() else name
