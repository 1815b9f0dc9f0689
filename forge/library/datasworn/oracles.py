import msgspec
from django.utils.translation import gettext as _

from forge.library.models import OracleCollection, OracleRow, OracleTable
from forge.library.notation import DiceExpression
from forge.rules.refusal import Refusal

from . import schema, tree
from .contents import Contents
from .document import mistake
from .tree import Found

MOST_ROWS = 5000


def read_oracles(contents: Contents, raws: schema.Children) -> None:
    by_path: dict[str, OracleCollection] = {}
    for found in tree.collections(raws, "oracle_collection", contents.pack.key):
        collection = by_path[found.path] = OracleCollection(
            **found.entry,
            parent=by_path.get(found.path.rpartition("/")[0]),
            summary=found.node.summary or "",
            enhances=tree.id_list(found.node.enhances),
            official=True,
        )
        contents.collections.append(collection)
        for table in tree.contents(found, schema.Table, "oracle_rollable"):
            _read_table(contents, table).collection = collection


def read_printed_tables(
    contents: Contents, owner: Found[schema.Move | schema.Ability | schema.TruthOption]
) -> None:
    for table in owner.parts(owner.node.oracles, schema.Table, "oracle_rollable"):
        _read_table(contents, table).printed_in = owner.key


def check_dice(notation: str, where: str) -> DiceExpression:
    try:
        return DiceExpression.parse(notation)
    except Refusal as refusal:
        raise mistake(where, str(refusal)) from refusal


def _read_table(contents: Contents, found: Found[schema.Table]) -> OracleTable:
    node = found.node
    if len(node.rows) > MOST_ROWS:
        raise mistake(found.key, _("a table can have %(most)d rows at most") % {"most": MOST_ROWS})
    if (gap := _first_gap(node.rows, check_dice(node.dice, found.key))) is not None:
        contents.notes.append(
            _("%(table)s (%(key)s) has no row for %(value)d, so that roll will be refused.")
            % {"table": found.name, "key": found.key, "value": gap}
        )
    for call in (call for row in node.rows for call in row.oracle_rolls or ()):
        check_dice(call.dice or node.dice, found.key)
    table = OracleTable(
        **found.entry,
        dice=node.dice,
        summary=node.summary or "",
        description=node.description or "",
        column_labels=node.column_labels,
        match_text=node.match.text if node.match else "",
        recommended_rolls=msgspec.to_builtins(node.recommended_rolls) or {},
        tags=node.tags,
        official=True,
    )
    contents.tables.append(table)
    contents.rows[table.key] = [_row(row, position) for position, row in enumerate(node.rows)]
    return table


def _row(row: schema.Row, position: int) -> OracleRow:
    return OracleRow(
        position=position,
        low=row.roll.min if row.roll else None,
        high=row.roll.max if row.roll else None,
        text=row.text,
        text2=row.text2 or "",
        text3=row.text3 or "",
        oracle_rolls=msgspec.to_builtins(row.oracle_rolls) or [],
        template=row.template or {},
    )


def _first_gap(rows: list[schema.Row], expression: DiceExpression) -> int | None:
    wanted = expression.lowest
    for low, high in sorted((row.roll.min, row.roll.max) for row in rows if row.roll):
        if low > wanted:
            break
        wanted = max(wanted, high + 1)
    return wanted if wanted <= expression.highest else None
