"""The options and controls on an asset card. Each is stored with all its defaults filled in."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

Number = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class Field(Struct, tag_field="field_type", kw_only=True):
    label: str = ""


class Text(Field, tag="text"):
    value: str | None = None


class SelectValue(Field, tag="select_value"):
    value: str | None = None
    choices: dict[str, dict[str, Any]] = {}


class SelectEnhancement(SelectValue, tag="select_enhancement"):
    pass


class Checkbox(Field, tag="checkbox"):
    value: bool = False
    is_impact: bool = False
    disables_asset: bool = False


class CardFlip(Checkbox, tag="card_flip"):
    pass


class Counter(Field, tag="counter"):
    value: Number = 0
    min: Number = 0
    max: Number | None = None
    rollable: bool = False


class Clock(Field, tag="clock"):
    max: Number
    value: Number = 0
    min: Number = 0
    rollable: bool = False


class ConditionMeter(Field, tag="condition_meter"):
    max: Number
    value: Number | None = None
    min: Number = 0
    rollable: bool = True
    moves: dict[str, list[str]] = {}
    controls: dict[str, Checkbox | CardFlip] = {}

    def __post_init__(self) -> None:
        if self.value is None:
            self.value = self.max


AnyField = (
    Text | SelectValue | SelectEnhancement | Checkbox | CardFlip | Counter | Clock | ConditionMeter
)


def as_json(fields: dict[str, AnyField]) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.to_builtins(fields)
    for field in plain.values():
        _label(field.get("controls", {}))
        _label(field.get("choices", {}))
    _label(plain)
    return plain


def _label(fields: dict[str, Any]) -> None:
    for key, field in fields.items():
        field["label"] = field.get("label") or key.replace("_", " ")
