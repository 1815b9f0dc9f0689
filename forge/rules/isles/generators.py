"""Which oracles are asked about each kind of person or place, and in what order."""

from forge.rules.prompts import NAME, ROLE, Prompt

_ROLES = """
    academic agent caregiver combatant devotant laborer merchant mystic outcast outlander outlaw
    performer sailor scavenger statesperson tradesperson
"""
_MONIKERS = "dreadful_persona eldritch_powers ill_fated_nature mechanical_form"
# Answers that only point at another oracle, which is then rolled.
FOLLOWED = {
    path: path
    for path in (
        *(f"character/role_details/{role}" for role in _ROLES.split()),
        *(f"character/name/moniker_cursed/{kind}" for kind in _MONIKERS.split()),
        "ship/cargo_cursed",
        "treasure/tokens",
        "treasure/tokens_cursed",
        "weather/cursed",
    )
}

SHIP_SIZES = ("small", "medium", "large", "colossal", "flotilla", "fleet", "armada")
# A sea cave comes before the sea, since its words name both.
WRECK_SITES = ("sea_cave", "sea", "shore", "swamp", "river", "inland")
HABITATS = ("sea", "shore_and_river", "land", "sky")
LANDS = (
    *("highlands", "jungle", "lava_field", "marsh", "river"),
    *("scrub", "shore", "swamp", "wastes", "woodland"),
)
FACTION_THEMES = (
    *("affluence", "craft", "discovery", "faith", "loyalty"),
    *("mysticism", "rebellion", "secrecy", "war", "curses"),
)
SOCIETY, ORGANIZATION, EMPIRE = (("type", one) for one in ("society", "organization", "empire"))

PERSON = (
    Prompt(NAME, "character/name/given_name character/name/family_name"),
    Prompt("first_look", "character/first_look", times=2),
    Prompt("disposition", "character/disposition"),
    Prompt("moniker", "character/name/moniker", deeper=True),
    Prompt(ROLE, "character/roles", deeper=True),
    Prompt("accessory", "character/trademark_accessories", deeper=True),
    Prompt("weapon", "character/trademark_weapons", deeper=True),
    Prompt("goal", "character/goals", deeper=True),
    Prompt("details", "character/details", deeper=True, times=2),
)
ISLAND = (
    Prompt(NAME, "island/name"),
    Prompt("size", "island/landscape/size", brief=True),
    Prompt("terrain", "island/landscape/terrain"),
    Prompt("vitality", "island/landscape/vitality/{region}"),
    Prompt("offshore", "island/offshore_observations", times=2),
    Prompt("coastline", "island/coastline_aspects", deeper=True),
    Prompt("habitation", "island/visible_habitation/{region}", deeper=True),
    Prompt("nearby", "island/nearby_islands/{region}", deeper=True),
    Prompt("interior", "overland/region", deeper=True, branches=LANDS),
    Prompt("landmark", "overland/region_landmarks/{interior}", deeper=True),
)
SETTLEMENT = (
    Prompt(NAME, "settlement/name"),
    Prompt("location", "settlement/location", branches=("shore", "inland", "waterside")),
    Prompt("size", "settlement/size/{region}"),
    Prompt("first_look", "settlement/first_look", times=2),
    Prompt("aesthetics", "settlement/aesthetics"),
    Prompt("faction", "settlement/identity/controlling_faction/{region}", deeper=True),
    Prompt("disposition", "settlement/identity/disposition", deeper=True),
    Prompt("authority", "settlement/identity/authority", deeper=True),
    Prompt("focus", "settlement/focus/{location}", deeper=True),
    Prompt("details", "settlement/details", deeper=True, times=2),
)
SHIP = (
    Prompt(NAME, "ship/name"),
    Prompt("size", "ship/size", branches=SHIP_SIZES, brief=True),
    Prompt("first_look", "ship/first_look", times=2),
    Prompt("range", "ship/position/range", brief=True),
    Prompt("status", "ship/position/status"),
    Prompt("symbol", "ship/symbol", deeper=True),
    Prompt("faction", "ship/controlling_faction/{region}", deeper=True),
    Prompt("mission", "ship/mission/{size}", deeper=True),
    Prompt("details", "ship/details", deeper=True, times=2),
    Prompt("cargo", "ship/cargo", deeper=True, times=2),
)
FACTION = (
    Prompt("type", "faction/type", branches=("society", "organization", "empire"), brief=True),
    Prompt("theme", "faction/name/themes/type", branches=FACTION_THEMES, only=ORGANIZATION),
    Prompt(NAME, "faction/name/culture faction/name/identity_society", only=SOCIETY),
    Prompt(NAME, "faction/name/culture faction/name/identity_empire", only=EMPIRE),
    Prompt(
        NAME,
        "faction/name/themes/{theme}/aspect faction/name/themes/{theme}/persona",
        only=ORGANIZATION,
    ),
    Prompt("influence", "faction/influence"),
    Prompt("leadership", "faction/society/overseers", only=SOCIETY),
    Prompt("leadership", "faction/empire/leadership", only=EMPIRE),
    Prompt("focus", "faction/organization/type", only=ORGANIZATION),
    Prompt("touchstones", "faction/society/touchstones", deeper=True, times=2, only=SOCIETY),
    Prompt("chronicles", "faction/society/chronicles", deeper=True, times=2, only=SOCIETY),
    Prompt("methods", "faction/organization/methods", deeper=True, only=ORGANIZATION),
    Prompt("secrets", "faction/organization/secrets", deeper=True, only=ORGANIZATION),
    Prompt("tactics", "faction/empire/tactics", deeper=True, times=2, only=EMPIRE),
    Prompt("weakness", "faction/empire/vulnerabilities", deeper=True, only=EMPIRE),
    Prompt("relationships", "faction/relationship", deeper=True),
)
CURSED_FACTION = (
    Prompt(NAME, "faction/name/themes/curses/aspect faction/name/themes/curses/persona"),
    Prompt(ROLE, "faction/cursed/role"),
    Prompt("influence", "faction/influence"),
    Prompt("aspects", "faction/cursed/aspects", deeper=True, times=2),
    Prompt("relationships", "faction/relationship", deeper=True),
)
RUIN = (
    Prompt(NAME, "core/descriptor"),
    Prompt("location", "ruin/location"),
    Prompt("scope", "ruin/scope"),
    Prompt("condition", "ruin/condition"),
    Prompt("first_look", "ruin/first_look", times=2),
    Prompt("mystery", "ruin/mystery", deeper=True),
    Prompt("cipher", "ruin/cipher", deeper=True),
    Prompt("feature", "ruin/feature", deeper=True, times=2),
)
CAVE = (
    Prompt(NAME, "core/descriptor"),
    Prompt("type", "cave/type", branches=("sea", "inland_cave"), brief=True),
    Prompt("threshold", "cave/threshold"),
    Prompt("scale", "cave/scale/{type}", deeper=True),
    Prompt("threat", "cave/lurking_threat", deeper=True),
    Prompt("feature", "cave/{type}/feature", deeper=True, times=2),
    Prompt("heart", "cave/{type}/heart", deeper=True),
)
SHIPWRECK = (
    Prompt(NAME, "ship/name"),
    Prompt("location", "shipwreck/location", branches=WRECK_SITES),
    Prompt("position", "shipwreck/orientation/position/{location}"),
    Prompt("scale", "shipwreck/orientation/scale"),
    Prompt("condition", "shipwreck/orientation/wholeness"),
    Prompt("first_look", "shipwreck/first_look", times=2),
    Prompt("details", "shipwreck/details", deeper=True, times=2),
    Prompt("cargo", "ship/cargo", deeper=True),
)
TREASURE = (
    Prompt(NAME, "core/descriptor"),
    Prompt("location", "treasure/location"),
    Prompt("repository", "treasure/repository", branches=("small", "medium", "large", "vast")),
    Prompt("aspects", "treasure/aspects", deeper=True),
    Prompt("value", "treasure/value/{repository}", deeper=True),
    Prompt("precious", "treasure/precious_items", deeper=True),
)
BEAST = (
    Prompt(NAME, "core/descriptor"),
    Prompt("habitat", "", branches=HABITATS),
    Prompt("type", "adventures/beasts/{habitat}"),
    Prompt("disposition", "misc/magnitude/disposition", deeper=True),
    Prompt("tactics", "misc/combat_action", deeper=True),
)
PLACE = (
    Prompt(NAME, "core/descriptor core/focus"),
    Prompt("landmark", "getting_underway/chart_your_course/details", deeper=True),
)
