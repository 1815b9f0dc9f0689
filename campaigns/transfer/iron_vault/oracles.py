"""A campaign's own oracles, read as any table in a Markdown note is."""

from django.utils.translation import gettext as _

from campaigns.transfer.iron_vault.moving import Moving
from campaigns.transfer.iron_vault.notes import Note
from forge.library.tables import adding_many
from forge.library.tables.reading import Found, read_tables
from forge.rules.refusal import Refusal

USED = ("type", "name", "description")


def add_all(moving: Moving, notes: list[Note]) -> None:
    campaign, owner = moving.campaign, moving.draft.owner
    for note in moving.each(notes):
        try:
            read = read_tables(moving.prose.vault.files[note.path], name=note.title)
        except Refusal as refusal:
            read = [Found(note.title, unreadable=str(refusal))]
        tables = adding_many.sound(read, lambda key: bool(campaign.shelf.table(key)))
        keys = adding_many.keys_for(tables, note.path)
        with moving.draft.step():
            adding_many.add(
                tables, keys, campaign.own_pack, author=owner.username, maker_id=owner.pk
            )
        if problem := next((table.problem for table in read if table.problem), ""):
            reason = _("Forge can’t roll this, so it is in the notebook. %s") % problem
            moving.keep_whole(note, reason, ["type"])
        elif _says_more(note, tables):
            reason = _("It says more than its table, so the whole note is in the notebook too.")
            moving.keep_whole(note, reason, ["type"])


def _says_more(note: Note, tables: list[Found]) -> bool:
    kept = "\n".join(f"{one.path}\n{one.draft.description}" for one in tables if one.draft)
    known = {line.strip() for line in kept.split("\n")}
    lines = (line.strip("# \t") for line in note.with_properties(USED).split("\n"))
    return any(line and "|" not in line and line not in known for line in lines)
