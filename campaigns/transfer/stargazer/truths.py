from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.transfer.stargazer.journal import Chapter
from campaigns.transfer.stargazer.prose import squashed
from campaigns.transfer.stargazer.report import Report
from campaigns.world.models import SettledTruth
from campaigns.write_path.act import Act
from forge.library.markdown import escape

SHORT_NAMES = {"ai": "artificialintelligence", "communication": "communicationanddata"}


def settle(act: Act, truths: dict[str, str], report: Report) -> Chapter:
    """Returns those that the rulebook has no place for, as a chapter for the log."""
    loose = Chapter(_("Truths"), [])
    printed = {squashed(one.name): one for one in act.campaign.shelf.truths()} if truths else {}
    for name, text in sorted(truths.items()):
        if truth := printed.pop(SHORT_NAMES.get(squashed(name), squashed(name)), None):
            act.create(
                SettledTruth(campaign=act.campaign, key=truth.key, name=truth.name, text=text)
            )
        else:
            loose.parts.append(f"**{escape(capfirst(name[:100]))}:** {escape(text)}")
            report.note(_("Truths that match none in the rulebook are at the start of the log."))
    return loose
