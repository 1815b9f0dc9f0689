"""What may be in the columns that a database can't check: JSON, and the game's numbers."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from forge.library.datasworn import schema
from forge.library.datasworn.fields import AnyField, Number
from forge.library.markdown_pictures import NAME
from forge.library.notation import DiceExpression
from forge.rules import momentum
from forge.rules.characters import FULL_METER, HIGHEST_STAT
from forge.rules.delving.sites import DENIZEN_SLOTS
from forge.rules.dice import ACTION_DIE, CHALLENGE_DIE
from forge.rules.refusal import Refusal
from forge.rules.tracks import FULL_TRACK

# Far above a passage's limit, since one entry can quote several texts.
LONGEST_TEXT = 500_000
MOST_ITEMS = 5000


def between(low: int, high: int) -> Any:
    return Annotated[int, Meta(ge=low, le=high)]


def several(shape: Any) -> Any:
    return Annotated[list[shape], Meta(max_length=MOST_ITEMS)]


Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Words = several(Text)
Positions = several(between(0, 100))
Meter = between(0, FULL_METER)
Stat = between(0, HIGHEST_STAT)
Adjustment = between(-momentum.LARGEST_ADJUSTMENT, momentum.LARGEST_ADJUSTMENT)
Momentum = between(momentum.MINIMUM, momentum.MAXIMUM + 5)
Ticks = between(0, FULL_TRACK)
TicksByKey = dict[str, Ticks]  # type: ignore[valid-type]
MoreTicks = between(-FULL_TRACK, FULL_TRACK)
ActionDie = between(1, ACTION_DIE)
ChallengeDie = between(1, CHALLENGE_DIE)
TypedDice = list[Literal["die", "first", "second"]]
Written = dict[str, Text | Number | bool | dict[str, between(0, 100)] | None]  # type: ignore[misc,valid-type]
Fields = dict[str, AnyField]
PictureName = Annotated[str, Meta(pattern=rf"\A{NAME}\Z")]
PictureOrNone = Annotated[str, Meta(pattern=rf"\A({NAME})?\Z")]
Labels = dict[str, Text]


class Boost(Struct, forbid_unknown_fields=True):
    name: Text
    adds: Annotated[int, Meta(ge=-1000, le=1000)]
    momentum: Annotated[int, Meta(ge=0, le=1000)]
    on_weak_hit_too: bool
    reroll: bool
    use: Text = ""
    note: Text = ""
    skipped: Positions = []  # type: ignore[valid-type]


class CursedRoll(Struct, forbid_unknown_fields=True):
    sides: Annotated[int, Meta(ge=1, le=100)]
    face: Annotated[int, Meta(ge=1, le=100)]
    twin: Text = ""


class Step(Struct):
    table: Text
    value: int
    text: Text
    detail: Text = ""
    links: list[str] = []
    steps: list["Step"] = []
    curse: CursedRoll | None = None


class Denizen(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    rank: Literal[0, 1, 2, 3, 4, 5]


Denizens = Annotated[dict[str, Denizen], Meta(max_length=len(DENIZEN_SLOTS))]


class Suggestion(Struct):
    key: schema.Short
    name: schema.Short


class Enhancement(Struct):
    enhances: list[schema.Short] | None
    roll_type: str | None = None
    trigger: schema.Trigger | None = None


class RolledWith(Struct):
    using: schema.Short
    stat: schema.Short = ""
    condition_meter: schema.Short = ""
    assets: list[schema.Short] | None = None
    control: schema.Short = ""
    option: schema.Short = ""
    label: Text | None = None
    value: Number | None = None

    def __post_init__(self) -> None:
        if self.using == "custom" and None in (self.label, self.value):
            raise ValueError("A fixed value needs both `label` and `value`")


class WayToRoll(Struct):
    method: schema.Short
    text: Text
    roll_options: list[RolledWith]


class RaisedLimit(Struct, forbid_unknown_fields=True):
    max: Number | None = None
    field_type: str = ""


class AssetEnhancement(Struct):
    controls: dict[str, RaisedLimit] = {}


class FurtherRoll(schema.OracleRoll, forbid_unknown_fields=True):
    def __post_init__(self) -> None:
        require_dice(self.dice or "1d100")


class RollCount(Struct):
    min: Number = 1
    max: Number = 1


class RowAsSaved(Struct, forbid_unknown_fields=True):
    low: Number | None
    high: Number | None
    text: Text
    text2: Text
    text3: Text
    oracle_rolls: list[FurtherRoll]
    template: Labels

    def __post_init__(self) -> None:
        if (self.low is None) != (self.high is None) or (self.low or 0) > (self.high or 0):
            raise ValueError("A range needs both its ends, lowest first")


class TableAsSaved(Struct, forbid_unknown_fields=True):
    name: schema.Short
    dice: schema.Notation
    summary: Text
    description: Text
    column_labels: Labels
    rows: list[RowAsSaved]
    collection: schema.Short | None = None

    def __post_init__(self) -> None:
        require_dice(self.dice)


def require_dice(notation: str) -> None:
    try:
        DiceExpression.parse(notation)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from refusal
