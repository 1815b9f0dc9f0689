"""What was typed in a search, as patterns that forgive case, accents and kinds of apostrophe.

The query is widened, and not the text narrowed, so nothing is stored and old rows are found too.
The patterns mean the same to Python, which SQLite calls, and to PostgreSQL in any locale.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import chain

from django.db.models import Q
from django.utils.text import Truncator

# What Unicode doesn't take apart.
ALIKE = {"'": "‘’ʼ", '"': "“”„", "-": "‐‑–—", "d": "đð", "i": "ı", "l": "ł", "o": "ø", "σ": "ς"}
LIGATURES = {"ae": "æÆ", "oe": "œŒ", "ss": "ßẞ"}
# Latin, Greek and Cyrillic.
ACCENTED = (range(0x41, 0x530), range(0x1E00, 0x2000))
ACCENT = "[\u0300-\u036f]"
# Between the words of a phrase, there may also be the marks of emphasis or of a link.
GAP = "[\\s\u00a0*_\\[\\]]+"
WORDS_BEFORE = 4
WORDS_SHOWN = 16

_PLAIN = {one: plain for plain, some in (ALIKE | LIGATURES).items() for one in some}
_TERM = re.compile(r'"([^"]*)"|([^\s"]+)')
_LETTER = re.compile("|".join([*LIGATURES, "."]))


def patterns(query: str) -> list[str]:
    """One for each word, or phrase in quotes."""
    terms = (phrase or word for phrase, word in _TERM.findall(_plain(query)))
    return list(dict.fromkeys(_pattern(term) for term in terms if term.strip()))


def within(pattern: str, *fields: str) -> Q:
    return Q(*((f"{field}__regex", pattern) for field in fields), _connector=Q.OR)


def excerpt(text: str, wanted: list[str]) -> str:
    """A few words, from just before the first thing found."""
    found = (re.search(pattern, text) for pattern in wanted)
    at = min((one.start() for one in found if one), default=0)
    words = text.replace("[[", "").replace("]]", "").split()
    start = max(0, len(text[:at].split()) - WORDS_BEFORE)
    shown = Truncator(" ".join(words[start:])).words(WORDS_SHOWN, truncate="…")
    return f"…{shown}" if start else shown


def _pattern(term: str) -> str:
    words = filter(None, re.split(GAP, term))
    return GAP.join("".join(map(_any_form, _LETTER.findall(w))) for w in words) or re.escape(term)


def _any_form(plain: str) -> str:
    if plain in LIGATURES:
        return f"(?:{''.join(map(_any_form, plain))}|[{LIGATURES[plain]}])"
    forms = "".join(sorted({plain, plain.title()[0], *_forms().get(plain, ())}))
    # An accent may be stored after its letter.
    return f"[{re.escape(forms)}]{ACCENT}*" if plain.isalpha() else f"[{re.escape(forms)}]"


@cache
def _forms() -> dict[str, list[str]]:
    forms = defaultdict(list)
    for letter in chain(map(chr, chain(*ACCENTED)), _PLAIN):
        forms[_plain(letter)].append(letter)
    return forms


def _plain(text: str) -> str:
    bare = re.sub(ACCENT, "", unicodedata.normalize("NFD", text.lower()))
    return "".join(_PLAIN.get(letter, letter) for letter in unicodedata.normalize("NFC", bare))
