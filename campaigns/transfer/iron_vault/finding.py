"""The campaigns in a vault, and the notes that belong to each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from campaigns.transfer.iron_vault import links, truths
from campaigns.transfer.iron_vault.notes import Note, slug
from campaigns.transfer.iron_vault.playsets import Playset, playset_of
from campaigns.transfer.iron_vault.sorting import Contents, holds_truths
from campaigns.transfer.iron_vault.vault import Vault, natural_order
from forge.library.models import Pack
from forge.library.shelf import Shelf
from forge.rules.game import Game
from forge.rules.games import DEFAULT_GAME

_MECHANICS = re.compile(r"```(?:iron-vault-|mechanics)|`iv-[\w-]+:")


@dataclass(eq=False)
class Found:
    # The path of its note, or "." in a vault that has none.
    key: str
    name: str
    game: Game
    # The keys of the packs that it uses, and of those among them that this site lacks.
    packs: list[str]
    missing: list[str]
    vault: Vault
    folder: str
    playset: Playset
    # Its own, and then those that come with it from outside its folder.
    notes: list[Note]
    contents: Contents = field(default_factory=Contents)
    # The notes that are in no campaign's folder, and that none of them takes.
    left_behind: list[Note] = field(default_factory=list)

    @property
    def counts(self) -> list[str]:
        """What it holds, as in "2 characters"."""
        held = self.contents
        sizes = [
            (ngettext_lazy("%d character", "%d characters"), len(held.characters)),
            (ngettext_lazy("%d session", "%d sessions"), len(held.journals)),
            (ngettext_lazy("%d track", "%d tracks"), len(held.tracks)),
            (ngettext_lazy("%d clock", "%d clocks"), len(held.clocks)),
            (ngettext_lazy("%d person or place", "%d people and places"), len(held.subjects)),
            (ngettext_lazy("%d oracle", "%d oracles"), len(held.oracles)),
            (ngettext_lazy("%d asset", "%d assets"), len(held.assets)),
            (ngettext_lazy("%d other note", "%d other notes"), len(held.pages) + len(held.truths)),
        ]
        return [words % size for words, size in sizes if size]


def find(files: Mapping[str, bytes]) -> list[Found]:
    """Empty if nothing in them was written by Iron Vault."""
    vault = Vault(files)
    homes: dict[str | None, list[Note]] = defaultdict(list)
    for note in vault.notes.values():
        homes[vault.home_of(note.path)].append(note)
    loose = homes[None]
    if not vault.campaigns:
        is_played = any(note.kind or _MECHANICS.search(note.body) for note in loose)
        return [_campaign(vault, None, loose, [])] if is_played else []
    found = [_campaign(vault, one, homes[one.folder], loose) for one in vault.campaigns.values()]
    taken = {note for one in found for note in one.notes}
    left_behind = [note for note in loose if note not in taken]
    for one in found:
        one.left_behind = left_behind
    return found


def _campaign(vault: Vault, marker: Note | None, own: list[Note], loose: list[Note]) -> Found:
    playset = playset_of(marker, own)
    game = playset.game or DEFAULT_GAME
    name = (marker.text("name") or marker.title) if marker else _("From Iron Vault")
    folder = marker.folder if marker else ""
    # A folder of oracles and assets is a pack to Iron Vault, and so is the campaign.
    homebrew = [note for note in loose if _is_homebrew(note, playset)]
    own_packs = {slug(name), *(slug(part) for n in (*own, *homebrew) for part in _folders(n))}
    installed = set(Pack.objects.listed().values_list("key", flat=True))
    others = (key for key in playset.packs if key in installed or key not in own_packs)
    packs = list(dict.fromkeys([*game.packs, *others]))
    lacking = {*packs} - installed | {*Shelf.of(game).missing_packs()}
    found = Found(
        key=marker.path if marker else ".",
        name=name,
        game=game,
        packs=packs,
        missing=[key for key in packs if key in lacking],
        vault=vault,
        folder=folder,
        playset=playset,
        notes=[*own, *homebrew, *_shared_truths(own, loose, game)],
    )
    _follow_links(found)
    _sort(found, set(own))
    return found


def _folders(note: Note) -> list[str]:
    return note.folder.split("/")


def _is_homebrew(note: Note, playset: Playset) -> bool:
    is_content = note.text("type") in ("asset", "oracle_rollable", "move")
    return is_content and any(slug(folder) in playset.packs for folder in _folders(note))


def _shared_truths(own: list[Note], loose: list[Note], game: Game) -> list[Note]:
    """Nothing need link to the truths, so a campaign with none takes those of its game."""
    if any(map(holds_truths, own)):
        return []
    return [note for note in loose if holds_truths(note) and truths.are_of(note, game)][:1]


def _follow_links(found: Found) -> None:
    """And on from there, but not through another campaign, or all of it would come too."""
    vault, seen = found.vault, set(found.notes)
    waiting = list(found.notes)
    while waiting:
        for linked in _linked(waiting.pop(), found):
            if linked not in seen:
                seen.add(linked)
                found.notes.append(linked)
                if vault.home_of(linked.path) is None:
                    waiting.append(linked)


def _linked(note: Note, found: Found) -> Iterator[Note]:
    for target in links.targets_in(note.with_properties()):
        path = found.vault.find(target, note.path, found.folder)
        if path and path in found.vault.notes:
            yield found.vault.notes[path]


def _sort(found: Found, own: set[Note]) -> None:
    held, world = found.contents, found.game.world
    for note in found.notes:
        if note in own or found.vault.home_of(note.path) is None:
            held.add(note, found.folder, world, is_inside=note in own)
        else:
            # Another campaign's characters and vows are there to be read, and not played.
            held.add_prose(note, found.folder, world, is_inside=False)
    # Numbers that run on through several folders order them all. Otherwise the folders do.
    numbers = [re.search(r"[0-9]+", note.title) for note in held.journals]
    if len({int(number[0][:20]) for number in numbers if number}) == len(numbers):
        held.journals.sort(key=lambda note: natural_order(note.title))
