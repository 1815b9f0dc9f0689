"""Puts a backup in the database's place, having checked the one and kept the other."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection
from django.utils.translation import gettext as _

from forge.hosting import backups, schema
from forge.rules.refusal import Refusal

SECONDS_TO_WAIT = 2


def restore(file: Path) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    live = backups.database()
    if not file.is_file():
        raise Refusal(_("There is no file at %s.") % file)
    if backups.is_in_use(file):
        raise Refusal(_("%s is the database itself. Name a backup.") % file)
    if not backups.is_sqlite(file):
        raise Refusal(_("%s is not a Forge backup: it is not a SQLite database.") % file)
    connection.close()
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as backup:
        _check(backup, file)
        kept = backups.new_path(backups.BEFORE_RESTORE) if live.exists() else None
        try:
            if kept and _is_damaged(live):
                _set_aside(live, kept)
            with closing(_alone_with(live)) as current:
                if kept and not kept.exists():
                    backups.copy(current, kept)
                # One transaction: if it is cut short, the database is as it was.
                backup.backup(current)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Refusal(_("The database is in use. Stop Forge, then restore.")) from error
            raise Refusal(_("Couldn’t restore: %s.") % error) from error
    return kept


def _check(backup: sqlite3.Connection, file: Path) -> None:
    try:
        verdict = backup.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if verdict == "ok" and backup.execute("PRAGMA foreign_key_check").fetchone():
            verdict = _("some rows point at others that are missing")
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        if not backups.is_forges(backup):
            raise Refusal(_("%s is a database, but not one of Forge’s.") % file)
        schema.refuse_newer(backup.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.Error as error:
        raise Refusal(
            _("%(file)s is damaged or cut short, so nothing was restored: %(reason)s.")
            % {"file": file, "reason": error}
        ) from error


def _alone_with(live: Path) -> sqlite3.Connection:
    """Fails while anything else has the database open, and shuts it out until this is closed."""
    current = sqlite3.connect(live, timeout=SECONDS_TO_WAIT, isolation_level=None)
    try:
        current.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error:
        current.close()
        raise
    return current


def _is_damaged(live: Path) -> bool:
    try:
        with closing(_alone_with(live)) as current:
            return bool(current.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return True
        raise


def _set_aside(live: Path, kept: Path) -> None:
    """SQLite can't copy a damaged database, so its files are moved as they are."""
    for end in ("-wal", "-shm", ""):
        if (part := live.with_name(live.name + end)).exists():
            part.replace(kept.with_name(kept.name + end))
