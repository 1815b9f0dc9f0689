"""What `forge backup` and `forge export_campaign` need, to work when little else does."""

import os
import shutil
import signal
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from forge.hosting import environment

DATABASE = "forge.sqlite3"


@contextmanager
def rescuing() -> Iterator[None]:
    """Runs before the settings are imported. A read-only data folder is worked on as a copy."""
    for name in {"SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
        # As at Ctrl+C, so that half a file is cleared away. Under nohup, a hang-up stays ignored.
        if signal.getsignal(signal.Signals[name]) is signal.SIG_DFL:
            signal.signal(signal.Signals[name], signal.default_int_handler)
    folder = environment.data_dir()
    if not folder.is_dir() or os.access(folder, os.W_OK):
        yield
        return
    # Even to read, SQLite writes beside a database, and an older one has to be migrated.
    with tempfile.TemporaryDirectory(prefix="forge-") as copy:
        if not environment.postgresql():
            _copy_database(folder, Path(copy))
        os.environ["FORGE_DATA_DIR"] = copy
        yield


def _copy_database(folder: Path, copy: Path) -> None:
    try:
        if (folder / f"{DATABASE}-shm").exists():
            # A server that may write there can have it open, so SQLite's locks are needed.
            address = f"{(folder / DATABASE).resolve().as_uri()}?mode=ro"
            with (
                closing(sqlite3.connect(address, uri=True, timeout=30)) as source,
                closing(sqlite3.connect(copy / DATABASE)) as target,
            ):
                source.backup(target)
            return
        shutil.copyfile(folder / DATABASE, copy / DATABASE)
        if (log := folder / f"{DATABASE}-wal").exists():
            shutil.copyfile(log, copy / log.name)
    except (OSError, sqlite3.Error) as error:
        raise ImproperlyConfigured(
            f"Can't copy the database out of the read-only folder {folder}: {error}"
        ) from error
