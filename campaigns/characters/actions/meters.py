"""Momentum, condition meters and impacts."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.characters.actions.reminders import forget_the_fight
from campaigns.characters.limits import over_max_momentum
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.characters.words import impact_name, name_of
from campaigns.vocabulary import signed
from campaigns.write_path.act import Act
from campaigns.write_path.events import announce
from campaigns.write_path.reads import unrecorded
from forge.rules.abilities.clauses import Event
from forge.rules.characters import FULL_METER, Impact, Meter
from forge.rules.refusal import Refusal

MOST_IMPACTS = 20


def step_momentum(act: Act, character: Character, by: int) -> None:
    _set_momentum(act, character, _within_limits(character, character.momentum + by))


def reset_momentum(act: Act, character: Character) -> None:
    _set_momentum(act, character, Sheet(character).limits.reset)


def hold_momentum(act: Act) -> None:
    """Pull momentum down to a new max. An impact can be shared, so this looks at every ally."""
    with unrecorded():
        over = over_max_momentum(act.campaign)
    for character in over:
        _set_momentum(act, character, Sheet(character).limits.maximum)


def step_meter(act: Act, character: Character, meter: Meter, by: int) -> None:
    if by > 0 and (impact := Sheet(character).bar_to_raising(meter)):
        raise Refusal(
            _("You can’t raise %(meter)s while %(impact)s. Clear that %(word)s first.")
            % {"meter": name_of(meter), "impact": impact, "word": act.campaign.terms["impact"]}
        )
    before = character.meter(meter)
    after = max(0, min(FULL_METER, before + by))
    if by > 0 and meter is not Meter.SUPPLY:
        after = _within_most(character, meter, after)
    act.change(character.holder_of(meter), **{meter.value: after})
    act.tell(moved(name_of(meter), before, after), about=character)
    if before > after == 0 and meter is not Meter.SUPPLY:
        announce(act, Event.RAN_LOW, character)


def set_impact(act: Act, character: Character, impact: str, *, marked: bool) -> None:
    if (impact in character.marked_impacts) == marked:
        return
    if impact == Impact.UNPREPARED:
        act.change(character.supply_holder, unprepared=marked)
    elif not marked:
        act.change(character, impacts=[i for i in character.impacts if i != impact])
    elif len(character.impacts) < MOST_IMPACTS:
        act.change(character, impacts=[*character.impacts, str(impact)])
    else:
        words = {"n": MOST_IMPACTS, "impacts": act.campaign.terms["impacts"]}
        raise Refusal(_("A sheet holds %(n)d %(impacts)s at most.") % words)
    sentence = _("Marked %s.") if marked else _("Cleared %s.")
    act.tell(sentence % impact_name(act.campaign.game, impact), about=character)
    hold_momentum(act)


def set_position(act: Act, character: Character, position: str) -> None:
    act.change(character, position=position)
    words = character.position_name if position else _("Out of the fight")
    act.tell(f"{words}.", about=character)
    if not position:
        forget_the_fight(act, character)


def step_next_move(act: Act, character: Character, by: int) -> None:
    act.change(character, next_move_adds=max(0, min(9, character.next_move_adds + by)))
    act.tell(_("Add %s on the next move.") % signed(character.next_move_adds), about=character)


def take_own_supply(act: Act, character: Character) -> None:
    """Someone who stops sharing the crew's supply starts from what the crew has."""
    act.change(character, supply=act.campaign.supply, unprepared=act.campaign.unprepared)


def moved(name: str, before: object, after: object) -> str:
    words = {"name": capfirst(name), "before": before, "after": after}
    if before == after:
        return _("%(name)s stays at %(after)s.") % words
    return _("%(name)s %(before)s → %(after)s.") % words


def _set_momentum(act: Act, character: Character, momentum: int) -> None:
    sentence = moved(_("momentum"), signed(character.momentum), signed(momentum))
    has_run_low = momentum < min(1, character.momentum)
    act.change(character, momentum=momentum)
    act.tell(sentence, about=character)
    if has_run_low:
        announce(act, Event.RAN_LOW, character)


def _within_limits(character: Character, momentum: int) -> int:
    """The limits count as read only if they hold it back. Otherwise undo checks them itself."""
    with unrecorded():
        if Sheet(character).limits.hold(momentum) == momentum:
            return momentum
    return Sheet(character).limits.hold(momentum)


def _within_most(character: Character, meter: Meter, value: int) -> int:
    """Likewise, the cards count as read only if one of them holds the meter back."""
    with unrecorded():
        if value <= Sheet(character).most(meter):
            return value
    return Sheet(character).most(meter)
