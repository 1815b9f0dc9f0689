"""Datasworn ids, such as `move:starforged/adventure/face_danger`."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

# {{table>id}}, {{table_columns>id}} and {{text>id}}
EMBED = re.compile(r"\{\{(?P<kind>\w+)>(?P<key>[^{}\s]*)\}\}")

# Links should start with "datasworn:", but published packs also leave it out.
_LINK = re.compile(
    r"(?:datasworn:|(?=asset|atlas_|delve_site|move|npc|oracle_|rarity|truth))"
    r"([a-z_.]+:[\w*]+/[\w/.*]+)"
)
# Converted packs still have "id:pack/oracles/core/action" or "pack/core/action".
_OLD_LINK = re.compile(r"(?:id:)?(\w+)/(?:(oracles|moves|assets)/)?([\w/]+)")
_OLD_TYPES = {"oracles": "oracle_rollable", "moves": "move", "assets": "asset"}

_TABLE = "oracle_rollable:starforged/"
_COLLECTION = "oracle_collection:starforged/"
_LAUNCH_01 = f"{_TABLE}campaign_launch/"
_LAUNCH_02 = f"{_TABLE}launching_your_campaign/"
_MOVED_IN_02 = {
    f"{_COLLECTION}campaign_launch": f"{_COLLECTION}launching_your_campaign",
    f"{_LAUNCH_01}background_assets": f"{_LAUNCH_02}character/paths",
    f"{_LAUNCH_01}backstory_prompts": f"{_LAUNCH_02}character/backstory",
    f"{_LAUNCH_01}inciting_incident": f"{_LAUNCH_02}adventure/inciting_incident",
    f"{_LAUNCH_01}sector_trouble": f"{_LAUNCH_02}starting_sector/trouble",
    f"{_LAUNCH_01}starship_history": f"{_LAUNCH_02}character/starship/history",
    f"{_LAUNCH_01}starship_quirks": f"{_LAUNCH_02}character/starship/quirks",
    f"{_TABLE}starship/starship_name": f"{_TABLE}starship/name",
}
# Each id that moved between formats 0.1 and 0.2, to its id in the other one.
MOVED = _MOVED_IN_02 | {new: old for old, new in _MOVED_IN_02.items()}


def spellings(key: str) -> tuple[str, ...]:
    """Every id that the same thing has had, this one first."""
    return (key, MOVED[key]) if key in MOVED else (key,)


def last_words(key: str) -> str:
    """The nearest thing to a name that an id holds, as in "Pay the Price"."""
    words = re.split(r"[/.]", key)[-1].split("_")
    return " ".join(word if word in ("a", "an", "the") else word.capitalize() for word in words)


def from_link(address: str) -> str | None:
    """The id that a Markdown link points at, if it points at one."""
    if found := _LINK.fullmatch(address):
        return found[1]
    if found := _OLD_LINK.fullmatch(address):
        return f"{_OLD_TYPES[found[2] or 'oracles']}:{found[1]}/{found[3]}"
    return None


def matches(key: str, patterns: Iterable[str]) -> bool:
    """Is this id among these? In a pattern `*` stands for one part of a path, `**` for any."""
    return any(_fits(spelling, pattern) for pattern in patterns for spelling in spellings(key))


def _fits(key: str, pattern: str) -> bool:
    if "*" not in pattern:
        return key == pattern
    if "**" in pattern:
        return fnmatchcase(key, pattern.replace("/**/", "/*"))
    return key.count("/") == pattern.count("/") and fnmatchcase(key, pattern)
