"""Why the rules bar an option just now."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.characters.models import HeldAsset
from campaigns.characters.words import name_of
from campaigns.moves.outcomes.situation import Aim
from forge.rules.characters import BARS_RECOVERY
from forge.rules.moves import effects as do
from forge.rules.moves.offers import Fact, Option
from forge.rules.tracks import Rank

REASONS = {
    Fact.NO_HEALTH: gettext_lazy("Your health is 0."),
    Fact.NO_SPIRIT: gettext_lazy("Your spirit is 0."),
    Fact.NO_SUPPLY: gettext_lazy("Your supply is 0."),
    Fact.ASSET_AT_ZERO: gettext_lazy("It is down to 0."),
}

ON_A_TRACK = (do.Progress, do.Segments, do.Reward, do.Close, do.Recommit, do.RaiseRank, do.Bond)
ON_AN_ASSET = (do.StepControl, do.SetControl, do.Switch, do.Discard)


def reason_barred(option: Option, aim: Aim) -> str:
    if option.barred_by and aim.situation.holds(option.barred_by):
        return str(REASONS[option.barred_by])
    reasons = (_bar(effect, aim) for effect in option.effects)
    return next(filter(None, reasons), "") or _wasted_points(option, aim)


def _wasted_points(option: Option, aim: Aim) -> str:
    match option.effects:
        case (do.StepControl(key), *_others, do.Points()) if aim.asset:
            control = aim.asset.control(key)
            return _("Already full.") if control and control.value >= control.high else ""
    return ""


def _bar(effect: do.Effect, aim: Aim) -> str:
    if isinstance(effect, ON_A_TRACK):
        return _bar_on_track(effect, aim)
    if isinstance(effect, ON_AN_ASSET):
        return _bar_on_asset(effect, aim)
    impacts = aim.character.marked_impacts
    match effect:
        case do.Recover(meter, if_impaired=None) if BARS_RECOVERY[meter] in impacts:
            return _("Not while %s.") % name_of(BARS_RECOVERY[meter])
        case do.Mark(impact, anyway=False) if impact in impacts:
            return _("Already %s.") % name_of(impact)
        case do.Points(by) if aim.situation.move.points + by < 0:
            return _("Not enough points.")
        case do.Inherit() if isinstance(heirloom := aim.target, HeldAsset):
            mine = (h for h in aim.situation.sheet.assets if h != heirloom)
            if any(held.asset_id == heirloom.asset_id for held in mine):
                return _("You already have %s.") % heirloom.asset.name
    return ""


def _bar_on_track(effect: do.Effect, aim: Aim) -> str:
    track = aim.track
    if track is None:
        return _("This move was made without a track.")
    if not track.is_open:
        return _("“%s” is closed.") % track.name
    if isinstance(effect, do.RaiseRank) and track.rank == Rank.EPIC:
        return _("Already epic.")
    if isinstance(effect, do.Bond) and track.bonded:
        return _("You already share a bond.")
    return ""


def _bar_on_asset(effect: do.Effect, aim: Aim) -> str:
    held = aim.asset
    if held is None:
        return _("The asset that this is for is not on your sheet.")
    match effect:
        case do.Switch(anyway=True):
            return ""
        case do.StepControl(key) | do.SetControl(key) | do.Switch(key) if not held.control(key):
            return _("%s has no such control.") % held.title
        case do.StepControl("integrity", by) if by > 0 and held.values.get("battered"):
            return _("Not while battered.")
        case do.Switch(key, on=True) if held.values.get(key):
            return _("Already marked.")
    return ""
