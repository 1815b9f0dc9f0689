from typing import Any

from campaigns.ledger.forms import LineForm, NewLineForm
from campaigns.ledger.models import Line, Upkeep
from campaigns.play.story.screen import StoryScreen
from campaigns.refresh_path.screens import Widget


def ledger(screen: StoryScreen) -> dict[str, Any] | None:
    """With `edit`, one of its lines, unless an ally has struck that out."""
    if screen.ledger is None:
        return None
    opened = (line for line in screen.ledger.lines if line.pk == screen.number("edit"))
    if screen.member.takes_part and (line := next(opened, None)):
        return {"line": line, "form": LineForm(line)}
    return {"form": NewLineForm(auto_id="new-line-%s")}


PANELS = {"ledger": ledger}
SUMMARY = Widget("ledger", "ledger/summary.html", {Line: (), Upkeep: ()})
