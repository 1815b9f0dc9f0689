"""The parts of Datasworn 0.1 and 0.2 that Forge uses, with a default for all that can have one.

What sits in a dictionary is left as `Raw` and decoded by itself, so that an error can say which
move or table it is in.
"""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, field

from .fields import AnyField, Number

Short = Annotated[str, Meta(max_length=255)]
Notation = Annotated[str, Meta(max_length=32)]
Children = dict[str, Raw]
# A list in these formats, but one id in earlier ones, and so in hand-written packs.
Ids = list[Short] | Short | None

RANKS = ("troublesome", "dangerous", "formidable", "extreme", "epic")
# What each kind of roll option must name.
ROLL_OPTION_NEEDS = {
    "stat": "stat",
    "condition_meter": "condition_meter",
    "asset_control": "control",
    "attached_asset_control": "control",
    "asset_option": "option",
    "attached_asset_option": "option",
    "custom": "value",
}


class Author(Struct):
    name: str


class Rule(Struct):
    """An impact or a special track."""

    label: str = ""
    shared: bool = False
    prevents_recovery: list[Short] = []


class ImpactGroup(Struct):
    contents: Annotated[dict[str, Rule], Meta(max_length=50)] = {}


class Rules(Struct):
    impacts: Annotated[dict[str, ImpactGroup], Meta(max_length=20)] = {}
    special_tracks: Annotated[dict[str, Rule], Meta(max_length=20)] = {}
    stats: Children = {}
    condition_meters: Children = {}


class Package(Struct, kw_only=True):
    key: Short = field(name="_id")
    datasworn_version: Short
    type: Literal["ruleset", "expansion"] = "expansion"
    ruleset: Short | None = None
    title: Short | None = None
    authors: list[Author | str] = []
    license: str | None = None
    url: str | None = None
    rules: Rules | None = None
    oracles: Children = {}
    moves: Children = {}
    assets: Children = {}
    truths: Children = {}
    npcs: Children = {}
    atlas: Children = {}
    rarities: Children = {}
    delve_sites: Children = {}
    site_domains: Children = {}
    site_themes: Children = {}

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", self.key):
            raise ValueError("`_id` must be lower-case letters, digits and underscores")


class Source(Struct):
    page: Any = None


class Node(Struct, kw_only=True):
    key: Short | None = field(name="_id", default=None)
    source: Source | None = field(name="_source", default=None)
    name: Short | None = None
    summary: str | None = None
    description: str | None = None
    replaces: Ids = None

    @property
    def page(self) -> int:
        """Where it is in its book, or 0 if the pack doesn't say."""
        return self.source.page if self.source and isinstance(self.source.page, int) else 0


class Collection(Node):
    enhances: Ids = None
    contents: Children = {}
    collections: Children = {}


class Range(Struct):
    min: Number
    max: Number

    def __post_init__(self) -> None:
        if self.min > self.max:
            raise ValueError(f"The range {self.min}-{self.max} runs backwards")


class OracleRoll(Struct):
    oracle: Short | None = None
    dice: Notation | None = None
    auto: bool = False
    duplicates: Literal["reroll", "keep", "make_it_worse"] = "reroll"
    number_of_rolls: Annotated[int, Meta(ge=1)] = 1


class Row(Struct):
    text: str
    roll: Range | None = None
    text2: str | None = None
    text3: str | None = None
    oracle_rolls: Annotated[list[OracleRoll], Meta(max_length=20)] | None = None
    template: dict[str, str] | None = None


class Text(Struct):
    text: str = ""


class Table(Node):
    rows: list[Row]
    dice: Notation = "1d100"
    column_labels: dict[str, str] = {}
    match: Text | None = None
    recommended_rolls: Range | None = None
    tags: dict[str, Any] = {}


class Condition(Struct):
    method: str | None = None
    text: str | None = None
    roll_options: list[dict[str, Any]] | None = None

    def __post_init__(self) -> None:
        for option in self.roll_options or ():
            if not isinstance(using := option.get("using"), str):
                raise ValueError("A roll option is missing `using`")
            if (needed := ROLL_OPTION_NEEDS.get(using)) and needed not in option:
                raise ValueError(f"A roll option is missing `{needed}`")


class Trigger(Text):
    conditions: list[Condition] | None = None


class Outcomes(Struct):
    strong_hit: Text = field(default_factory=Text)
    weak_hit: Text = field(default_factory=Text)
    miss: Text = field(default_factory=Text)


class Tracks(Struct):
    category: Short = ""


class Move(Node):
    roll_type: Literal["action_roll", "progress_roll", "special_track", "no_roll"] = "no_roll"
    text: str = ""
    trigger: Trigger = field(default_factory=Trigger)
    outcomes: Outcomes | None = None
    tracks: Tracks | None = None
    allow_momentum_burn: bool | None = None
    oracles: Children = {}


class Ability(Node):
    text: str
    enabled: bool = False
    enhance_moves: list[dict[str, Any]] | None = None
    enhance_asset: dict[str, Any] | None = None
    options: dict[str, AnyField] = {}
    controls: dict[str, AnyField] = {}
    moves: Children = {}
    oracles: Children = {}


class Attachments(Struct):
    assets: list[str] = []
    max: Number | None = None


class Asset(Node):
    abilities: Annotated[list[Ability], Meta(max_length=100)] = []
    category: Short | None = None
    requirement: str | None = None
    shared: bool = False
    count_as_impact: bool = False
    options: dict[str, AnyField] = {}
    controls: dict[str, AnyField] = {}
    attachments: Attachments | None = None


class TruthOption(Node):
    roll: Range | None = None
    quest_starter: str | None = None
    oracles: Children = {}


class Truth(Node):
    options: Annotated[list[TruthOption], Meta(max_length=100)] = []
    dice: Notation = "1d100"
    your_character: str | None = None


class Variant(Node):
    rank: Annotated[int, Meta(ge=1, le=5)] | str
    nature: Short = ""

    def __post_init__(self) -> None:
        if isinstance(self.rank, str):
            if self.rank.lower() not in RANKS:
                raise ValueError(f"The rank must be 1 to 5, or one of {', '.join(RANKS)}")
            self.rank = RANKS.index(self.rank.lower()) + 1


class Npc(Variant):
    quest_starter: str | None = None
    your_truth: str | None = None
    features: list[str] = []
    drives: list[str] = []
    tactics: list[str] = []
    variants: dict[str, Variant] = {}
