"""`campaigns/` and the templates ask `campaign.game`, and never name a pack's content."""

import re
from pathlib import Path

import pytest

from forge.library.sources import OFFICIAL
from forge.rules.games import GAMES

ROOT = Path(__file__).parents[2]
# These read other tools' files, record the past, or tell one particular story.
EXEMPT = {"migrations", "stargazer", "iron_vault", "demo"}

PACKS = "|".join({*OFFICIAL, *(pack for game in GAMES.values() for pack in game.packs), *GAMES})
KINDS = "|".join(
    # A script is a "module" too, and a URL has a "path".
    {kind.key for game in GAMES.values() for kind in game.asset_kinds} - {"module", "path"}
)
NAMING = re.compile(
    rf"""
    \b(?:{PACKS})/ | ["'](?:{PACKS})["']
    | ["'](?:{KINDS})["'] | kind\W+(?:==|!=|in)\W+(?:module|path)["']
    # The modules that hold a game's ids.
    | forge\.rules\.(?:{PACKS})\b
    | forge\.rules\.moves\.(?!effects|card_effects|offers|hold|harm|bonds|resting)\w+
    | forge\.rules\.moves\ import\ (?!effects|card_effects|hold|harm|bonds|resting)
    """,
    re.VERBOSE,
)


def test_no_source_or_template_names_a_games_content():
    files = [*(ROOT / "campaigns").rglob("*.py"), *(ROOT / "templates").rglob("*.html")]
    named = [
        f"{file.relative_to(ROOT)}: {found[0]}"
        for file in files
        if not EXEMPT & {file.stem, *file.relative_to(ROOT).parts}
        for found in NAMING.finditer(file.read_text(encoding="utf-8"))
    ]
    assert files
    assert named == []


@pytest.mark.parametrize(
    "line",
    [
        'ACTION = "oracle_rollable:starforged/core/action"',
        'if campaign.game.key == "starforged":',
        "from forge.rules.moves import keys",
        "from forge.rules.starforged import STARFORGED",
        '{% if held.asset.kind == "module" %}',
        'SHIPS = ("command_vehicle",)',
    ],
)
def test_each_way_of_naming_it_is_caught(line):
    assert NAMING.search(line)
