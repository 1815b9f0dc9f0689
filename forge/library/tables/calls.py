"""The other tables that a draft's rows roll on. One that isn't there would roll nothing."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from django.utils.translation import gettext as _

from forge.library import ids
from forge.rules.refusal import Refusal

from .draft import Draft, Row

MOST_NAMED = 5
# Looser than a blank that works, so as to catch those that don't.
_BLANK = re.compile(r"\{\{\s*\w+\s*>[^{}]*\}{0,2}")


def called(draft: Draft) -> set[str]:
    return {key for row in draft.rows for key in _called_by(row)}


def require_known(draft: Draft, is_known: Callable[[str], object]) -> None:
    faults = []
    is_known = cache(is_known)
    for number, row in enumerate(draft.rows, start=1):
        for key in _called_by(row):
            if not is_known(key):
                words = _("Line %(line)d: “%(key)s” names no table that can be rolled here.")
                faults.append(words % {"line": row.line or number, "key": key[:255]})
        if len(faults) >= MOST_NAMED:
            break
    if faults:
        hint = _("A table’s id is under its rows, on the Oracles page.")
        raise Refusal(" ".join([*faults[:MOST_NAMED], hint]))


def _called_by(row: Row) -> Iterator[str]:
    """A malformed blank is given whole, and so is no table's id."""
    yield from (call["oracle"] for call in row.oracle_rolls if call.get("oracle"))
    for text in (*row.texts, *row.template.values()):
        for blank in _BLANK.findall(text or ""):
            embed = ids.EMBED.fullmatch(blank)
            if embed and embed["kind"] in ("text", "table"):
                yield embed["key"]
            elif not (embed and embed["kind"] == "table_columns"):
                yield blank
