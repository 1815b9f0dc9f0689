"""The one folder that holds all of a site's state."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import BaseFileLock, FileLock, Timeout

from forge.hosting import environment


def set_up(*, needs_room: bool = True) -> None:
    """Make the folder and its secret if need be. Runs before the settings are imported."""
    folder = environment.data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if needs_room:
            # Permission bits can't tell of a read-only or full disk; only writing can.
            with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
                probe.write(b"forge")
        if not environment.secret_key():
            _make_secret(environment.secret_file())
    except OSError as error:
        reason = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise ImproperlyConfigured(
            f"Can't use the data folder {folder} ({reason}). FORGE_DATA_DIR can name another."
        ) from error


def lock(folder: Path) -> BaseFileLock:
    """Makes processes that start together take turns at setting the site up."""
    return FileLock(folder / "setup.lock")


@contextmanager
def serving(folder: Path) -> Iterator[None]:
    """Marks the folder as in use. Each server has a lock of its own, as several may share it."""
    with lock(folder):
        held = FileLock(folder / f"serving-{secrets.token_hex(8)}.lock")
        _forget_stopped_servers(folder)
        held.acquire()
    try:
        yield
    finally:
        held.release()


def is_served(folder: Path) -> bool:
    """Ask while holding `lock`, so that no server starts meanwhile."""
    _forget_stopped_servers(folder)
    return any(folder.glob("serving-*.lock"))


def _forget_stopped_servers(folder: Path) -> None:
    for path in folder.glob("serving-*.lock"):
        with suppress(Timeout):
            with FileLock(path, blocking=False):
                pass
            path.unlink(missing_ok=True)


def _make_secret(path: Path) -> None:
    with lock(path.parent):
        # Another process may have won the race, and an unreadable secret must not be replaced.
        if path.exists() and path.read_bytes().strip():
            return
        # mkstemp makes the file private, and the rename means that nobody reads half of it.
        descriptor, draft = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(environment.SHORTEST_SECRET))
        Path(draft).replace(path)
