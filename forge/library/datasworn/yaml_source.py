"""Datasworn as its authors write it: YAML, in files that each hold a part of one pack."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _

from forge.library import safe_yaml
from forge.rules.refusal import Refusal
from forge.text import json_as_utf8

from .document import MEGABYTE, mistake

ENDINGS = (".yaml", ".yml")
LARGEST_SOURCE = 5 * MEGABYTE

_OPENING = re.compile(rb"^[\xef\xbb\xbf\xff\xfe]*(?:_id|datasworn_version) *:", re.MULTILINE)
_SECTIONS = {"_id", "datasworn_version", "rules", "oracles", "moves", "assets", "truths", "npcs"}
# Unquoted, `text: 100` is a number to YAML.
_WORDS = {"text", "text2", "text3", "name", "title", "label", "summary", "datasworn_version"}
# Two files may both describe a collection, but not both give one table its rows.
_GIVEN_ONCE = {"_id", "rows", "abilities", "options", "text"}


def is_source(data: bytes) -> bool:
    # UTF-16 writes these words with a NUL beside each letter.
    return bool(_OPENING.search(data.replace(b"\0", b"")))


def as_json(files: Sequence[tuple[str, bytes]], report: Callable[[str], object]) -> bytes:
    """The one Datasworn file that these make together."""
    if sum(len(data) for _name, data in files) > LARGEST_SOURCE:
        size = LARGEST_SOURCE // MEGABYTE
        raise Refusal(_("A pack’s YAML can be %(size)d MB at most.") % {"size": size})
    pack: dict[str, Any] = {}
    for name, data in files:
        part = _read(name, data)
        if isinstance(part, dict) and _SECTIONS.intersection(part):
            _merge(pack, part, name, "")
        else:
            report(_("%(file)s isn’t Datasworn, and was left out.") % {"file": name})
    if not pack:
        raise Refusal(_("There is no Datasworn here: no YAML file has a “datasworn_version”."))
    return json.dumps(pack, default=str).encode()


def _read(name: str, data: bytes) -> object:
    utf8 = json_as_utf8(data)
    if utf8 is None:
        raise mistake(name, _("it isn’t Unicode text. Save it as UTF-8"))
    try:
        return _for_json(safe_yaml.load(utf8.decode()))
    except Refusal as refusal:
        raise mistake(name, str(refusal)) from refusal


def _for_json(value: object, key: object = None) -> object:
    if isinstance(value, dict):
        return {str(name): _for_json(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_for_json(each) for each in value]
    return str(value) if key in _WORDS and isinstance(value, int | float) else value


def _merge(whole: dict[str, Any], part: dict[str, Any], file: str, path: str) -> None:
    for key, value in part.items():
        known = whole.get(key)
        if known is None:
            whole[key] = value
        elif isinstance(known, dict) and isinstance(value, dict):
            _merge(known, value, file, f"{path}{key}.")
        elif key in _GIVEN_ONCE and value != known:
            raise mistake(file, _("an earlier file has another `%(key)s`") % {"key": path + key})
