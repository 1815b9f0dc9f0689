"""Makes a campaign of what was found, and says how that went."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from itertools import count

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.actions.sessions import end_session
from campaigns.characters.models import Character
from campaigns.transfer import past_log
from campaigns.transfer.dates import dated, undated
from campaigns.transfer.drafts import Draft, Drafts
from campaigns.transfer.iron_vault import journal, oracles, packs, sheets, tracks, world
from campaigns.transfer.iron_vault.assets import Dealer
from campaigns.transfer.iron_vault.finding import Found
from campaigns.transfer.iron_vault.moving import Moving
from campaigns.transfer.iron_vault.names import Names
from campaigns.transfer.iron_vault.notes import Note
from campaigns.transfer.iron_vault.prose import Prose
from campaigns.transfer.iron_vault.report import Report
from campaigns.world.words import kind_name

# More files of one folder than this share a line of the report.
MOST_NAMED = 5
# Properties that date a journal. A date in its name is trusted less than the first kind.
PLAYED = ("played", "session-date", "session_date", "session date", "date")
CREATED = ("created", "date-created", "date_created", "date created", "creation date")
# As in "03 - The wreck". Forge numbers sessions itself.
_ITS_PLACE = re.compile(r"\A[0-9]{1,3}\s*[-–—.:)]\s+(?=\S)")


def _unwatched(done: int, total: int) -> None:
    pass


def carry_over(
    found: Found, drafts: Drafts, progress: Callable[[int, int], None] = _unwatched
) -> tuple[Draft, list[str]]:
    """`progress` is told how many notes are done, and how many there are."""
    held, report, done = found.contents, Report(), count(1)
    name = report.fit(found.key, found.name, 100)
    draft = drafts.begin(name, found.game)
    draft.perform(lambda act: act.tell(_("Began “%s”, brought over from Iron Vault.") % name))
    packs.switch_on(draft, found.playset)
    _report_guesses(found, report)

    prose = Prose(draft, found.vault, found.folder, Names(held, report), report)
    moving = Moving(draft, prose, lambda: progress(next(done), len(found.notes)))
    oracles.add_all(moving, held.oracles)
    dealer = Dealer(moving)
    dealer.write_own(held.assets)
    crew = sheets.create_all(moving, held, dealer)
    begun = tracks.add_all(moving, held.tracks, held.clocks, crew)
    world.settle_truths(moving, held.truths, held.also_truths)
    world.add_subjects(moving, held.subjects, begun)
    world.add_pages(moving, held.pages)
    moving.store(moving.pages)
    past_log.store(draft, _sessions(moving, found, list(crew.values())))
    draft.perform(end_session)
    _report_left_behind(found, prose)
    return draft, report.lines


def _sessions(
    moving: Moving, found: Found, crew: list[Character]
) -> Iterator[past_log.PastSession]:
    for note in moving.each(found.contents.journals):
        day, title, used = _day_played(note)
        if day is None:
            moving.report.say(undated())
        yield journal.as_session(
            moving.draft,
            title=moving.report.fit(note.path, _ITS_PLACE.sub("", title), 200),
            day=day,
            text=note.with_properties(used),
            file=note.path,
            crew=crew,
            rewrite=partial(moving.prose.rewrite, note),
            note=moving.report.note,
        )


def _day_played(note: Note) -> tuple[date | None, str, list[str]]:
    """Also its title without that, and the property that says no more, if one does."""
    in_title, title = dated(note.title)
    for key in PLAYED if in_title else (*PLAYED, *CREATED):
        day, rest = dated(note.text(key))
        if day:
            return day, title if day == in_title else note.title, [] if rest else [key]
    return in_title, title, []


def _report_guesses(found: Found, report: Report) -> None:
    report.say(_("Packs that it uses: %s.") % ", ".join(map(packs.title_of, found.packs)))
    if found.missing:
        report.say(
            _(
                "Not on this site: %s. Their moves and tables are missing until the site’s owner "
                "adds them, and you switch them on in the campaign’s Settings."
            )
            % ", ".join(map(packs.title_of, found.missing))
        )
    if found.playset.is_guessed:
        sentence = _("The vault doesn’t say which game this is. From its notes, Forge took %s.")
        report.say(sentence % found.game.name)
    if found.playset.has_unknown_tags:
        sentence = _("Forge can’t pick assets by their tags, so you may have more to choose from.")
        report.note(found.key, sentence)
    held = found.contents
    for note in found.notes:
        if note.problem:
            report.note(note.path, note.problem)
    sessions = set(held.journals)
    for note in held.guessed:
        if note in sessions:
            report.note(note.path, _("It has rolls in it, so it is a session."))
        elif kind := held.subjects.get(note):
            sentence = _("From the oracles rolled in it, it is in the world as: %s.")
            report.note(note.path, sentence % kind_name(found.game.world, kind).lower())
    for note in held.truths:
        if found.vault.campaigns and found.vault.home_of(note.path) is None:
            sentence = _("It is outside the campaign’s folder, and was taken for its truths.")
            report.note(note.path, sentence)


def _report_left_behind(found: Found, prose: Prose) -> None:
    vault = found.vault
    unlinked = (note.path for note in found.left_behind)
    _report_files(prose.report, unlinked, _("outside the campaign’s folder, and not linked to"))
    home = found.folder if vault.campaigns else None
    unused = (
        path
        for path in vault.paths
        if path not in vault.notes and path not in prose.files_used and vault.home_of(path) == home
    )
    _report_files(prose.report, unused, _("not shown in any note"))


def _report_files(report: Report, paths: Iterable[str], reason: str) -> None:
    by_folder = defaultdict(list)
    for path in paths:
        by_folder[path.rpartition("/")[0]].append(path)
    for folder, files in by_folder.items():
        if len(files) > MOST_NAMED:
            sentence = ngettext(
                "Not carried over: %(count)d file, %(reason)s.",
                "Not carried over: %(count)d files, %(reason)s.",
                len(files),
            )
            report.note(f"{folder}/", sentence % {"count": len(files), "reason": reason})
        else:
            for path in files:
                report.note(path, _("Not carried over: it is %s.") % reason)
