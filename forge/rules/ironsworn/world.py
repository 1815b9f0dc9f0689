"""The Ironlands: its kinds of person and place, its regions and its maps."""

from forge.rules.delving.generators import DEPTHS
from forge.rules.ironsworn import generators
from forge.rules.words import gettext_noop as _
from forge.rules.world import Maps, Region, SubjectKind, World


def _folk(key: str, name: str, symbol: str, *names: str) -> SubjectKind:
    prompts = generators.character(*names)
    return SubjectKind(key, name, prompts, symbol=symbol, can_be_connection=True)


KINDS = (
    _folk(
        "person",
        _("Ironlander"),
        "M-9 10a9 9 0 0 1 18 0ZM0-11a5 5 0 1 0 .01 0Z",
        "name/ironlander/a",
        "name/ironlander/b",
    ),
    SubjectKind(
        "settlement",
        _("Settlement"),
        generators.SETTLEMENT,
        symbol="M-11 9 4-12M11 9-4-12M-11 9h22M-3 9V2h6v7",
    ),
    SubjectKind(
        "place",
        _("Place"),
        generators.place("place/location"),
        symbol="M-11 10h22M-7 10-6-4M7 10 6-4M-2 10V-4M2 10V-4M-10-4l2-5H8l2 5Z",
    ),
    SubjectKind(
        "waters",
        _("Coastal waters"),
        generators.place("place/coastal_waters_location"),
        symbol="M-12-2Q-11 9 0 9T12-2Q8 4 0 4T-12-2ZM0 4v-16M-6-9H6v8H-6Z",
    ),
    SubjectKind(
        "faction",
        _("Faction"),
        generators.FACTION,
        name_pattern=_("%s Clan"),
        symbol="M0-11a11 11 0 1 0 .01 0ZM0-3a3 3 0 1 0 .01 0ZM0-11v8M0 3v8M-11 0h8M3 0h8",
    ),
    _folk("elf", _("Elf"), "M0 12Q-12 2-7-11 0-7 7-11 12 2 0 12ZM-5-3l3 2M5-3 2-1", "name/elf"),
    _folk(
        "giant",
        _("Giant"),
        "M-11 9V1q0-5 6-5H5q6 0 6 5v8ZM0-12a4 4 0 1 0 .01 0ZM-6 9V2M6 9V2",
        "name/other/giants",
    ),
    _folk(
        "varou",
        _("Varou"),
        "M0 12-9 1-8-11l5 6h6l5-6L9 1ZM-5 0l3 1M5 0 2 1",
        "name/other/varou",
    ),
    _folk(
        "troll",
        _("Troll"),
        "M-7-3a7 7 0 0 1 14 0l6-1-5 6q0 8-8 8T-8 2l-5-6ZM-3 6V2M3 6V2",
        "name/other/trolls",
    ),
)
LABELS = {
    "aspect": _("Revealed aspect"),
    "first_look": _("First look"),
    "goal": _("Goal"),
    "history": _("History"),
    "nearby": _("Nearby"),
    "people": _("Its people"),
    "role": _("Role"),
    "trouble": _("Trouble"),
}

WORLD = World(
    pack="classic",
    kinds=KINDS,
    labels=LABELS,
    optional=DEPTHS,
    encounters=_("Foes"),
    start_a_fight=_("Fight this foe"),
    # The book gives no counts, so these follow how thickly its atlas says that each is settled.
    regions=(
        Region("havens", _("Havens"), settlements=4, passages=3),
        Region("barrier_islands", _("Barrier Islands"), settlements=2, passages=1),
        Region("ragged_coast", _("Ragged Coast"), settlements=3, passages=2),
        Region("deep_wilds", _("Deep Wilds")),
        Region("flooded_lands", _("Flooded Lands"), settlements=2, passages=1),
        Region("hinterlands", _("Hinterlands"), settlements=3, passages=2),
        Region("tempest_hills", _("Tempest Hills"), settlements=2, passages=1),
        Region("veiled_mountains", _("Veiled Mountains")),
        Region("shattered_wastes", _("Shattered Wastes")),
    ),
    maps=Maps(
        passage=_("trail"),
        passages=_("trails"),
        tables={
            "name": "settlement/name/landscape_feature",
            "trouble": "settlement/trouble",
            "incident": generators.ACTION_AND_THEME,
        },
        settlement="settlement",
        settlement_prompts=("people",),
        home_prompts=("trouble",),
    ),
)
