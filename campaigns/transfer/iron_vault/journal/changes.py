"""A change to a meter, a track or the like, as a quiet line. The sheet already shows it."""

from collections.abc import Callable

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.transfer.iron_vault.journal.values import Values
from forge.rules.tracks import TICKS_PER_BOX


def _from_to(name: str, before: object, after: object) -> str:
    return f"{capfirst(name)} {before} → {after}"


def _meter(values: Values) -> str:
    return _from_to(values.words("name", 0), values.number("from", 1), values.number("to", 2))


def _experience(values: Values) -> str:
    return _from_to(_("Experience"), values.number("from", 0), values.number("to", 1))


def _ticks(values: Values, end: str) -> int:
    if (ticks := values.number_if_given(end)) is not None:
        return ticks
    boxes, ticks = (values.number_if_given(f"{end}-{part}") or 0 for part in ("boxes", "ticks"))
    return boxes * TICKS_PER_BOX + ticks


def _progress(values: Values) -> str:
    steps = values.number_if_given("steps")
    times = 1 if steps is None else steps
    sentence = ngettext(
        "Marked progress on “%(name)s”, from %(ticks)d ticks",
        "Marked progress %(times)d times on “%(name)s”, from %(ticks)d ticks",
        times,
    )
    name = values.words("name", 0)
    return sentence % {"name": name, "times": times, "ticks": _ticks(values, "from")}


def _track(values: Values) -> str:
    name = values.words("name", 0)
    if status := values.words("status"):
        return _("The track “%(name)s” is %(status)s") % {"name": name, "status": status}
    words = {"name": name, "from": _ticks(values, "from"), "to": _ticks(values, "to")}
    return _("“%(name)s” %(from)d → %(to)d ticks") % words


def _clock(values: Values) -> str:
    name = values.words("name", 0)
    if status := values.words("status"):
        return _("The clock “%(name)s” is %(status)s") % {"name": name, "status": status}
    change = _from_to(_("The clock “%s”") % name, values.number("from", 1), values.number("to", 2))
    segments = values.number_if_given("out-of", 3)
    return _("%(change)s of %(all)d") % {"change": change, "all": segments} if segments else change


def _asset(values: Values) -> str:
    change = f"{values.words('name', 0)}: {values.words('status', 1)}"
    ability = values.number_if_given("ability", 2)
    return _("%(change)s, ability %(n)d") % {"change": change, "n": ability} if ability else change


def _impact(values: Values) -> str:
    is_marked = (values.text("marked") or values.text("status", 1)) in ("true", "marked")
    return (_("Marked %s") if is_marked else _("Cleared %s")) % values.words("name", 0)


def _position(values: Values) -> str:
    ends = (values.words("from", 0), values.words("to", 1))
    before, after = (end.replace("-", " ") or _("out of combat") for end in ends)
    return _from_to(f"{values.words('label') or values.node.name}:", before, after)


def _dice(values: Values) -> str:
    dice = values.words("expr", 0) or values.words("reason")
    return _("Rolled %(dice)s: %(result)d") % {"dice": dice, "result": values.number("result", 1)}


# By the mechanic's name.
CHANGES: dict[str, Callable[[Values], str]] = {
    "meter": _meter,
    "xp": _experience,
    "progress": _progress,
    "track": _track,
    "clock": _clock,
    "asset": _asset,
    "impact": _impact,
    "initiative": _position,
    "position": _position,
    "die-roll": _dice,
    "dice-expr": _dice,
}
