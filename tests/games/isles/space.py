"""Words that belong to Starforged's setting."""

import re
from html import unescape

from django.utils.html import strip_tags

SPACE = re.compile(
    r"\b(spacer?s?|spaceborne|spaceships?|starships?|planet\w*|sectors?|galax\w+|orbit\w*"
    r"|(inter)?stellar|callsigns?|terminus|outlands|precursors?|eidolon|e-drive|airlocks?"
    r"|lifeforms?|thrusters?|transmissions?|the Forge)\b",
    re.IGNORECASE,
)
READ_ALOUD = re.compile(r'\b(?:aria-label|placeholder|title|alt)="([^"]*)"')


def about_space(html):
    """Each such word that a player could read or hear, with those around it."""
    words = " ".join([strip_tags(html.replace("<", " <")), *READ_ALOUD.findall(html)])
    text = " ".join(unescape(words).split())
    return [text[max(0, m.start() - 40) : m.end() + 40] for m in SPACE.finditer(text)]
