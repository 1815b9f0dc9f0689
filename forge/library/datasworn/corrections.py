"""Where the published data differs from the book. An edition that has it right is left alone."""

from forge.rules.delving.keys import REVEAL_A_DANGER_WITHOUT_CARDS, SITE_NAME_PLACE
from forge.rules.dice import ORACLE_DIE

from .contents import Contents

MOVE_WORDS = {
    "move:classic/quest/forsake_your_vow": (" _spirit ", " -spirit "),
    "move:classic/suffer/face_a_setback": (" _momentum,", " -momentum,"),
    "move:starforged/exploration/finish_an_expedition": (
        "formidable=2 box;",
        "formidable=2 ticks;",
    ),
    "move:starforged/recover/sojourn": ("recover contents", "recover moves"),
    "move:sundered_isles/suffer/withstand_damage": (
        "oracle_rollable/starforged/",
        "oracle_rollable:sundered_isles/",
    ),
}
TRIGGER_WORDS = {"move:sundered_isles/exploration/set_a_course": ("space", "seas")}
ROW_WORDS = {
    "oracle_rollable:starforged/character/name/callsign": ("Irodescriptionnclad", "Ironclad"),
}
ROW_RANGES: dict[str, dict[tuple[int | None, int | None], tuple[int, int]]] = {
    "oracle_rollable:starforged/derelict/zone/settlement": {
        (31, 50): (31, 55),
        (51, 60): (56, 65),
        (61, 70): (66, 75),
        (71, 90): (76, 90),
    },
}
# By a truth's id and an option's position, the range that was printed and the right one.
TRUTH_RANGES = {("truth:classic/mysticism", 1): ((68, 100), (34, 67))}
# Tables that have lost the second half of their rows. Those that are left share the dice.
CUT_IN_HALF = ("oracle_rollable:sundered_isles/overland/region_landmarks/highlands",)
# By a table's id, the paths of the rulebook's tables that it really stands in for.
STANDS_IN_FOR: dict[str, list[str]] = {
    "oracle_rollable:starsmith/faction/group": ["faction/fringe_group"],
    "oracle_rollable:starsmith/faction/leadership": ["faction/dominion_leadership"],
    "oracle_rollable:starsmith/move/confront_chaos": [],
    "oracle_rollable:starsmith/move/make_a_discovery": [],
    "oracle_rollable:starsmith/move/pay_the_price": [],
    "oracle_rollable:starsmith/planet/vital/plant/characteristic": [],
    "oracle_rollable:starsmith/planet/vital/plant/first_look": [],
    "oracle_rollable:starsmith/planet/vital/plant/type": [],
}
# What players write on a card is stored by its option's key, which a later edition has changed.
OPTION_KEYS = {
    "asset:sundered_isles/path/scholar": {"field_1": "field_one", "field_2": "field_two"},
}


def apply(contents: Contents) -> None:
    for table in contents.tables:
        if (paths := STANDS_IN_FOR.get(table.key)) is not None:
            table.replaces = [f"oracle_rollable:{contents.pack.ruleset}/{path}" for path in paths]
    for move in contents.moves:
        # It is for play away from a site, and so stands beside the move that it names.
        if move.key == REVEAL_A_DANGER_WITHOUT_CARDS:
            move.replaces = []
        if words := MOVE_WORDS.get(move.key):
            move.text = move.text.replace(*words)
            move.outcomes = {name: text.replace(*words) for name, text in move.outcomes.items()}
        if words := TRIGGER_WORDS.get(move.key):
            move.trigger = move.trigger.replace(*words)
    for asset in contents.assets:
        if first := OPTION_KEYS.get(asset.key):
            asset.options = {first.get(key, key): field for key, field in asset.options.items()}
    for key, words in ROW_WORDS.items():
        for row in contents.rows.get(key, ()):
            row.text = row.text.replace(*words)
    for key, ranges in ROW_RANGES.items():
        for row in contents.rows.get(key, ()):
            if right := ranges.get((row.low, row.high)):
                row.low, row.high = right
    # A row names the domain only to say where its word is rolled, which is no part of a name.
    for row in contents.rows.get(SITE_NAME_PLACE, ()):
        if not row.template and len(row.oracle_rolls) == 1:
            row.template = {"text": f"{{{{text>{row.oracle_rolls[0]['oracle']}}}}}"}
    for option in contents.truth_options:
        misprint = TRUTH_RANGES.get((option.truth.key, option.position))
        if misprint and (option.low, option.high) == misprint[0]:
            option.low, option.high = misprint[1]
    for key in CUT_IN_HALF:
        rows = contents.rows.get(key, [])
        if rows and rows[-1].high == ORACLE_DIE // 2:
            # The warning of its gap no longer holds.
            contents.notes[:] = [note for note in contents.notes if key not in note]
            for row in rows:
                if row.low and row.high:
                    row.low, row.high = 2 * row.low - 1, 2 * row.high
