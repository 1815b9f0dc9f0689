"""Words that belong to Starforged's setting."""

import re
from html import unescape

SPACE = re.compile(
    r"\b(spacer?s?|spaceborne|spaceships?|starships?|planet\w*|sectors?|galax\w+|orbit\w*"
    r"|(inter)?stellar|callsigns?|terminus|outlands|precursors?|eidolon|e-drive|airlocks?"
    r"|lifeforms?|thrusters?|transmissions?|the Forge)\b",
    re.IGNORECASE,
)
READ_ALOUD = re.compile(r'\b(?:aria-label|placeholder|title|alt)="([^"]*)"')
# Style rules, and the folded list in Settings where more of Starforged is asked for.
UNSEEN = re.compile(r'<style.*?</style>|<fieldset class="pack__parts">.*?</fieldset>', re.DOTALL)


def about_space(html):
    """Each such word that a player could read or hear, with those around it."""
    html = UNSEEN.sub("", html)
    words = " ".join([re.sub(r"<[^>]*>", " ", html), *READ_ALOUD.findall(html)])
    text = " ".join(unescape(words).split())
    return [text[max(0, m.start() - 40) : m.end() + 40] for m in SPACE.finditer(text)]
