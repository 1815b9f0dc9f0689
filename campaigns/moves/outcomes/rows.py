"""Which of a table's printed rows an answer came from."""

from campaigns.moves.models import OracleRoll
from forge.library.markdown import plain
from forge.library.models import OracleTable


def printed_rows(key: str, rolled: OracleRoll) -> set[int]:
    """Each by its lowest roll as printed.

    A row is known by its words, so one that an editor has moved still asks what it did, and one
    that has been rewritten asks nothing.
    """
    table = OracleTable.objects.filter(key=key, official=True).first()
    if table is None:
        return set()
    rows = table.original["rows"] if table.original else table.rows.values("low", "text")
    said = {rolled.text, *(step["text"] for step in rolled.every_step)}
    return {row["low"] for row in rows if row["low"] and plain(row["text"]) in said}
