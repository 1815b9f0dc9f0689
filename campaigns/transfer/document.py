"""From an untrusted file to JSON that is safe to decode, or a refusal that names the cause."""

import re
from typing import IO, Any

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from campaigns.transfer.mistakes import cut_short, malformed, mistake
from forge.hosting.uploads import MB
from forge.rules.refusal import Refusal
from forge.text import json_as_utf8

# Each costs far more memory than its two bytes in the file. 100,000 entries have about a million.
MOST_CONTAINERS = 10_000_000

_ESCAPED_BACKSLASH = b"\\\\"
_NUL = rb"\u0000"


def read(file: IO[bytes], size: int) -> bytes:
    """UTF-8, whatever byte order mark or Unicode encoding an editor saved it with."""
    limit = settings.LARGEST_IMPORT
    # A pipe has no size until it is read.
    if size > limit or len(data := file.read(limit + 1)) > limit:
        raise Refusal(
            _(
                "The file is too large: this site imports %d MB at most. Its owner can raise that "
                "with FORGE_LARGEST_IMPORT_MB."
            )
            % (limit // MB)
        )
    utf8 = json_as_utf8(data)
    if utf8 is None:
        # One that was cut in the middle of a character begins as JSON does, and doesn't end so.
        if data.startswith((b"{", b"[")) and not data.rstrip().endswith((b"}", b"]")):
            raise cut_short()
        raise Refusal(_("The file isn’t Unicode text. An export is a JSON file, saved as UTF-8."))
    data = utf8
    if not re.search(rb"\S", data):
        raise Refusal(_("The file is empty."))
    if data.count(b"{") + data.count(b"[") > MOST_CONTAINERS:
        raise Refusal(_("The file is too large: it has far more parts than any campaign."))
    return data


def refuse_nul(data: bytes) -> None:
    # PostgreSQL can't store one, and a file should import on any database or on none.
    if _NUL in data and _NUL in data.replace(_ESCAPED_BACKSLASH, b""):
        raise Refusal(_("The file holds a NUL character (\\u0000), which can’t be stored."))


def decode(raw: bytes | msgspec.Raw, shape: Any, where: str, *, strict: bool = True) -> Any:
    try:
        return msgspec.json.decode(raw, type=shape, strict=strict)
    except msgspec.ValidationError as error:
        raise mistake(where, error) from error
    except RecursionError as error:
        raise Refusal(_("The file is nested too deeply to be a campaign.")) from error
    except msgspec.DecodeError as error:
        raise malformed(error, raw) from error
