"""What is the same for an ability whenever it joins a roll: its price, its limit and its record."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import switch_control
from campaigns.characters.models import HeldAsset
from campaigns.moves.abilities import wording
from campaigns.moves.boosts import Boost
from campaigns.moves.held_clauses import HeldClause
from campaigns.moves.outcomes.handlers import handler_of
from campaigns.moves.outcomes.situation import Target
from campaigns.moves.outcomes.step import Step
from campaigns.moves.outcomes.taking import carry_out
from campaigns.write_path.act import Act
from forge.rules.abilities import Gift
from forge.rules.abilities.clauses import Clause, Use, used_box
from forge.rules.moves.effects import Effect


def why_out_of_use(one: HeldClause[Clause]) -> str:
    box = None if one.clause.even_broken else one.held.out_of_use
    return capfirst(box.label) if box else ""


def why_barred(one: HeldClause[Use], target: Target) -> str:
    use = one.clause
    used = one.held.control(used_box(one.position)) if use.once else None
    if used and used.value:
        return capfirst(used.label)
    if not target.circumstances.hold(use.needs):
        return _("Only %s.") % wording.conditions(use.needs)
    prices = (handler_of(effect, target).why_unaffordable() for effect in use.at_once)
    return why_out_of_use(one) or next(filter(None, prices), "")


def record_of(one: HeldClause[Use], target: Target, *, adds: int = 0, note: str = "") -> Boost:
    """Worded before its price is paid, since that may change what it is worth."""
    return Boost(
        one.name,
        Gift(adds=adds),
        use=one.id,
        note=note or wording.summary(one.clause, target),
        skipped=tuple(wording.skipped(one.clause, target)),
    )


def pay(act: Act, one: HeldClause[Use], target: Target) -> Step:
    if one.clause.once:
        switch_control(act, one.held, used_box(one.position), on=True)
    return apply_for(act, one.held, target, one.clause.at_once)


def apply_for(act: Act, held: HeldAsset, target: Target, effects: Sequence[Effect]) -> Step:
    """The log says which asset did it."""
    so_far = act.entry.text
    step = carry_out(act, target, effects)
    told = act.entry.text.removeprefix(so_far).strip()
    if told and not told.startswith(held.title):
        act.entry.text = f"{so_far} {held.title}: {told}".strip()
    return step
