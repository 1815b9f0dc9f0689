"""What an option's button says."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.characters.models import Character
from campaigns.characters.words import name_of
from campaigns.moves.outcomes.situation import Aim
from campaigns.vocabulary import signed
from forge.rules import legacies
from forge.rules.characters import BARS_RECOVERY
from forge.rules.moves import effects as do
from forge.rules.moves import keys
from forge.rules.moves.common import LOSSES
from forge.rules.moves.offers import Option
from forge.rules.tracks import Rank

# The moves that others lead to. Naming them here spares a query for each button.
MOVE_NAMES = {
    keys.ASK_THE_ORACLE: gettext_lazy("Ask the Oracle"),
    keys.COMPANION_TAKES_A_HIT: gettext_lazy("Companion Takes a Hit"),
    keys.CONFRONT_CHAOS: gettext_lazy("Confront Chaos"),
    keys.END_A_SESSION: gettext_lazy("End a Session"),
    keys.ENDURE_HARM: gettext_lazy("Endure Harm"),
    keys.ENDURE_STRESS: gettext_lazy("Endure Stress"),
    keys.FORSAKE_YOUR_VOW: gettext_lazy("Forsake Your Vow"),
    keys.GAIN_GROUND: gettext_lazy("Gain Ground"),
    keys.HEAL: gettext_lazy("Heal"),
    keys.HEARTEN: gettext_lazy("Hearten"),
    keys.LOSE_MOMENTUM: gettext_lazy("Lose Momentum"),
    keys.MAKE_A_CONNECTION: gettext_lazy("Make a Connection"),
    keys.MAKE_A_DISCOVERY: gettext_lazy("Make a Discovery"),
    keys.OVERCOME_DESTRUCTION: gettext_lazy("Overcome Destruction"),
    keys.PAY_THE_PRICE: gettext_lazy("Pay the Price"),
    keys.REPAIR: gettext_lazy("Repair"),
    keys.RESUPPLY: gettext_lazy("Resupply"),
    keys.SACRIFICE_RESOURCES: gettext_lazy("Sacrifice Resources"),
    keys.SECURE_AN_ADVANTAGE: gettext_lazy("Secure an Advantage"),
    keys.SWEAR_AN_IRON_VOW: gettext_lazy("Swear an Iron Vow"),
    keys.TEST_YOUR_RELATIONSHIP: gettext_lazy("Test Your Relationship"),
    keys.WITHSTAND_DAMAGE: gettext_lazy("Withstand Damage"),
}
LOSS_SIZES = {name: size for size, name in LOSSES.items()}


def label_of(option: Option, aim: Aim) -> str:
    effects = ", ".join(filter(None, (describe(effect, aim) for effect in option.effects)))
    label = ": ".join(filter(None, (option.label and _(option.label), effects)))
    on = aim.target
    own = any(getattr(effect, "own", False) for effect in option.effects)
    if on is None and not own and aim.character != aim.situation.character:
        on = aim.character
    return capfirst(f"{label} · {on}" if on else label)


def describe(effect: do.Effect, aim: Aim) -> str:
    """Empty for an effect that the option's own label covers, or that would change nothing."""
    return _on_character(effect, aim) or _on_track(effect, aim) or _otherwise(effect, aim)


def _on_character(effect: do.Effect, aim: Aim) -> str:
    character = aim.character
    match effect:
        case do.Momentum(by, whole_crew):
            return (_("%s momentum for all") if whole_crew else _("%s momentum")) % signed(by)
        case do.Recover(meter, by, if_impaired):
            impact = BARS_RECOVERY[meter]
            if if_impaired is not None and impact in character.marked_impacts:
                return f"{_('clear %s') % name_of(impact)}, {signed(if_impaired)} {name_of(meter)}"
            return f"{signed(by)} {name_of(meter)}"
        case do.Lose(meter, by):
            return f"{signed(-by)} {name_of(meter)}"
        case do.Mark(impact):
            return _("mark %s") % name_of(impact)
        case do.Clear(impact):
            return _("clear %s") % name_of(impact)
        case do.NextMove(adds):
            return _("%s on the next move") % signed(adds)
        case do.Position(in_control):
            position = Character.Position.IN_CONTROL if in_control else Character.Position.BAD_SPOT
            return "" if character.position == position else str(position.label).lower()
        case do.MarkLegacy(legacy, ticks):
            return _ticks_on(legacy, ticks)
        case do.Retire():
            return _("retire this character")
    return ""


def _on_track(effect: do.Effect, aim: Aim) -> str:
    track = aim.track
    match effect:
        case do.Progress(times):
            return {-1: _("clear progress"), 2: _("mark progress twice")}.get(
                times, _("mark progress")
            )
        case do.Segments(count):
            return ngettext("fill %d segment", "fill %d segments", count) % count
        case do.Reward(legacy, one_rank_lower) if track:
            return _ticks_on(
                legacy, legacies.reward(Rank(track.rank), one_rank_lower=one_rank_lower)
            )
        case do.Recommit():
            return _("recommit: lose boxes to the dice, and raise the rank")
        case do.RaiseRank():
            return _("raise their rank")
        case do.Develop():
            return _("Develop Your Relationship")
        case do.TakeUpVow():
            return _("take up the vow")
    return ""


def _otherwise(effect: do.Effect, aim: Aim) -> str:
    control = aim.asset and aim.asset.control(getattr(effect, "key", ""))
    what = control.label if control else getattr(effect, "key", "").replace("_", " ")
    match effect:
        case do.StepControl(_key, by):
            return f"{signed(by)} {what}"
        case do.SetControl(_key, value):
            return _("%(what)s at %(value)d") % {"what": what, "value": value}
        case do.Switch(_key, on, anyway) if on or not anyway or (control and control.value):
            return (_("mark %s") if on else _("clear %s")) % what
        case do.Discard():
            return _("discard")
        case do.Wreck():
            return _("discard the ship and its modules")
        case do.Salvage(at_least):
            return _("%d experience for a new ship") % max(at_least, aim.situation.move.points)
        case do.Inherit():
            return _("inherit")
        case do.Points(by):
            return ngettext("%s point", "%s points", abs(by)) % signed(by)
        case do.Make(move, option) if option in LOSS_SIZES:
            return f"{MOVE_NAMES[move]} ({signed(-LOSS_SIZES[option])})"
        case do.GoOn(move) | do.Make(move) | do.AutomaticHit(move):
            return str(MOVE_NAMES[move])
        case do.Advance():
            return _("Advance")
        case do.BeginSession():
            return _("begin the session")
        case do.EndSession():
            return _("end the session")
    return ""


def _ticks_on(legacy: str, ticks: int) -> str:
    if not ticks:
        return _("no reward")
    words = ngettext("%(n)d tick on %(legacy)s", "%(n)d ticks on %(legacy)s", ticks)
    return words % {"n": ticks, "legacy": name_of(legacy)}
