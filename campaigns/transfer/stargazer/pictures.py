"""Stargazer keeps a picture inside the export, as a `data:` address."""

import base64
import re
from io import BytesIO

from django.utils.translation import gettext as _

from campaigns.pictures import actions, reading
from campaigns.transfer.drafts import Draft
from campaigns.transfer.stargazer.report import Report
from forge.rules.refusal import Refusal


def keep(draft: Draft, address: str, inside: str, report: Report) -> str:
    """Returns its name. One that can't be kept has none, and is reported."""
    try:
        prepared = reading.prepare(BytesIO(_bytes_at(address)))
        with draft.step():
            return actions.store(draft.campaign.pk, prepared, draft.owner)
    except Refusal as refusal:
        sentence = _("Not carried over: a picture in “%(name)s”. %(why)s")
        report.note(sentence % {"name": inside[:200] or _("Unnamed"), "why": refusal})
        return ""


def _bytes_at(address: str) -> bytes:
    start = re.match(r"data:[^,]{0,200};base64,", address)
    if not start:
        raise Refusal(_("The file has only its address."))
    try:
        return base64.b64decode(address[start.end() :])
    except ValueError:
        raise Refusal(_("That picture is damaged or cut short. Save it again.")) from None
