"""A note's prose as Forge keeps it, with its links, its pictures and all of its words."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from io import BytesIO
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from campaigns.pictures import actions as pictures
from campaigns.pictures.names import as_markdown, names_in
from campaigns.pictures.reading import prepare
from campaigns.transfer.drafts import Draft
from campaigns.transfer.iron_vault import journal, links
from campaigns.transfer.iron_vault.names import Names
from campaigns.transfer.iron_vault.notes import Note
from campaigns.transfer.iron_vault.report import Report
from campaigns.transfer.iron_vault.vault import Vault
from forge.library import ids
from forge.rules.refusal import Refusal

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
PORTRAIT = ("portrait", "image", "avatar")
_A_FILE = re.compile(r"\.(?:png|jpe?g|webp|gif|svg|bmp|avif|pdf|mp[34]|canvas)$", re.IGNORECASE)


class Prose:
    def __init__(self, draft: Draft, vault: Vault, home: str, names: Names, report: Report) -> None:
        self.draft, self.vault, self.home = draft, vault, home
        self.names, self.report = names, report
        # By path, each file that a note shows: its name as a picture, or else nothing.
        self.files_used: dict[str, str] = {}

    def of(self, note: Note, used: Collection[str] = ()) -> str:
        """`used` are the properties that have a place of their own."""
        return self.convert(note, note.with_properties(used))

    def convert(self, note: Note, text: str) -> str:
        for sentence in journal.unread(text):
            self.report.note(note.path, sentence)
        return self.rewrite(note, journal.as_text(text)).strip()

    def rewrite(self, note: Note, text: str) -> str:
        """Only its links and embeds."""
        return links.replace(text, partial(self._link, note))

    def with_portrait(self, note: Note, used: Sequence[str] = ()) -> tuple[str, str]:
        """Its prose, and its first picture. One that heads the note isn't shown twice."""
        for key in PORTRAIT:
            target = next((link.target for link in links.links_in(note.text(key))), note.text(key))
            path = target and self.vault.find(target, note.path, self.home)
            if path and path not in self.vault.notes and (name := self._picture(path)):
                return self.of(note, [*used, key]), name
        first, _break, rest = note.body.lstrip().partition("\n")
        heading = [link for link in links.links_in(first) if link.written == first.strip()]
        if heading and not heading[0].alias and (shown := names_in(self.rewrite(note, first))):
            return self.of(Note(note.path, note.properties, rest), used), shown[0]
        text = self.of(note, used)
        return text, next(iter(names_in(text)), "")

    def _link(self, note: Note, link: links.Link) -> str:
        if link.has_scheme:
            # Iron Vault's oldest links to a rulebook, such as "move:EndureHarm", hold no id.
            is_old = re.match(r"(?:move|oracle|asset|id):", link.target)
            return link.shown if is_old and not ids.from_link(link.target) else link.written
        if not link.target:
            return link.shown
        path = self.vault.find(link.target, note.path, self.home)
        if path is None:
            return self._unfound(note, link)
        if path not in self.vault.notes:
            name = self._picture(path)
            return as_markdown(name, link.alias or PurePosixPath(path).stem) if name else link.shown
        if path not in self.names.by_path:
            return link.shown
        if link.is_embed:
            self.report.note(note.path, _("The notes that were shown inside it are now links."))
        return _written(self.names.by_path[path].linked, link.shown)

    def _unfound(self, note: Note, link: links.Link) -> str:
        if _A_FILE.search(link.target):
            self.report.note(note.path, _("“%s” isn’t among the vault’s files.") % link.name)
            return link.shown
        if not link.written.endswith("]]") and ids.from_link(link.target):
            return link.written
        # As in Obsidian, it offers to make what isn't there yet.
        return _written(link.name, link.shown)

    def _picture(self, path: str) -> str:
        if path not in self.files_used:
            self.files_used[path] = ""
            try:
                if not path.lower().endswith(PICTURES):
                    raise Refusal(_("Forge keeps only PNG, JPEG, WebP and GIF pictures."))
                prepared = prepare(BytesIO(self.vault.files[path]))
            except Refusal as refusal:
                self.report.note(path, _("Not carried over. %s") % refusal)
                return ""
            with self.draft.step():
                try:
                    name = pictures.store(self.draft.campaign.pk, prepared, self.draft.owner)
                    self.files_used[path] = name
                except Refusal as refusal:
                    self.report.note(path, _("Not carried over. %s") % refusal)
        return self.files_used[path]


def _written(name: str, shown: str) -> str:
    if not name or len(name + shown) >= 400:
        return shown
    return f"[[{name}]]" if shown == name else f"[[{name}|{shown}]]"
