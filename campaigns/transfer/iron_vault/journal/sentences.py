"""Where a sentence of Markdown ends, going by its punctuation and capitals."""

import re
from collections import Counter
from collections.abc import Iterator

_CLOSERS = "\"'”’»)]*_=~`"
_OPENERS = "\"'“‘«¿¡([*_=~`!"
_STOPS = ".!?…。！？"
# Not the stop of an initial, or of a title such as "Dr."
_END = re.compile(
    rf"(?<!\b[A-Z])(?<!\b[DMS][rst])(?<!\bMrs)(?<!\bCapt)[{_STOPS}][{re.escape(_CLOSERS)}]*+ ++"
)
_BEFORE_A_NAME = re.compile(
    r"\b(?:to|i|we|s?he|they|must|will|can|and|then|an?|the|my|his|her|their|with|for|of)\s*$",
    re.IGNORECASE,
)
_MARK = re.compile(r"\\.|\*\*|==|~~|%%|(?<!\w)_++|_++(?!\w)|[*`\"“”()\[\]]")
_CLOSED_BY = {"”": "“", ")": "(", "]": "["}


def is_ended(before: str) -> bool:
    """Also true where there are no words before."""
    return not before.strip() or before.rstrip().rstrip(_CLOSERS).endswith(tuple(_STOPS))


def begins_sentence(after: str) -> bool:
    first = after[:20].lstrip(_OPENERS)[:1]
    return first.isalnum() and not first.islower()


def goes_on(before: str, after: str) -> bool:
    last = before.rstrip()[-1:]
    return (last.isalnum() or last in tuple(",;—–…")) and after[:1].islower()


def leads_to_a_name(before: str) -> bool:
    """As "I try to" does. Elsewhere a move's name is an aside, and goes in brackets."""
    return bool(_BEFORE_A_NAME.search(before))


def sentence_ends(text: str) -> Iterator[int]:
    """Where each sentence after the first begins."""
    ends = (found.end() for found in _END.finditer(text))
    return (end for end in ends if begins_sentence(text[end : end + 20]))


class OpenMarks:
    """True within emphasis, a link, brackets or speech, which a cut would leave unclosed."""

    def __init__(self) -> None:
        self._open: Counter[str] = Counter()

    def __bool__(self) -> bool:
        return any(self._open.values())

    def read(self, text: str) -> None:
        for mark in _MARK.findall(text):
            if opener := _CLOSED_BY.get(mark):
                self._open[opener] = max(0, self._open[opener] - 1)
            elif mark in _CLOSED_BY.values():
                self._open[mark] += 1
            elif mark[0] != "\\":
                self._open[mark[:2]] ^= 1
