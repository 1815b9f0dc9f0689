"""A Save that is sent twice counts once, and both are answered with the saved table."""

import hashlib

from django.utils.translation import gettext as _

from forge.library.models import OracleTable
from forge.library.tables import calls, editing
from forge.library.tables.draft import Draft

from .base import Repeated, TableEditor
from .forms import fields_of


def require_known_calls(editor: TableEditor, source: OracleTable, draft: Draft) -> None:
    """A pack's own mistakes don't stop anyone from editing or copying its table."""
    published: set[str] = set()
    if source.official:
        as_published = source.original or source.snapshot(source.rows.all())
        published = calls.called(Draft.from_snapshot(as_published))
    calls.require_known(draft, lambda key: key in published or editor.can_roll(key))


def save_once(
    editor: TableEditor,
    table: OracleTable,
    draft: Draft,
    began_at: int | None,
    *,
    copied: OracleTable | None = None,
) -> OracleTable:
    require_known_calls(editor, copied or table, draft)
    is_new = not table.pk
    if is_new:
        table.made_by_id = editor.request.user.pk
    if is_new and (token := editor.request.POST.get("token")):
        # The same form makes the same key, by which a second click finds the first one's table.
        ending = hashlib.sha256(repr((token, fields_of(draft))).encode()).hexdigest()[:8]
        table.key = editing.new_key("oracle_rollable", draft.name, ending)
    tables = editor.tables()
    stored = tables.filter(key=table.key) if is_new else tables.filter(pk=table.pk)

    def save() -> None:
        found = stored.first()
        if found and (is_new or _was_just_saved(found, table, draft, began_at)):
            raise Repeated(_("That was already done, so it was not done again."))
        editing.save(table, draft, author=editor.author, began_at=began_at)

    words = _("Added the oracle “%(name)s”.") if is_new else _("Edited the oracle “%(name)s”.")
    try:
        editor.commit(save, words % {"name": draft.name})
    except Repeated:
        if saved := stored.first():
            return saved
        raise
    return table


def _was_just_saved(
    stored: OracleTable, table: OracleTable, draft: Draft, began_at: int | None
) -> bool:
    """Whether a save since the editor was opened has left the table just as this one would."""
    return (
        began_at not in (None, editing.latest_version(stored))
        and (stored.collection_id, stored.replaces) == (table.collection_id, table.replaces)
        and fields_of(Draft.of(stored)) == fields_of(draft)
    )
