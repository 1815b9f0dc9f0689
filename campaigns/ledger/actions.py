"""Keeping the ledger. No action reads its total, so allies can each undo their own lines."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.ledger.models import HIGHEST_VALUE, Ledger, Line, Upkeep
from campaigns.write_path.act import Act
from forge.rules.refusal import Refusal

MOST_LINES = 200


def add_line(act: Act, *, name: str, value: int) -> Line:
    _require_a_ledger(act)
    if act.campaign.ledger_lines.count() >= MOST_LINES:
        raise Refusal(_("A ledger holds %d lines at most.") % MOST_LINES)
    act.tell(_("Ledger: added “%(name)s”, worth %(value)d.") % {"name": name, "value": value})
    return act.create(Line(campaign=act.campaign, name=name, value=value))


def step_line(act: Act, line: Line, by: int) -> None:
    edit_line(act, line, {"value": _within_limits(line.value + by)})


def edit_line(act: Act, line: Line, edits: dict[str, Any]) -> None:
    name, value = line.name, line.value
    act.change(line, **edits)
    if line.name != name:
        act.tell(_("Ledger: “%(old)s” is now “%(name)s”.") % {"old": name, "name": line.name})
    if line.value != value:
        words = {"name": line.name, "before": value, "after": line.value}
        act.tell(_("Ledger: “%(name)s” %(before)d → %(after)d.") % words)


def remove_line(act: Act, line: Line) -> None:
    words = {"name": line.name, "value": line.value}
    act.tell(_("Ledger: struck out “%(name)s”, worth %(value)d.") % words)
    act.delete(line)


def step_upkeep(act: Act, by: int) -> None:
    _require_a_ledger(act)
    upkeep = Upkeep.objects.filter(campaign=act.campaign).first()
    before = upkeep.value if upkeep else 0
    after = _within_limits(before + by)
    if after == before:
        return
    if upkeep:
        act.change(upkeep, value=after)
    else:
        act.create(Upkeep(campaign=act.campaign, value=after))
    act.tell(_("Upkeep %(before)d → %(after)d.") % {"before": before, "after": after})


def pay_upkeep(act: Act, line: Line) -> None:
    upkeep = Ledger(act.campaign).upkeep
    if not upkeep:
        raise Refusal(_("There is no upkeep to pay."))
    if line.value < upkeep:
        words = {"name": line.name, "value": line.value, "upkeep": upkeep}
        raise Refusal(_("“%(name)s” is worth %(value)d, and the upkeep is %(upkeep)d.") % words)
    act.tell(_("Paid an upkeep of %d.") % upkeep)
    step_line(act, line, -upkeep)


def _within_limits(value: int) -> int:
    return max(0, min(HIGHEST_VALUE, value))


def _require_a_ledger(act: Act) -> None:
    if not act.campaign.game.keeps_a_ledger:
        raise Refusal(_("This game keeps no ledger."))
