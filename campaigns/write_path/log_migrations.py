"""Migration operations that rewrite the log, whose entries hold the names of models and columns.

Each goes beside the operation that changes the schema, in the same migration:

    migrations.RenameField("clock", "filled", "done"),
    log_migrations.RenameColumn("tracks.clock", "filled", "done"),

A model is named by its label in lower case, and a foreign key by its column, as in `scene_id`.
Released migrations import this module, so what an operation does must never change.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState

BATCH = 500


class LogOperation(Operation):
    """Rewrites what each entry says of one model, in `changes` and in `relied_on`."""

    reduces_to_sql = False
    model: str

    def rewrite_change(self, change: dict[str, Any]) -> dict[str, Any] | None:
        """It may alter the change that it is given. None takes it out of the entry."""
        return change

    def rewrite_reliance(self, pk: int, column: str) -> list[Any] | None:
        return [self.model, pk, column]

    def inverse(self) -> "LogOperation":
        raise NotImplementedError

    def describe(self) -> str:
        return f"Rewrite the log: {self}"

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        pass

    def database_forwards(
        self,
        app_label: str,
        schema_editor: BaseDatabaseSchemaEditor,
        from_state: ProjectState,
        to_state: ProjectState,
    ) -> None:
        model = from_state.apps.get_model("campaigns", "Entry")
        entries = model._default_manager.using(schema_editor.connection.alias)
        rows = entries.only("changes", "relied_on").order_by("pk")
        batch = list(rows[:BATCH])
        while batch:
            rewritten = [entry for entry in batch if self._rewrite(entry)]
            entries.bulk_update(rewritten, ["changes", "relied_on"])
            batch = list(rows.filter(pk__gt=batch[-1].pk)[:BATCH])
        if schema_editor.connection.vendor == "postgresql":
            # It won't alter a table while checks of that table's foreign keys are waiting.
            schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
            schema_editor.execute("SET CONSTRAINTS ALL DEFERRED")

    def database_backwards(
        self,
        app_label: str,
        schema_editor: BaseDatabaseSchemaEditor,
        from_state: ProjectState,
        to_state: ProjectState,
    ) -> None:
        self.inverse().database_forwards(app_label, schema_editor, from_state, to_state)

    def _rewrite(self, entry: Any) -> bool:
        was = entry.changes, entry.relied_on
        changes = (
            self.rewrite_change(deepcopy(change)) if change["model"] == self.model else change
            for change in entry.changes
        )
        relied_on = (
            self._rewrite_reads(pk, column) if model == self.model else [model, pk, column]
            for model, pk, column in entry.relied_on
        )
        entry.changes, entry.relied_on = list(filter(None, changes)), list(filter(None, relied_on))
        # Not `!=`, to which 1 and True are the same.
        return repr(was) != repr((entry.changes, entry.relied_on))

    def _rewrite_reads(self, pk: Any, column: Any) -> list[Any] | None:
        """Recorded reads come in groups of rows and columns, and may name a key of a column."""
        if not isinstance(pk, list):
            return self.rewrite_reliance(pk, column)
        model, columns = self.model, []
        for name, dot, key in (one.partition(".") for one in column):
            if rewritten := self.rewrite_reliance(pk[0], name):
                model = rewritten[0]
                columns.append(rewritten[2] + dot + key)
        return [model, pk, columns] if columns else None


@dataclass
class RenameModel(LogOperation):
    model: str
    new: str

    def rewrite_change(self, change: dict[str, Any]) -> dict[str, Any]:
        return {**change, "model": self.new}

    def rewrite_reliance(self, pk: int, column: str) -> list[Any]:
        return [self.new, pk, column]

    def inverse(self) -> LogOperation:
        return RenameModel(self.new, self.model)


@dataclass
class RemoveModel(LogOperation):
    model: str

    def rewrite_change(self, change: dict[str, Any]) -> None:
        return None

    def rewrite_reliance(self, pk: int, column: str) -> None:
        return None

    def inverse(self) -> LogOperation:
        """The table comes back empty, so the log still says nothing of it."""
        return self


@dataclass
class RenameColumn(LogOperation):
    model: str
    column: str
    new: str

    def rewrite_change(self, change: dict[str, Any]) -> dict[str, Any]:
        for side in _sides_with(self.column, change):
            side[self.new] = side.pop(self.column)
        return change

    def rewrite_reliance(self, pk: int, column: str) -> list[Any]:
        return [self.model, pk, self.new if column == self.column else column]

    def inverse(self) -> LogOperation:
        return RenameColumn(self.model, self.new, self.column)


@dataclass
class AddColumn(LogOperation):
    """`value` is what the migration gives existing rows, and so what undo gives a deleted one."""

    model: str
    column: str
    value: Any

    def rewrite_change(self, change: dict[str, Any]) -> dict[str, Any]:
        if change["before"] is None:
            change["after"][self.column] = self.value
        elif change["after"] is None:
            change["before"][self.column] = self.value
        return change

    def inverse(self) -> LogOperation:
        return RemoveColumn(self.model, self.column, self.value)


@dataclass
class RemoveColumn(LogOperation):
    """`value` is what rows get if the migration is reversed. What they held is lost."""

    model: str
    column: str
    value: Any

    def rewrite_change(self, change: dict[str, Any]) -> dict[str, Any] | None:
        was_all_that_changed = all(
            side is not None and set(side) == {self.column}
            for side in (change["before"], change["after"])
        )
        for side in _sides_with(self.column, change):
            del side[self.column]
        return None if was_all_that_changed else change

    def rewrite_reliance(self, pk: int, column: str) -> list[Any] | None:
        return None if column == self.column else [self.model, pk, column]

    def inverse(self) -> LogOperation:
        return AddColumn(self.model, self.column, self.value)


@dataclass
class ConvertValues(LogOperation):
    """Both functions take and give a value as JSON holds it, so a date is a string."""

    model: str
    column: str
    forwards: Callable[[Any], Any]
    backwards: Callable[[Any], Any]

    def rewrite_change(self, change: dict[str, Any]) -> dict[str, Any]:
        for side in _sides_with(self.column, change):
            side[self.column] = self.forwards(side[self.column])
        return change

    def inverse(self) -> LogOperation:
        return ConvertValues(self.model, self.column, self.backwards, self.forwards)


def _sides_with(column: str, change: dict[str, Any]) -> Iterator[dict[str, Any]]:
    return (side for side in (change["before"], change["after"]) if side and column in side)
