"""Writes out the tables that Datasworn text embeds by id."""

import re
from collections.abc import Callable, Iterable, Sequence

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _

from . import cells, ids
from .markdown import escape
from .models import OracleTable

_BARE_PIPE = re.compile(r"(?<!\\)\|")


def expand(
    text: str,
    find_table: Callable[[str], OracleTable | None],
    tables_inside: Callable[[str], list[OracleTable]],
) -> str:
    def write(embed: re.Match[str]) -> str:
        if embed["kind"] == "table_columns":
            return _side_by_side(tables_inside(embed["key"]))
        table = find_table(embed["key"])
        if table is None:
            return ""
        if embed["kind"] == "text":
            return f"[{escape(table.name)}](datasworn:{table.key})"
        return _whole(table)

    return ids.EMBED.sub(write, text)


def _whole(table: OracleTable) -> str:
    rows = list(table.rows.all())
    labels = {"roll": _("Roll"), "text": _("Result")} | table.column_labels
    columns = ["text", *(c for c in ("text2", "text3") if any(getattr(row, c) for row in rows))]
    return _grid(
        [labels.get(column, "") for column in ("roll", *columns)],
        ([row.span, *(getattr(row, column) for column in columns)] for row in rows),
    )


def _side_by_side(tables: list[OracleTable]) -> str:
    """One grid for tables that share their results or their ranges, as the book prints them."""
    if not tables:
        return ""
    prefetch_related_objects(tables, "rows")
    names = [escape(table.name) for table in tables]
    spans = [tuple(row.span for row in table.rows.all()) for table in tables]
    texts = [tuple(row.text for row in table.rows.all()) for table in tables]
    if len(set(texts)) == 1:
        return _grid([*names, _("Result")], zip(*spans, texts[0], strict=True))
    if len(set(spans)) == 1:
        return _grid([_("Roll"), *names], zip(spans[0], *texts, strict=True))
    return "".join(f"\n\n**{escape(table.name)}**{_whole(table)}" for table in tables)


def _grid(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (" | ".join(map(_cell, row)) for row in (header, ["---"] * len(header), *rows))
    return "\n\n" + "".join(f"| {line} |\n" for line in lines) + "\n"


def _cell(text: str) -> str:
    return _BARE_PIPE.sub(r"\\|", " ".join(ids.EMBED.sub("", cells.as_meant(text)).split()))
