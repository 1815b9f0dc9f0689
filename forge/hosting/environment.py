"""Reads settings from the environment, and refuses a bad value in one line.

Nothing here writes to disk, so settings can be imported anywhere. An empty variable is unset.
"""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import URLValidator

SHORTEST_SECRET = 50
FLAGS = {
    **dict.fromkeys(["1", "true", "yes", "on"], True),
    **dict.fromkeys(["", "0", "false", "no", "off"], False),
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str) -> bool:
    try:
        return FLAGS[text(name).lower()]
    except KeyError:
        raise ImproperlyConfigured(f"{name} must be true or false, not {text(name)!r}.") from None


def number(name: str, default: int) -> int:
    given = text(name) or str(default)
    if not re.fullmatch("[1-9][0-9]{0,8}", given):
        raise ImproperlyConfigured(f"{name} must be a whole number above 0, not {given!r}.")
    return int(given)


def folder(name: str, default: str) -> Path:
    try:
        return Path(text(name) or default).expanduser().absolute()
    except RuntimeError:
        raise ImproperlyConfigured(f"{name} names a home folder that doesn't exist.") from None


def data_dir() -> Path:
    return folder("FORGE_DATA_DIR", platformdirs.user_data_dir("forge", appauthor=False))


def cache_dir() -> Path:
    return folder("FORGE_CACHE_DIR", platformdirs.user_cache_dir("forge", appauthor=False))


def secret_file() -> Path:
    return data_dir() / "secret-key"


def secret_key() -> str:
    """The secret, or "" until the data folder is set up. Django refuses to sign with that."""
    if given := text("FORGE_SECRET_KEY"):
        if len(given) < SHORTEST_SECRET:
            raise ImproperlyConfigured(
                f"FORGE_SECRET_KEY must have at least {SHORTEST_SECRET} characters. "
                "Unset it, and Forge makes its own."
            )
        return given
    try:
        return secret_file().read_text(encoding="ascii", errors="replace").strip()
    except OSError:
        return ""


def public_url() -> SplitResult | None:
    if not (given := text("FORGE_PUBLIC_URL")):
        return None
    refusal = ImproperlyConfigured(
        "FORGE_PUBLIC_URL must be an address with no path, such as https://forge.example.com."
    )
    try:
        url = urlsplit(given.lower().removesuffix("/"))
        # The suffix lets a bare machine name, common on a home network, pass for a domain.
        name = url.hostname or ""
        host = f"[{name}]" if ":" in name else f"{name}.example"
        URLValidator(["http", "https"])(f"{url.scheme}://{host}")
        default_port = url.port == {"http": 80, "https": 443}[url.scheme]
    except (ValidationError, ValueError):
        raise refusal from None
    if url.path or url.query or url.fragment or "@" in url.netloc or not name.isascii():
        raise refusal
    # Browsers leave a default port out of the Origin header, which is compared as text.
    return url._replace(netloc=url.netloc.rpartition(":")[0]) if default_port else url


def postgresql() -> dict[str, Any] | None:
    if not (given := text("DATABASE_URL")):
        return None
    # The value is never repeated back, since it may hold a password.
    refusal = ImproperlyConfigured(
        "DATABASE_URL must look like postgres://user:password@host/name. Unset it to use SQLite."
    )
    if not given.startswith(("postgres://", "postgresql://")):
        raise refusal
    try:
        database: dict[str, Any] = environ.Env.db_url_config(given)
    except ValueError:
        raise refusal from None
    if not database.get("NAME"):
        raise refusal
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured(
            'DATABASE_URL needs the PostgreSQL driver: pip install "psycopg[binary]"'
        )
    return database
