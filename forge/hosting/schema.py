"""How a database stands to this version of Forge."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils.translation import gettext as _

from forge.rules.refusal import Refusal

MigrationName = tuple[str, str]

ADVISORY_LOCK = int.from_bytes(b"forge")


@contextmanager
def lock() -> Iterator[None]:
    """Machines that start together take turns. They share no folder, only their PostgreSQL."""
    if connection.vendor != "postgresql":
        yield
        return
    connection.cursor().execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


def applied() -> set[MigrationName]:
    return set(MigrationRecorder(connection).applied_migrations())


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def refuse_newer(migrations: Iterable[MigrationName]) -> None:
    """Older code would write rows that the newer tables take to mean something else."""
    ours = MigrationLoader(None).disk_migrations
    squashed = {name for migration in ours.values() for name in migration.replaces}
    if unknown := set(migrations) - set(ours) - squashed:
        raise Refusal(
            _(
                "This database is from a newer Forge (it has the migration %s), and was left as "
                "it is. Upgrade Forge, or restore a backup that this version made."
            )
            % ".".join(map(str, unknown.pop()))
        )
