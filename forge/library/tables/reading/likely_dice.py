"""The dice of a table that doesn't name them."""

from django.utils.translation import gettext as _

from forge.library.tables.draft import Row

SEVERAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (2, 20): "2d10"}
USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def guess(rows: list[Row], notes: list[str], *, is_list: bool) -> str:
    """Ranges that stop short of a usual die are given that die, so that the gap shows."""
    ends = [end for row in rows for end in (row.low, row.high) if end is not None] or [1]
    lowest, highest = min(ends), max(ends)
    if lowest < 1:
        return f"1d{highest - lowest + 1}{lowest - 1}"
    if several := SEVERAL_DICE.get((lowest, highest)):
        return several
    if highest in (1, 36, *USUAL_SIDES) or highest % 100 == 0:
        return f"1d{highest}"
    usual = next((sides for sides in USUAL_SIDES if sides > highest), None)
    has_spans = any(row.low != row.high for row in rows)
    if usual and (has_spans or (usual == highest + 1 and not is_list)):
        note = _(
            "The rows end at %(end)d, which is likely a gap in a d%(usual)d. "
            "If none is missing, give the dice as 1d%(end)d."
        )
        notes.append(note % {"end": highest, "usual": usual})
        return f"1d{usual}"
    note = _("The rows end at %(end)d, which no usual die does. Check for a gap after the last.")
    notes.append(note % {"end": highest})
    return f"1d{highest}"
