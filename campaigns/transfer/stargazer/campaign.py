import re
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.actions.sessions import begin_session, end_session
from campaigns.characters.models import Character
from campaigns.models import Entry
from campaigns.transfer.drafts import Draft, Drafts
from campaigns.transfer.stargazer import schema, sheets, tracks, world
from campaigns.transfer.stargazer.prose import passages
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act
from forge.library.models import DEFAULT_PACK


def carry_over(source: schema.Read, drafts: Drafts) -> tuple[Draft, list[str]]:
    report = Report()
    report.note(_("Packs that it uses: %s.") % DEFAULT_PACK)
    name = report.fit(source.campaign.name, 100, otherwise=_("From Stargazer"))
    draft = drafts.begin(name)
    draft.perform(lambda act: act.tell(_("Began “%s”.") % name))

    crew = draft.perform(partial(_create_crew, source.campaign, report))
    tracks.begin_all(draft, source.campaign, crew, report)
    world.chart(draft, source.campaign, crew, report)
    truths = source.campaign.truths
    loose_truths = draft.quietly(lambda act: world.settle_truths(act, truths, report))
    chapters = [(title, text) for title, text in [*loose_truths, *source.chapters] if text]
    for title, text in chapters:
        draft.perform(partial(_begin_session, report.fit(title, 200)))
        for passage in passages(text):
            draft.perform(partial(_write, passage))
    _report_journal(source, report)
    draft.perform(end_session)
    return draft, report.notes


def _create_crew(source: schema.Campaign, report: Report, act: Act) -> list[Character]:
    crew = sheets.create_all(act, source.characters, report)
    # In place of a sentence for each thing.
    act.entry.text, act.entry.character_id = _("Came over from Stargazer."), None
    act.entry.speaker = act.user.username
    return crew


def _begin_session(title: str, act: Act) -> None:
    session = begin_session(act)
    # Forge puts the number before the title, so "Session 3: The wreck" would say it twice.
    numbered = rf"^session 0*{session.number}(\s*[:.—–-]\s+|$)"
    act.change(session, title=re.sub(numbered, "", title, flags=re.IGNORECASE))


def _write(text: str, act: Act) -> None:
    act.log_as(Entry.Kind.PASSAGE)
    act.tell(text)


def _report_journal(source: schema.Read, report: Report) -> None:
    if any(text for _title, text in source.chapters):
        report.note(
            _(
                "Each journal entry is a session, dated today. Its rolls are text, and count "
                "towards no statistics or failure track."
            )
        )
        report.note(_("Not carried over: the journal’s pins, colours and underlining."))
    if empty := [title for title, text in source.chapters if title and not text]:
        report.note(_("Not carried over: journal entries with no text (%s).") % ", ".join(empty))
    if source.images:
        sentence = ngettext(
            "Not carried over: %d image in the journal.",
            "Not carried over: %d images in the journal.",
            source.images,
        )
        report.note(sentence % source.images)
