"""The Datasworn ids of Delve's moves, and of the tables that its rules call for."""

PACK = "delve"

DISCOVER_A_SITE = "move:delve/delve/discover_a_site"
DELVE_THE_DEPTHS = "move:delve/delve/delve_the_depths"
FIND_AN_OPPORTUNITY = "move:delve/delve/find_an_opportunity"
REVEAL_A_DANGER = "move:delve/delve/reveal_a_danger"
REVEAL_A_DANGER_WITHOUT_CARDS = "move:delve/delve/reveal_a_danger_alt"
CHECK_YOUR_GEAR = "move:delve/delve/check_your_gear"
LOCATE_YOUR_OBJECTIVE = "move:delve/delve/locate_your_objective"
ESCAPE_THE_DEPTHS = "move:delve/delve/escape_the_depths"
ADVANCE_A_THREAT = "move:delve/threat/advance_a_threat"
TAKE_A_HIATUS = "move:delve/threat/take_a_hiatus"
WIELD_A_RARITY = "move:delve/rarity/wield_a_rarity"

DANGERS = "move.oracle_rollable:delve/delve/reveal_a_danger.reveal_a_danger"
DANGERS_WITHOUT_CARDS = "move.oracle_rollable:delve/delve/reveal_a_danger_alt.reveal_a_danger_alt"
# By the kind of card that each names.
CARD_TABLES = {
    "theme": "oracle_rollable:delve/site_nature/theme",
    "domain": "oracle_rollable:delve/site_nature/domain",
}
SITE_NAME = "oracle_rollable:delve/site_name/format"
SITE_NAME_PLACE = "oracle_rollable:delve/site_name/place"
THREAT_CATEGORY = "oracle_rollable:delve/threat/category"
