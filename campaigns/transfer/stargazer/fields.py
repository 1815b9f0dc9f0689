"""Fits a part of the file to its schema, and reports in a player's words what didn't fit.

Stargazer saves a box that was cleared as "" or null, and a number that was typed as a string.
"""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self, TypeVar

import msgspec
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from msgspec import inspect

from campaigns.transfer.stargazer.report import Report
from campaigns.transfer.stargazer.schema import MOST_THINGS
from forge.rules.refusal import Refusal

T = TypeVar("T", bound=msgspec.Struct)

DAMAGED = "\N{REPLACEMENT CHARACTER}"
_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,30}(?:\.[0-9]*)?\s*", re.ASCII)


@dataclass(frozen=True)
class Where:
    """The names of the things that hold a value, and then the way to it from the last of them."""

    names: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()

    def __str__(self) -> str:
        steps = (*self.names, *map(in_words, self.keys))
        return ", ".join(Truncator(step).chars(60) for step in steps)

    def at(self, key: str) -> Self:
        return replace(self, keys=(*self.keys, key))

    def inside(self, thing: dict[str, Any]) -> Self:
        name = thing.get("name") or thing.get("title")
        if isinstance(name, str) and name.strip() and (name[:100],) != self.names[-1:]:
            return replace(self, names=(*self.names, name[:100]), keys=())
        return self


def in_words(key: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", key[:50]).lower()


def is_cleared(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def read_as(shape: type[T], value: object, where: Where, report: Report) -> T:
    """What was cleared is absent, and what the schema doesn't name is reported."""
    return msgspec.convert(_fitted(value, _type_of(shape), where, report), shape)


def text_of(value: object, longest: int | None, where: Where, report: Report) -> str:
    text = str(value)
    if longest and len(text) > longest:
        report.left_out(_("text past its first %s characters") % f"{longest:,}", str(where))
    if DAMAGED in text:
        report.note(_("Some letters were damaged in the file, and show as %s.") % DAMAGED)
    return text[:longest]


def too_many_things() -> Refusal:
    sentence = _("The file has over %d tracks, places, pictures and journal entries.")
    return Refusal(sentence % MOST_THINGS)


def report_unknown(value: object, where: Where, report: Report) -> None:
    if value and not is_cleared(value):
        report.left_out(_("what Forge has no place for"), str(where))


@cache
def _type_of(shape: type) -> inspect.Type:
    return inspect.type_info(shape)


def _fitted(value: Any, shape: inspect.Type, where: Where, report: Report) -> Any:
    """None for what was cleared, or can't be read."""
    match shape, value:
        case _ if is_cleared(value):
            return None
        case inspect.AnyType(), _:
            return value
        case inspect.UnionType(types=choices), _:
            lists = (one for one in choices if isinstance(one, inspect.ListType))
            choice = next(lists, choices[0]) if isinstance(value, list) else choices[0]
            return _fitted(value, choice, where, report)
        case inspect.StructType() as struct, dict():
            return _struct(value, struct, where.inside(value), report)
        case inspect.DictType(value_type=inner), dict():
            parts = ((k, _fitted(part, inner, where.at(k), report)) for k, part in value.items())
            return {key: part for key, part in parts if part is not None}
        case inspect.ListType() as listed, list():
            return _list(value, listed, where, report)
        case inspect.IntType() as bounds, int() | float() | str() if _NUMBER.fullmatch(str(value)):
            return _number(float(value), bounds, where, report)
        case inspect.StrType(max_length=most), str() | int() | float():
            return text_of(value, most, where, report)
        case inspect.BoolType(), True | False | 0 | 1 | "true" | "false":
            return value in (True, "true")
    shown = "" if isinstance(value, list | dict) else f": “{Truncator(str(value)).chars(100)}”"
    report.left_out(_("what Forge couldn’t read"), f"{where}{shown}")
    return None


def _struct(
    value: dict[str, Any], shape: inspect.StructType, where: Where, report: Report
) -> dict[str, Any]:
    rest, fitted = dict(value), {}
    for field in shape.fields:
        key = field.encode_name
        if (part := _fitted(rest.pop(key, None), field.type, where.at(key), report)) is not None:
            fitted[key] = part
    for key in sorted(rest):
        report_unknown(rest[key], where.at(key), report)
    return fitted


def _list(value: list[Any], shape: inspect.ListType, where: Where, report: Report) -> list[Any]:
    if len(value) > MOST_THINGS:
        raise too_many_things()
    if shape.max_length and len(value) > shape.max_length:
        report.left_out(_("all but the first %d") % shape.max_length, str(where))
    numbered = enumerate(value[: shape.max_length], 1)
    items = (_fitted(item, shape.item_type, where.at(str(n)), report) for n, item in numbered)
    return [item for item in items if item is not None]


def _number(value: float, bounds: inspect.IntType, where: Where, report: Report) -> int:
    nearest = max(bounds.ge or 0, min(bounds.le or 0, round(value)))
    if nearest != value:
        words = {"where": where, "was": f"{value:.10g}", "now": nearest}
        change = _("%(where)s: %(was)s is now %(now)d") % words
        report.gather(_("Changed to the nearest number that Forge allows (%s)."), change)
    return nearest
