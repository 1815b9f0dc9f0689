import re

from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """A number that fits a database column. A longer one is a 404, not an overflow."""

    regex = "[0-9]{1,18}"


def whole_number(text: str) -> int | None:
    """The same, for a number in a query or a header."""
    return int(text) if re.fullmatch(IdConverter.regex, text) else None
