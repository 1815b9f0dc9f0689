"""What differs between two versions of a table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from django.utils.translation import gettext as _

from . import shorthand
from .draft import Draft


@dataclass(frozen=True)
class Difference:
    what: str
    before: str
    after: str


def differences(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[Difference]:
    """Both are snapshots."""
    old, new = _details(before), _details(after)
    details = [Difference(what, old[what], new[what]) for what in old if old[what] != new[what]]
    return [*details, *_rows(_lines(before), _lines(after))]


def _details(snapshot: Mapping[str, Any]) -> dict[str, str]:
    return {
        _("Name"): snapshot["name"],
        _("Collection"): (snapshot.get("collection") or "").partition(":")[2],
        _("Dice"): snapshot["dice"],
        _("Summary"): snapshot["summary"],
        _("Description"): snapshot["description"],
        _("Column headings"): " | ".join(Draft.from_snapshot(snapshot).headings),
    }


def _lines(snapshot: Mapping[str, Any]) -> list[str]:
    return shorthand.write(Draft.from_snapshot(snapshot).rows).split("\n")


def _rows(old: list[str], new: list[str]) -> Iterator[Difference]:
    for change, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            for before, after in zip_longest(old[old_from:old_to], new[new_from:new_to]):
                what = _("Row") if before and after else _("Added") if after else _("Removed")
                yield Difference(what, before or "", after or "")
