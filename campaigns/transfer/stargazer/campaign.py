import re
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.actions.founding import found_campaign
from campaigns.actions.sessions import begin_session, end_session
from campaigns.models import Campaign, Entry
from campaigns.transfer.stargazer import schema, sheets, tracks, world
from campaigns.transfer.stargazer.prose import passages
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act, perform
from forge.accounts.models import User
from forge.library.models import DEFAULT_PACK


def carry_over(source: schema.Read, owner: User) -> tuple[Campaign, list[str]]:
    report = Report()
    report.note(_("Packs that it uses: %s.") % DEFAULT_PACK)
    name = report.fit(source.campaign.name, 100, otherwise=_("From Stargazer"))
    do = partial(perform, found_campaign(owner, name).pk, owner)

    loose_truths = do(partial(_create_everything, source.campaign, report))
    chapters = [(title, text) for title, text in [*loose_truths, *source.chapters] if text]
    for title, text in chapters:
        do(partial(_begin_session, report.fit(title, 200)))
        for passage in passages(text):
            do(partial(_write, passage))
    _report_journal(source, report)
    return do(_finish), report.notes


def _create_everything(source: schema.Campaign, report: Report, act: Act) -> list[tuple[str, str]]:
    crew = sheets.create_all(act, source.characters, report)
    tracks.begin_all(act, source, crew, report)
    world.chart(act, source, crew, report)
    loose_truths = world.settle_truths(act, source.truths, report)
    # In place of a sentence for each thing.
    act.entry.text, act.entry.character_id = _("Came over from Stargazer."), None
    act.entry.speaker = act.user.username
    act.forbid_undo()
    return loose_truths


def _begin_session(title: str, act: Act) -> None:
    session = begin_session(act)
    # Forge puts the number before the title, so "Session 3: The wreck" would say it twice.
    numbered = rf"^session 0*{session.number}(\s*[:.—–-]\s+|$)"
    act.change(session, title=re.sub(numbered, "", title, flags=re.IGNORECASE))
    act.forbid_undo()


def _write(text: str, act: Act) -> None:
    act.log_as(Entry.Kind.PASSAGE)
    act.tell(text)
    act.forbid_undo()


def _finish(act: Act) -> Campaign:
    end_session(act)
    act.forbid_undo()
    return act.campaign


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
