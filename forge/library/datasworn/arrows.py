"""Rows copied from a printed page, where "▶Action + Theme" means to roll those tables."""

from django.utils.text import slugify

from forge.library.markdown import escape

from .contents import Contents

ARROWS = "▶►⏵"
# The tables that a pack may name without having them, since its rulebook does.
CORE = ("action", "theme", "descriptor", "focus")


def link_tables(contents: Contents) -> None:
    """Drop the arrow, and make a sum of tables the sum of links that is rolled by itself."""
    keys = {name: f"oracle_rollable:{contents.pack.ruleset}/core/{name}" for name in CORE}
    keys |= {slugify(table.name): table.key for table in reversed(contents.tables)}
    for row in (row for rows in contents.rows.values() for row in rows):
        if not row.text.startswith(tuple(ARROWS)):
            continue
        names = [name.strip(f"{ARROWS}\ufe0f ") for name in row.text.split("+")]
        if len(names) > 1 and all(slugify(name) in keys for name in names):
            links = (f"[{escape(name)}](datasworn:{keys[slugify(name)]})" for name in names)
            row.text = " + ".join(links)
        else:
            row.text = row.text.lstrip(f"{ARROWS}\ufe0f ") or row.text
