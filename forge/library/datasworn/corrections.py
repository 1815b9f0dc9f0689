"""Where the published data differs from the book. An edition that has it right is left alone."""

from .contents import Contents

MOVE_WORDS = {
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


def apply(contents: Contents) -> None:
    for move in contents.moves:
        if words := MOVE_WORDS.get(move.key):
            move.text = move.text.replace(*words)
            move.outcomes = {name: text.replace(*words) for name, text in move.outcomes.items()}
    for key, words in ROW_WORDS.items():
        for row in contents.rows.get(key, ()):
            row.text = row.text.replace(*words)
    for key, ranges in ROW_RANGES.items():
        for row in contents.rows.get(key, ()):
            if right := ranges.get((row.low, row.high)):
                row.low, row.high = right
