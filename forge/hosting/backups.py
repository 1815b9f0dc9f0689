"""Copies of a SQLite database, made through its online backup API so that play can go on."""

import logging
import os
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _
from filelock import FileLock

from forge.rules.refusal import Refusal

logger = logging.getLogger(__name__)

DAILY, BEFORE_MIGRATION, BEFORE_RESTORE = "daily", "before-migration", "before-restore"
# What a restore replaced is never thrown away.
KEPT = {DAILY: 7, BEFORE_MIGRATION: 5}
SECONDS_BETWEEN_LOOKS = 60
SECONDS_AFTER_A_FAILURE = 60 * 60
FORGES_TABLES = {"django_migrations", "accounts_user", "campaigns_campaign"}
SQLITE_HEADER = b"SQLite format 3\0"


def are_ours_to_make() -> bool:
    return connection.vendor == "sqlite"


def database() -> Path:
    if not are_ours_to_make():
        raise Refusal(
            _(
                "This site is on PostgreSQL, which has its own tools. Back up with "
                '`pg_dump --format=custom --file=forge.dump "$DATABASE_URL"`, and restore into an '
                'empty database with `pg_restore --no-owner --dbname="$DATABASE_URL" forge.dump`.'
            )
        )
    return Path(connection.settings_dict["NAME"])


def folder() -> Path:
    path = Path(settings.DATA_DIR, "backups")
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def is_forges(opened: sqlite3.Connection) -> bool:
    return {name for (name,) in opened.execute("SELECT name FROM sqlite_master")} >= FORGES_TABLES


def is_a_backup(path: Path) -> bool:
    """Not another program's database, nor one that another Forge has open."""
    if path.with_name(f"{path.name}-wal").exists():
        return False
    try:
        # Opened as immutable, so that looking leaves nothing beside it.
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as found:
            return is_forges(found)
    except sqlite3.Error:
        return False


def is_in_use(path: Path) -> bool:
    """Whether writing to the path would overwrite a part of the site's own database."""
    live = database().resolve()
    return path.resolve() in [live.with_name(live.name + end) for end in ("", "-wal", "-shm")]


def back_up(target: Path) -> None:
    if not (database().is_file() and database().stat().st_size):
        raise Refusal(_("There is no database in %s to back up.") % database().parent)
    if is_in_use(target):
        raise Refusal(_("%s is the database itself. Name another file.") % target)
    if target.is_dir() or not target.parent.is_dir():
        raise Refusal(_("Can’t write to %s. Name a file in a folder that exists.") % target)
    if target.exists() and target.stat().st_size and not is_a_backup(target):
        raise Refusal(_("%s exists and is not a backup, so it was left alone.") % target)
    with closing(sqlite3.connect(database(), timeout=30)) as source:
        copy(source, target)


def copy(source: sqlite3.Connection, target: Path) -> None:
    """The target gets its name only once it is whole, checked and on the disk."""
    _remove_abandoned_drafts(target.parent)
    descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".forge-", suffix=".part")
    os.close(descriptor)
    draft = Path(name)
    try:
        with closing(sqlite3.connect(draft)) as backup:
            # Its lock tells other backups that the draft is not abandoned.
            backup.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            source.backup(backup)
            # One file, with no write-ahead log to be lost beside it.
            backup.execute("PRAGMA journal_mode=DELETE")
            if (verdict := backup.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
        draft.replace(target)
    except sqlite3.Error as error:
        raise Refusal(
            _("Couldn’t back up to %(file)s: %(reason)s.") % {"file": target, "reason": error}
        ) from error
    finally:
        _remove(draft)


def _remove_abandoned_drafts(place: Path) -> None:
    """A power cut or SIGKILL gives a backup no chance to clear up, so the next one does."""
    for draft in place.glob(".forge-*.part"):
        try:
            with closing(sqlite3.connect(draft, timeout=0)) as left:
                left.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                continue
        # In a shared folder it may be somebody else's.
        with suppress(PermissionError):
            _remove(draft)


def _remove(draft: Path) -> None:
    for end in ("-journal", "-wal", "-shm", ""):
        draft.with_name(draft.name + end).unlink(missing_ok=True)


def new_path(reason: str) -> Path:
    return folder() / f"{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"


def made_for(reason: str) -> list[Path]:
    """Oldest first."""
    return sorted(folder().glob(f"{reason}-[0-9]*.sqlite3"))


def back_up_automatically(reason: str) -> Path:
    back_up(target := new_path(reason))
    # A clock that was set back must not make the newest look like the oldest.
    older = [path for path in made_for(reason) if path != target]
    for path in older[: 1 - KEPT[reason]]:
        path.unlink()
    return target


def back_up_if_due() -> None:
    with FileLock(folder() / ".lock"):
        day = timedelta(days=1).total_seconds()
        if not any(0 <= time.time() - path.stat().st_mtime < day for path in made_for(DAILY)):
            back_up_automatically(DAILY)


def keep_backing_up() -> None:
    """Looks often, rather than sleep for a day, because laptops are shut and opened."""
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        try:
            back_up_if_due()
        except (Refusal, OSError) as error:
            logger.error("The daily backup failed. %s", error)
            time.sleep(SECONDS_AFTER_A_FAILURE)
