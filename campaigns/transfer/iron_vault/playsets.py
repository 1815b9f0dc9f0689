"""A playset: the globs by which a campaign takes packs. The last one that fits an id decides."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from campaigns.transfer.iron_vault.notes import Note, as_words
from forge.library import ids
from forge.rules.game import Game
from forge.rules.games import DEFAULT_GAME, GAMES

MOST_LINES = 200
# These come with Iron Vault, and hold its templates for people and places.
ITS_OWN_PACKS = {"starforgedsupp", "sundered_isles_supp", "campaign"}
# The tags that playsets go by, each with its assets.
TAGGED = {
    f"{game.key}.recommended=true": game.recommended_assets
    for game in GAMES.values()
    if game.recommended_assets
}
# A ready-made playset's key is its parts, joined by "__". A part that isn't here is a whole pack.
PARTS = {
    "classic_delve": ["*:classic/**", "*:delve/**"],
    "si_assets": ["asset:sundered_isles/** [starforged.recommended=true]"],
    "sundered_isles": ["*:sundered_isles/**", "oracle_rollable:starforged/creature/**"],
    "assets_all": [],
    "assets_technological": ["!asset:** [core.supernatural=true]"],
    "assets_supernatural": ["!asset:** [core.technological=true]"],
    "assets_historical": [
        "!asset:** [core.supernatural=true]",
        "!asset:** [core.technological=true]",
    ],
}

_INCLUDE = re.compile(r"@include\((\w+)\)")
_GLOB = re.compile(r"(!?) *([\w*.]+:[\w*/.-]+) *(?:\[(.*)\])?")
_PACK_IN_AN_ID = re.compile(
    r"\b(?:move|asset|oracle_rollable):(\w++)\\?/|\b(\w++)\\?/(?:moves|assets|oracles)\\?/"
)


@dataclass(frozen=True)
class Glob:
    pattern: str
    includes: bool
    tags: tuple[str, ...]

    @property
    def pack(self) -> str:
        return self.pattern.partition(":")[2].partition("/")[0]

    def fits(self, key: str) -> bool:
        """A tag that Forge doesn't know leaves the campaign with more, and never with less."""
        tagged = (key in TAGGED[tag] if tag in TAGGED else self.includes for tag in self.tags)
        return ids.matches(key, [self.pattern]) and all(tagged)


@dataclass(frozen=True)
class Playset:
    globs: list[Glob]
    is_guessed: bool = False

    @property
    def packs(self) -> list[str]:
        named = dict.fromkeys(glob.pack for glob in self.globs if glob.includes)
        return [key for key in named if "*" not in key and key not in ITS_OWN_PACKS]

    @property
    def has_unknown_tags(self) -> bool:
        return any(tag not in TAGGED for glob in self.globs for tag in glob.tags)

    def takes(self, key: str) -> bool:
        return next((glob.includes for glob in reversed(self.globs) if glob.fits(key)), False)

    @property
    def game(self) -> Game | None:
        """The one whose moves it has. Of two, that which builds on the other, or else the first."""
        played = [key for key in self.packs if self.takes(f"move:{key}/any/any")]
        games = (game for key in played for game in GAMES.values() if key in game.whole_packs)
        return max(games, key=lambda game: len(game.packs), default=None)


def playset_of(campaign: Note | None, notes: Iterable[Note]) -> Playset:
    stated = Playset(_globs(_stated(campaign) if campaign else []))
    if stated.game:
        return stated
    return Playset([*_globs(_guessed(notes)), *stated.globs], is_guessed=True)


def _stated(campaign: Note) -> list[str]:
    match campaign.properties.get("ironvault"):
        case {"playset": {"lines": list(lines)}}:
            return [as_words(line) for line in lines]
        case {"playset": {"key": str(key)}}:
            return [f"@include({key})"]
    return []


def _guessed(notes: Iterable[Note]) -> Iterator[str]:
    """From the ids in its notes. Only the moves that were made say which game was played."""
    made: Counter[str] = Counter()
    named: Counter[str] = Counter()
    for note in notes:
        for found in _PACK_IN_AN_ID.finditer(f"{note.text('assets')} {note.body}"):
            named[pack := found[1] or found[2]] += 1
            made[pack] += "move" in found[0]
    counts = made if made.total() else named
    commonest = max(GAMES.values(), key=lambda game: counts[game.ruleset]).ruleset
    # A game that borrows its sister's moves is told by its own being there at all.
    sisters = [game for game in GAMES.values() if game.ruleset == commonest and game.borrows]
    game = next(
        (game for game in sisters if any(made[key] for key in game.whole_packs)),
        next((game for game in GAMES.values() if game.packs == (commonest,)), DEFAULT_GAME),
    )
    used = (key for key in game.expansions if named[key])
    yield from (f"*:{key}/**" for key in (*game.whole_packs, *used))


def _globs(lines: Iterable[str]) -> list[Glob]:
    written_out = []
    for line in lines:
        if included := _INCLUDE.fullmatch(line):
            parts = included[1].split("__")
            written_out += [one for part in parts for one in PARTS.get(part, [f"*:{part}/**"])]
        else:
            written_out.append(line)
    return [
        Glob(found[2], not found[1], tuple(re.findall(r"[^&]+", (found[3] or "").replace(" ", ""))))
        for line in written_out[:MOST_LINES]
        if (found := _GLOB.fullmatch(line[:500]))
    ]
