from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """A number that fits a database column. A longer one is a 404, not an overflow."""

    regex = "[0-9]{1,18}"
