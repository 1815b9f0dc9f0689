"""A note's lines and fenced blocks, as Iron Vault reads them."""

import re
from collections.abc import Iterator

from campaigns.transfer.fences import Fence, with_fences
from forge.text import storable

# An editor that wraps lines may have broken a span, which Obsidian still reads as one.
_WRAPPED = re.compile(r"`iv-[\w-]++:[^`\n]*+(?:\n[^`\n]++){1,4}`(?!`|iv-)")


def lines_and_fences(text: str) -> Iterator[str | Fence]:
    text = re.sub(r"\r\n?", "\n", storable(text))
    unwrapped = _WRAPPED.sub(lambda span: re.sub(r"\n[ \t>]*", " ", span[0]), text)
    return with_fences(unwrapped.split("\n"))


def is_mechanics(fence: Fence) -> bool:
    return fence.language in ("iron-vault-mechanics", "mechanics")


def is_only_a_view(fence: Fence) -> bool:
    """Iron Vault draws a sheet or a track there. It has no words of its own."""
    return fence.language.startswith("iron-vault-") and not fence.body.strip()
