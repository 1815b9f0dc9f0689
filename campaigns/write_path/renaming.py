"""What `[[Name]]` can link to remembers its former names, so that a new one breaks no link."""

from collections.abc import Mapping
from typing import Any, Protocol

MOST_FORMER_NAMES = 50


class Linkable(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def former_names(self) -> Any: ...


def keeping_links(row: Linkable, edits: Mapping[str, Any]) -> dict[str, Any]:
    """The edits for `act.change`, with the row's present name remembered if they replace it."""
    if "name" not in edits or row.name in (edits["name"], *row.former_names):
        return dict(edits)
    return {**edits, "former_names": [*row.former_names, row.name][-MOST_FORMER_NAMES:]}
