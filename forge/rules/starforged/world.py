"""The Forge: its kinds of person and place, its regions and its sectors."""

from typing import Any

from forge.rules.delving.generators import DEPTHS
from forge.rules.starforged.generators import FOLLOWED, GENERATORS, Kind
from forge.rules.words import gettext_noop as _
from forge.rules.world import BranchChoice, Maps, Region, SubjectKind, Within, World


def _kind(kind: Kind, name: str, **more: Any) -> SubjectKind:
    return SubjectKind(kind.value, name, GENERATORS[kind], **more)


PLANET_CLASS_NAMES = {
    "desert": _("Desert World"),
    "furnace": _("Furnace World"),
    "grave": _("Grave World"),
    "ice": _("Ice World"),
    "jovian": _("Jovian World"),
    "jungle": _("Jungle World"),
    "ocean": _("Ocean World"),
    "rocky": _("Rocky World"),
    "shattered": _("Shattered World"),
    "tainted": _("Tainted World"),
    "vital": _("Vital World"),
}
KINDS = (
    _kind(
        Kind.PERSON,
        _("Character"),
        symbol="M-9 10a9 9 0 0 1 18 0ZM0-11a5 5 0 1 0 .01 0Z",
        can_be_connection=True,
    ),
    _kind(
        Kind.SETTLEMENT,
        _("Settlement"),
        symbol="M-10 10V-2l10-9 10 9v12H3V3h-6v7Z",
        within=Within(Kind.PLANET.value, unless=("location", "deep_space")),
    ),
    _kind(
        Kind.PLANET,
        _("Planet"),
        symbol="M0-8a8 8 0 1 0 .01 0ZM-14 5 14-5",
        choice=BranchChoice("class", "planet_class", _("Planet class"), PLANET_CLASS_NAMES),
    ),
    _kind(
        Kind.STAR, _("Star"), symbol="M0-12 3-3l9 3-9 3-3 9-3-9-9-3 9-3Z", name_pattern=_("%s Star")
    ),
    _kind(Kind.STARSHIP, _("Starship"), symbol="M0-11 9 10 0 5-9 10Z"),
    _kind(
        Kind.CREATURE,
        _("Creature"),
        symbol="M-12 0Q0-14 12 0 0 14-12 0ZM0-4v8",
        name_pattern=_("%s Creature"),
    ),
    _kind(Kind.DERELICT, _("Derelict"), symbol="M-2-11 1-3l-4 2 2 5-9 6ZM5-5l6 15-7-4-2-5 4-2Z"),
    _kind(
        Kind.VAULT,
        _("Precursor vault"),
        symbol="M0-12 11 0 0 12-11 0ZM0-4 4 0 0 4-4 0Z",
        name_pattern=_("%s Vault"),
    ),
    _kind(Kind.FACTION, _("Faction"), symbol="M-7 11v-22H10L5-5l5 6H-7"),
    _kind(Kind.PLACE, _("Other place")),
)
LABELS = {
    "area": _("Area"),
    "aspect": _("Revealed aspect"),
    "atmosphere": _("Atmosphere"),
    "authority": _("Authority"),
    "behavior": _("Encountered behavior"),
    "biomes": _("Biomes"),
    "callsign": _("Callsign"),
    "class": _("Class"),
    "condition": _("Condition"),
    "contact": _("Initial contact"),
    "disposition": _("Disposition"),
    "diversity": _("Diversity"),
    "environment": _("Environment"),
    "feature": _("Feature"),
    "first_look": _("First look"),
    "focus": _("Focus"),
    "form": _("Form"),
    "from_space": _("Observed from space"),
    "goal": _("Goal"),
    "influence": _("Influence"),
    "inner_look": _("Inner first look"),
    "leadership": _("Leadership"),
    "life": _("Life"),
    "location": _("Location"),
    "material": _("Material"),
    "mission": _("Mission"),
    "outer_look": _("Outer first look"),
    "population": _("Population"),
    "projects": _("Projects"),
    "purpose": _("Purpose"),
    "quirks": _("Quirks"),
    "relationships": _("Relationships"),
    "role": _("Role"),
    "rumors": _("Rumors"),
    "sanctum": _("Sanctum"),
    "scale": _("Scale"),
    "settlements": _("Settlements"),
    "shape": _("Shape"),
    "theme": _("Theme"),
    "trouble": _("Trouble"),
    "type": _("Type"),
    "zone": _("Zone"),
}

WORLD = World(
    name=_("Forge"),
    pack="starforged",
    kinds=KINDS,
    labels=LABELS,
    optional=DEPTHS,
    followed=FOLLOWED,
    regions=(
        Region("terminus", _("Terminus"), settlements=4, passages=3),
        Region("outlands", _("Outlands"), settlements=3, passages=2),
        Region("expanse", _("Expanse"), settlements=2, passages=1),
    ),
    maps=Maps(
        sector=_("sector"),
        sectors=_("sectors"),
        passage=_("passage"),
        passages=_("passages"),
        tables={
            "name": "space/sector_name/prefix space/sector_name/suffix",
            "trouble": "campaign_launch/sector_trouble",
            "incident": "campaign_launch/inciting_incident",
        },
        settlement=Kind.SETTLEMENT.value,
        settlement_prompts=("authority", "projects"),
        home_prompts=("trouble",),
    ),
)
