"""The day on which a session was played, from its title or a note's properties."""

import re
from contextlib import suppress
from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

# An earlier date, like one that is still to come, is the story's own.
EARLIEST = date(2015, 1, 1)

# In English, whatever the site's language.
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"\b(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>20[0-9]{2})"
# Not 03-04-2024, which is March to some and April to others.
_FORMS = [
    re.compile(rf"(?<![0-9]){form}(?![0-9])", re.IGNORECASE | re.ASCII)
    for form in (
        _YEAR + r"(?P<gap>[-_./]?)(?P<month>[0-9]{2})(?P=gap)(?P<day>[0-9]{2})",
        f"{_DAY} {_MONTH},? {_YEAR}",
        f"{_MONTH} {_DAY},? {_YEAR}",
    )
]
_GAPS = " -–—_,:"


def dated(words: str) -> tuple[date | None, str]:
    """The date in them, and the words without it if it stands at either end."""
    # The player's zone may be a day ahead of the site's.
    latest = timezone.localdate() + timedelta(days=1)
    for found in filter(None, (form.search(words) for form in _FORMS)):
        written = found["month"].lower()
        month = int(written) if written.isdigit() else _MONTHS.index(written[:3]) + 1
        with suppress(ValueError):
            if EARLIEST <= (day := date(int(found["year"]), month, int(found["day"]))) <= latest:
                return day, _without(found)
    return None, words


def undated() -> str:
    """For the report."""
    return _(
        "A session that doesn’t say when it was played has no date. You can give it one in the "
        "log, under “Title and recap”."
    )


def _without(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if before.endswith(("(", "[")) and after.startswith((")", "]")):
        before, after = before[:-1], after[1:]
    before, after = before.strip(_GAPS), after.strip(_GAPS)
    return found.string if before and after else before or after
