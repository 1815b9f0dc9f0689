"""Ironsworn: Starforged. Its moves' outcomes are in `forge.rules.moves`."""

from forge.rules.assets import HOLD, UNEQUIPPED, AssetKind, AssetRole
from forge.rules.characters import BARS_RECOVERY, Impact
from forge.rules.failure import Variant
from forge.rules.game import Experience, Game, Oracles, Roles, TrackRules
from forge.rules.legacies import Legacy
from forge.rules.moves import DECLARED, keys
from forge.rules.oracles import YES_AT_OR_BELOW
from forge.rules.starforged.abilities import ABILITIES
from forge.rules.starforged.by_role import IRONSWORNS_CARDS
from forge.rules.starforged.creation import CREATION
from forge.rules.starforged.launch import LAUNCH
from forge.rules.starforged.look import LOOK
from forge.rules.starforged.recommended import RECOMMENDED
from forge.rules.starforged.suggestions import SUGGESTIONS
from forge.rules.starforged.world import WORLD
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _

IMPACTS: dict[str, str] = {
    Impact.WOUNDED: _("wounded"),
    Impact.SHAKEN: _("shaken"),
    Impact.UNPREPARED: _("unprepared"),
    Impact.PERMANENTLY_HARMED: _("permanently harmed"),
    Impact.TRAUMATIZED: _("traumatized"),
    Impact.DOOMED: _("doomed"),
    Impact.TORMENTED: _("tormented"),
    Impact.INDEBTED: _("indebted"),
}

ASSET_KINDS = (
    AssetKind("path", _("Path"), AssetRole.PATH),
    AssetKind(
        "companion",
        _("Companion"),
        AssetRole.COMPANION,
        meter="health",
        disabled_by="out_of_action",
    ),
    AssetKind("module", _("Module"), AssetRole.MODULE, for_the_crew=True),
    AssetKind(
        "support_vehicle",
        _("Support Vehicle"),
        AssetRole.SUPPORT_VEHICLE,
        meter="integrity",
        troubles=("battered",),
    ),
    AssetKind(
        "command_vehicle",
        _("Command Vehicle"),
        AssetRole.COMMAND_VEHICLE,
        meter="integrity",
        troubles=("battered", "cursed"),
        for_the_crew=True,
    ),
    AssetKind("deed", _("Deed")),
    AssetKind(
        "incidental_vehicle",
        _("Incidental vehicle"),
        AssetRole.INCIDENTAL_VEHICLE,
        meter="integrity",
        for_the_crew=True,
        rolls_as="support_vehicle",
    ),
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
        category="Expedition",
        ended_by=keys.FINISH_AN_EXPEDITION,
        verb=_("Finish"),
        forsaken=_("Abandoned"),
    ),
    TrackKind.FIGHT: TrackRules(
        category="Combat",
        ended_by=keys.TAKE_DECISIVE_ACTION,
        given_up_by=keys.move("combat/face_defeat"),
        verb=_("Decide"),
        finished=_("Won"),
    ),
    TrackKind.CONNECTION: TrackRules(
        category="Connection", ended_by=keys.FORGE_A_BOND, verb=_("Bond")
    ),
    TrackKind.SCENE: TrackRules(
        category="Scene Challenge", ended_by=keys.FINISH_THE_SCENE, verb=_("Finish")
    ),
}

ROLES = Roles(
    swear_a_vow=keys.SWEAR_AN_IRON_VOW,
    aid_an_ally=keys.AID_YOUR_ALLY,
    ask_the_oracle=keys.ASK_THE_ORACLE,
    pay_the_price=keys.PAY_THE_PRICE,
    lose_momentum=keys.LOSE_MOMENTUM,
    lose_supply=keys.SACRIFICE_RESOURCES,
    heal=keys.HEAL,
    repair=keys.REPAIR,
    sojourn=keys.SOJOURN,
    develop_a_relationship=keys.DEVELOP_YOUR_RELATIONSHIP,
    continue_a_legacy=keys.CONTINUE_A_LEGACY,
    set_a_course=keys.move("exploration/set_a_course"),
    undertake_an_expedition=keys.move("exploration/undertake_an_expedition"),
)


def _core(*names: str) -> tuple[str, ...]:
    return tuple(f"oracle_rollable:starforged/core/{name}" for name in names)


ORACLES = Oracles(
    twist=_core("action", "theme"),
    yes_or_no={odds: keys.table_of(keys.ASK_THE_ORACLE, odds) for odds in YES_AT_OR_BELOW},
    pairs={
        _("Action + Theme"): _core("action", "theme"),
        _("Descriptor + Focus"): _core("descriptor", "focus"),
    },
)

STARFORGED = Game(
    key="starforged",
    name="Starforged",
    ruleset="starforged",
    packs=("starforged",),
    recommended_assets=RECOMMENDED,
    impacts=IMPACTS,
    bars_recovery=BARS_RECOVERY,
    bars_repair={"integrity": "battered", HOLD: UNEQUIPPED},
    experience=Experience(legacies=tuple(Legacy)),
    failure_variants=(Variant.STARFORGED, Variant.DELVE),
    asset_kinds=ASSET_KINDS,
    tracks=TRACKS,
    moves=DECLARED,
    abilities=ABILITIES,
    lent=IRONSWORNS_CARDS,
    roles=ROLES,
    oracles=ORACLES,
    suggestions=SUGGESTIONS,
    world=WORLD,
    creation=CREATION,
    launch=LAUNCH,
    look=LOOK,
)
