"""From the bytes of a file to checked Datasworn, or a refusal that names the cause."""

import json
import re
from typing import TypeVar

import msgspec
from django.utils.translation import gettext as _

from forge.rules.refusal import Refusal
from forge.text import json_as_utf8

from . import schema

T = TypeVar("T")

MEGABYTE = 1024 * 1024
LARGEST_PACK = 25 * MEGABYTE
FORMATS = ("0.1", "0.2")

_NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


def open_package(data: bytes) -> schema.Package:
    if len(data) > LARGEST_PACK:
        raise Refusal(_("A pack can be %(size)d MB at most.") % {"size": LARGEST_PACK // MEGABYTE})
    data = _as_utf8(data)
    _check_format(_top_level(data))
    # PostgreSQL can't store one, and a pack should load on any database or on none.
    if rb"\u0000" in data and _NUL.search(data):
        raise Refusal(_("The pack holds a NUL character (\\u0000), which can’t be stored."))
    return decode(data, schema.Package, _("the pack’s details"))


def decode(raw: bytes | msgspec.Raw, kind: type[T], where: str) -> T:
    try:
        # Not strict, so that a number typed as "12" is a number.
        return msgspec.json.decode(raw, type=kind, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise mistake(where, str(error).replace("`$.", "`")) from error


def mistake(where: str, problem: str) -> Refusal:
    return Refusal(
        _("There is a mistake in %(where)s: %(problem)s.")
        % {"where": where, "problem": problem.rstrip(".")}
    )


def _as_utf8(data: bytes) -> bytes:
    utf8 = json_as_utf8(data)
    if utf8 is None:
        raise Refusal(_("The file isn’t Unicode text. A pack is a JSON file, saved as UTF-8."))
    return utf8


def _top_level(data: bytes) -> dict[str, msgspec.Raw]:
    if not data.strip():
        raise Refusal(_("The file is empty."))
    try:
        return msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    except msgspec.ValidationError:
        return {}
    except RecursionError as error:
        raise Refusal(_("The file is nested too deeply to be a pack.")) from error
    except msgspec.DecodeError as error:
        raise Refusal(
            _("The file isn’t valid JSON: %(problem)s.") % {"problem": _locate(data, error)}
        ) from error


def _locate(data: bytes, error: msgspec.DecodeError) -> str:
    """The fast parser counts bytes; the standard one gives a line that a person can find."""
    try:
        json.loads(data, parse_int=str)
    except json.JSONDecodeError as located:
        return f"{located.msg.removesuffix(' at')} at line {located.lineno}, column {located.colno}"
    except RecursionError:
        pass
    return str(error)


def _check_format(top_level: dict[str, msgspec.Raw]) -> None:
    if "datasworn_version" not in top_level:
        raise Refusal(_("The file isn’t a Datasworn pack: it has no “datasworn_version”."))
    version = decode(top_level["datasworn_version"], str, "datasworn_version")
    if ".".join(version.split(".")[:2]) not in FORMATS:
        raise Refusal(
            _("The pack is in Datasworn %(version)s. Forge reads 0.1 and 0.2.")
            % {"version": version[:20]}
        )
