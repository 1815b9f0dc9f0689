"""From the file to campaigns that are ready to store. That is slow, and needs no database."""

import re
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns.transfer.document import decode
from campaigns.transfer.stargazer import fields, journal, schema
from campaigns.transfer.stargazer.prose import without_images
from campaigns.transfer.stargazer.report import Report
from forge.hosting.uploads import MB
from forge.rules.refusal import Refusal

LONGEST_JOURNAL = 20 * MB
MOST_CAMPAIGNS = 100
MOST_NOTES = 20_000
# Each hex that was ever clicked on is one.
MOST_OBJECTS = 200_000

# A NUL comes with text pasted from a PDF, and half a pair with an emoji that was cut. A backslash
# and a whole pair are matched only to be passed over.
_ESCAPE = re.compile(
    rb"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(?P<unstorable>u0000|ud[89a-f]\w\w))", re.IGNORECASE
)


@dataclass(frozen=True)
class Read:
    campaign: schema.Campaign
    # Oldest first.
    chapters: list[journal.Chapter]
    report: Report


def read(data: bytes) -> list[Read]:
    if data.count(b"{") > MOST_OBJECTS:
        raise fields.too_many_things()
    items = decode(_ESCAPE.sub(_mended, data), list[Any], "Stargazer")
    _check_kind(items)
    reports = [Report() for _item in items]
    campaigns = [
        fields.read_as(schema.Campaign, item, fields.Where(keys=(_("campaign %d") % n,)), report)
        for n, (item, report) in enumerate(zip(items, reports, strict=True), 1)
    ]
    _check_size(campaigns)
    return [
        Read(campaign, [journal.read(entry, report) for entry in campaign.journal[::-1]], report)
        for campaign, report in zip(campaigns, reports, strict=True)
    ]


def _mended(escape: re.Match[bytes]) -> bytes:
    return fields.DAMAGED.encode() if escape["unstorable"] else escape[0]


def _check_kind(items: list[Any]) -> None:
    keys = {key for item in items[:MOST_CAMPAIGNS] if isinstance(item, dict) for key in item}
    if "Table" in keys:
        raise Refusal(_("These are Stargazer’s custom oracles. Upload them on the Oracles page."))
    if not keys & {"character", "progressTracks"}:
        raise Refusal(_("The file is not a campaign exported from Forge or from Stargazer."))
    if len(items) > MOST_CAMPAIGNS:
        raise Refusal(_("The file has over %d campaigns.") % MOST_CAMPAIGNS)
    for number, item in enumerate(items, 1):
        if not isinstance(item, dict):
            sentence = _("The file is damaged: campaign %d is missing from it. Export it again.")
            raise Refusal(sentence % number)


def _check_size(campaigns: list[schema.Campaign]) -> None:
    entries = [entry.content for campaign in campaigns for entry in campaign.journal]
    texts = [without_images(markup) for markup in entries]
    pictures = sum(images for _text, images in texts)
    if pictures + sum(campaign.size for campaign in campaigns) > schema.MOST_THINGS:
        raise fields.too_many_things()
    if sum(len(text) for text, _images in texts) > LONGEST_JOURNAL:
        raise Refusal(_("The journal has over %d MB of text.") % (LONGEST_JOURNAL // MB))
    if sum(text.count(journal.NOTE_BEGINS) for text, _images in texts) > MOST_NOTES:
        raise Refusal(_("The journal has over %d rolls and marks of progress.") % MOST_NOTES)
