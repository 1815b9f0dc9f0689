"""Fits a part of the file to its schema, and says in a player's words where it doesn't fit.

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
from forge.rules.refusal import Refusal

T = TypeVar("T", bound=msgspec.Struct)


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

    def refusal(self, problem: str) -> Refusal:
        sentence = _(
            "%(where)s: %(problem)s Correct that in Stargazer, and export again. "
            "Nothing was imported."
        )
        return Refusal(sentence % {"where": self, "problem": problem})


def in_words(key: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", key[:50]).lower()


def is_cleared(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def read_as(shape: type[T], value: object, where: Where, report: Report) -> T:
    """What was cleared is absent, and what the schema doesn't name is reported."""
    return msgspec.convert(_fitted(value, _type_of(shape), where, report), shape)


def text_of(value: object, longest: int | None, where: Where) -> str:
    if longest and len(str(value)) > longest:
        raise where.refusal(_("this is over %d characters long.") % longest)
    return str(value)


def report_unknown(value: object, where: Where, report: Report) -> None:
    if value and not is_cleared(value):
        report.left_out(_("what Forge has no place for"), str(where))


@cache
def _type_of(shape: type) -> inspect.Type:
    return inspect.type_info(shape)


def _fitted(value: Any, shape: inspect.Type, where: Where, report: Report) -> Any:
    match shape, value:
        case inspect.AnyType(), _:
            return value
        case inspect.UnionType(types=choices), _:
            lists = (one for one in choices if isinstance(one, inspect.ListType))
            choice = next(lists, choices[0]) if isinstance(value, list) else choices[0]
            return _fitted(value, choice, where, report)
        case inspect.StructType() as struct, dict():
            return _struct(value, struct, where.inside(value), report)
        case inspect.DictType(value_type=inner), dict():
            kept = ((key, part) for key, part in value.items() if not is_cleared(part))
            return {key: _fitted(part, inner, where.at(key), report) for key, part in kept}
        case inspect.ListType(item_type=inner, max_length=most), list():
            if most and len(value) > most:
                raise where.refusal(_("there are over %d of these.") % most)
            items = ((str(n), item) for n, item in enumerate(value, 1) if not is_cleared(item))
            return [_fitted(item, inner, where.at(n), report) for n, item in items]
        case inspect.IntType() as bounds, int() | float() | str():
            return _number(value, bounds, where)
        case inspect.StrType(max_length=most), str() | int() | float():
            return text_of(value, most, where)
        case inspect.BoolType(), True | False | 0 | 1 | "true" | "false":
            return value in (True, "true")
    raise where.refusal(_("this isn’t as Stargazer saves it, so Forge can’t read it."))


def _struct(
    value: dict[str, Any], shape: inspect.StructType, where: Where, report: Report
) -> dict[str, Any]:
    rest, fitted = dict(value), {}
    for field in shape.fields:
        key = field.encode_name
        if not is_cleared(part := rest.pop(key, None)):
            fitted[key] = _fitted(part, field.type, where.at(key), report)
        elif field.required:
            raise where.at(key).refusal(_("this is missing."))
    for key in sorted(rest):
        report_unknown(rest[key], where.at(key), report)
    return fitted


def _number(value: float | str, bounds: inspect.IntType, where: Where) -> int:
    typed = re.fullmatch(r"\s*([+-]?[0-9]{1,9})(\.0*)?\s*", str(value))
    low, high = bounds.ge or 0, bounds.le or 0
    if typed and low <= int(typed[1]) <= high:
        return int(typed[1])
    problem = _("this is “%(value)s”, and Forge needs a whole number from %(low)d to %(high)d.")
    raise where.refusal(problem % {"value": str(value)[:20], "low": low, "high": high})
