from functools import partial

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.transfer import past_log
from campaigns.transfer.drafts import Draft, Drafts
from campaigns.transfer.stargazer import packs, schema, sessions, sheets, tracks, truths, world
from campaigns.transfer.stargazer.reading import Read
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act


def carry_over(source: Read, drafts: Drafts) -> tuple[Draft, list[str]]:
    campaign, report = source.campaign, source.report
    name = report.fit(campaign.name, 100, otherwise=_("From Stargazer"))
    draft = drafts.begin(name)
    draft.perform(partial(_begin, campaign, report))

    crew = draft.perform(partial(_create_crew, campaign, report))
    tracks.begin_all(draft, campaign, crew, report)
    world.chart(draft, campaign, crew, report)
    loose_truths = draft.quietly(lambda act: truths.settle(act, campaign.truths, report))
    if any(chapter.parts for chapter in source.chapters):
        report.note(_("Each journal entry is a session."))
    chapters = [chapter for chapter in (loose_truths, *source.chapters) if chapter.parts]
    past_log.store(draft, (sessions.as_session(draft, one, crew, report) for one in chapters))
    return draft, report.notes


def _begin(source: schema.Campaign, report: Report, act: Act) -> None:
    packs.take(act, [card for sheet in source.characters for card in sheet.assets], report)
    act.tell(_("Began “%s”.") % act.campaign.name)


def _create_crew(source: schema.Campaign, report: Report, act: Act) -> list[Character]:
    crew = sheets.create_all(act, source.characters, report)
    # In place of a sentence for each thing.
    act.entry.text, act.entry.character_id = _("Came over from Stargazer."), None
    act.entry.speaker = act.user.username
    return crew
