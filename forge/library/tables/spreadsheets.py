"""Keeps a cell from being taken for a formula, a number or a date."""

import re

_NOT_LEFT_AS_TEXT = re.compile(r"'*(?:[\s=+\-@]|\d[\d\s/.,:%-]*$)")


def guard(cell: str) -> str:
    return f"'{cell}" if _NOT_LEFT_AS_TEXT.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_LEFT_AS_TEXT.match(cell) else cell
