"""A table as a file. The reader takes each of these back."""

import csv
import hashlib
import io
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.text import slugify

from forge.library.models import OracleTable

from . import shorthand, spreadsheets
from .draft import COLUMNS, Draft, Row, span

# What another Markdown viewer might run: a tag, or a link to anything but the web or the game.
_LIVE_MARKUP = re.compile(r"<(?!br>)|(?<=\])[(:](?!https?://|datasworn:)")
# The schema demands an address. A home-made table has none, and the site's own may be private.
NO_ADDRESS = "https://example.org/"
_TYPES = ("table_text", "table_text2", "table_text3")


def as_csv(table: OracleTable) -> str:
    draft, file = Draft.of(table), io.StringIO()
    width = len(draft.headings)
    writer = csv.writer(file)
    # Two columns, because a spreadsheet would turn 1-20 into a date.
    writer.writerow(["Min", "Max", *map(spreadsheets.guard, draft.headings)])
    for row in draft.rows:
        writer.writerow([row.low, row.high, *map(spreadsheets.guard, row.texts[:width])])
    # Without a byte order mark, Excel doesn't read UTF-8.
    return f"\ufeff{file.getvalue()}"


def as_markdown(table: OracleTable) -> str:
    draft = Draft.of(table)
    width = len(draft.headings)
    grid = [
        [draft.dice, *draft.headings],
        ["---"] * (width + 1),
        *([span(r.low, r.high) or shorthand.NO_RANGE, *r.texts[:width]] for r in draft.rows),
    ]
    lines = [f"| {' | '.join(map(shorthand.escape, cells))} |" for cells in grid]
    return _LIVE_MARKUP.sub(r"\\\g<0>", "\n".join([f"# {draft.name}", "", *lines, ""]))


def as_datasworn(table: OracleTable) -> str:
    """An expansion that holds this one table, which `forge add_content` can load."""
    draft, pack = Draft.of(table), table.pack
    slug = re.sub(r"[^a-z]+", "_", slugify(table.name)).strip("_")[:40] or "table"
    # Two tables with one name must not load over each other.
    pack_id = f"{slug}_{hashlib.sha256(table.key.encode()).hexdigest()[:6]}"
    path = f"{pack_id}/tables/{slug}"
    source: dict[str, Any] = {
        "title": table.name,
        "authors": [{"name": pack.authors}] if table.official else [{"name": "Unknown"}],
        "date": timezone.localdate().isoformat(),
        "url": (pack.home_url if table.official else "") or NO_ADDRESS,
        "license": (pack.licence or None) if table.official else None,
    }
    columns = dict(zip(COLUMNS, draft.headings, strict=False))
    rollable = {
        "_id": f"oracle_rollable:{path}",
        "_source": source,
        "type": "oracle_rollable",
        "oracle_type": _TYPES[len(columns) - 1],
        "name": draft.name,
        "dice": draft.dice,
        "column_labels": {"roll": "Roll", **columns},
        **_given(summary=draft.summary, description=draft.description),
        "rows": [
            {"_id": f"oracle_rollable.row:{path}.{n}", **_datasworn_row(row, len(columns))}
            for n, row in enumerate(draft.rows)
        ],
    }
    collection = {
        "_id": f"oracle_collection:{pack_id}/tables",
        "_source": source,
        "type": "oracle_collection",
        "oracle_type": "tables",
        "name": draft.name,
        "contents": {slug: rollable},
        "collections": {},
    }
    package: dict[str, Any] = {
        "_id": pack_id,
        "type": "expansion",
        "ruleset": "starforged",
        **source,
    }
    package |= {"datasworn_version": "0.1.0", "moves": {}, "assets": {}}
    return json.dumps({**package, "oracles": {"tables": collection}}, ensure_ascii=False, indent=2)


def _datasworn_row(row: Row, width: int) -> dict[str, Any]:
    return {
        "roll": None if row.low is None else {"min": row.low, "max": row.high},
        **dict(zip(COLUMNS[:width], row.texts, strict=False)),
        **_given(oracle_rolls=row.oracle_rolls, template=row.template),
    }


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


@dataclass(frozen=True)
class Format:
    name: str
    content_type: str
    write: Callable[[OracleTable], str]


# By the file name's ending.
FORMATS = {
    "csv": Format("CSV", "text/csv; charset=utf-8", as_csv),
    "md": Format("Markdown", "text/markdown; charset=utf-8", as_markdown),
    "json": Format("Datasworn", "application/json", as_datasworn),
}
