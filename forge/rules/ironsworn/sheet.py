"""What is on a sheet in Ironsworn, and the moves and tables that Forge itself turns to."""

from forge.rules.assets import AssetKind, AssetRole
from forge.rules.characters import Impact
from forge.rules.game import Oracles, Roles, Terms, TrackRules
from forge.rules.ironsworn import keys
from forge.rules.moves.keys import table_of
from forge.rules.oracles import ODDS
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

DEBILITIES: dict[str, str] = {
    Impact.WOUNDED: _("wounded"),
    Impact.SHAKEN: _("shaken"),
    Impact.UNPREPARED: _("unprepared"),
    keys.ENCUMBERED: _("encumbered"),
    keys.MAIMED: _("maimed"),
    keys.CORRUPTED: _("corrupted"),
    keys.CURSED: _("cursed"),
    keys.TORMENTED: _("tormented"),
}

TERMS = Terms(
    impact=_("debility"),
    impacts=_("debilities"),
    counts_as_impact=_("counts as a debility"),
    position=_("initiative"),
    in_control=_("With initiative"),
    bad_spot=_("Without initiative"),
    objective=_("foe"),
    once_an_expedition=_("Once a journey"),
    crew=_("party"),
)

ASSET_KINDS = (
    AssetKind(
        "companion",
        _("Companion"),
        AssetRole.COMPANION,
        meter="health",
        disabled_by=keys.OUT_OF_ACTION,
    ),
    AssetKind("path", _("Path"), AssetRole.PATH),
    AssetKind("combat_talent", _("Combat Talent")),
    AssetKind("ritual", _("Ritual")),
)

TRACKS = {
    TrackKind.VOW: TrackRules(
        category="Vow",
        ended_by=keys.FULFILL_YOUR_VOW,
        given_up_by=keys.FORSAKE_YOUR_VOW,
        verb=_("Fulfill"),
        finished=_("Fulfilled"),
        forsaken=_("Forsaken"),
    ),
    TrackKind.EXPEDITION: TrackRules(
        name=_("Journey"),
        more=_("More journeys"),
        category="Journey",
        ended_by=keys.REACH_YOUR_DESTINATION,
        verb=_("Arrive"),
        forsaken=_("Abandoned"),
    ),
    TrackKind.FIGHT: TrackRules(
        name=_("Foe"),
        more=_("More foes"),
        category="Combat",
        ended_by=keys.END_THE_FIGHT,
        verb=_("End"),
        finished=_("Defeated"),
    ),
}

ROLES = Roles(
    swear_a_vow=keys.SWEAR_AN_IRON_VOW,
    aid_an_ally=keys.AID_YOUR_ALLY,
    ask_the_oracle=keys.ASK_THE_ORACLE,
    pay_the_price=keys.PAY_THE_PRICE,
    lose_momentum=keys.FACE_A_SETBACK,
    lose_supply=keys.OUT_OF_SUPPLY,
    heal=keys.HEAL,
    sojourn=keys.SOJOURN,
    undertake_an_expedition=keys.UNDERTAKE_A_JOURNEY,
)

_ACTION_AND_THEME = tuple(
    f"oracle_rollable:classic/action_and_theme/{name}" for name in ("action", "theme")
)
ORACLES = Oracles(
    twist=_ACTION_AND_THEME,
    yes_or_no={odds: table_of(keys.ASK_THE_ORACLE, odds) for odds in ODDS},
    high_is_yes=True,
    pairs={_("Action + Theme"): _ACTION_AND_THEME},
)
