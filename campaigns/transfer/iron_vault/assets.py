"""The assets on each sheet, with what is marked and written on them."""

from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import MOST_ASSETS
from campaigns.characters.controls import Control
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.own_assets.actions import MOST_OWN_ASSETS
from campaigns.transfer.iron_vault import cards
from campaigns.transfer.iron_vault.moving import Moving
from campaigns.transfer.iron_vault.notes import Note, as_number, as_words, slug
from forge.library import ids
from forge.library.models import Asset, Pack

LONGEST_VALUE = 100


class Dealer:
    """Finds the card for each id on a sheet, or writes one."""

    def __init__(self, moving: Moving) -> None:
        self.moving, self.report = moving, moving.report
        self._written = 0
        # Iron Vault makes an id's last part of the note's file name.
        self._of_notes: dict[str, Asset] = {}
        self._stand_ins: dict[str, Asset] = {}
        self._shared: dict[tuple[int, str], HeldAsset] = {}

    def write_own(self, notes: list[Note]) -> None:
        moving = self.moving
        for note in moving.each(notes):
            card = cards.from_note(note, moving.prose.convert(note, note.body))
            if asset := self._write(card):
                self._of_notes.setdefault(slug(note.title), asset)
            if card.has_more or not asset or note.properties.keys() - {"type", "name", "category"}:
                reason = _("Not all of it fits on a card, so the whole note is in the notebook.")
                moving.keep_whole(note, reason, ["type"])

    def give(self, character: Character, note: Note, troubles: list[str]) -> list[str]:
        """Returns a line for each thing that has no place on a card. `troubles` are a vehicle's."""
        listed = note.properties.get("assets") or []
        unplaced: list[str] = []
        held: list[HeldAsset] = []
        for entry in listed if isinstance(listed, list) else [listed]:
            entry = entry if isinstance(entry, dict) else {"id": entry}
            if len(held) < MOST_ASSETS and (asset := self._card(note, entry)):
                held.append(self._hold(character, asset, entry, unplaced, note))
            else:
                unplaced.append(as_words(entry))
        if unplaced:
            self.report.note(note.path, _("What didn’t fit on its asset cards is in its notes."))
        self._board(character, held, troubles)
        return unplaced

    def _card(self, note: Note, entry: dict[str, Any]) -> Asset | None:
        written = as_words(entry.get("id"))
        key = ids.from_link(written) or written
        if not key.startswith("asset:"):
            return None
        printed = Asset.objects.filter(pack__in=Pack.objects.listed(), key=key)
        own = self._of_notes.get(slug(key.rpartition("/")[2].removesuffix("_md")))
        if asset := self.moving.campaign.shelf.asset(key) or printed.first() or own:
            return asset
        card = cards.from_sheet(key, len(_abilities(entry)), _values(entry))
        if asset := self._stand_ins.get(key) or self._write(card):
            self._stand_ins[key] = asset
            sentence = _(
                "“%s” is from a pack that this site doesn’t have, so it is one of the campaign’s "
                "own cards. Edit it to add its words."
            )
            self.report.note(note.path, sentence % asset.name)
        return asset

    def _write(self, card: cards.Card) -> Asset | None:
        if self._written >= MOST_OWN_ASSETS:
            return None
        self._written += 1
        return self.moving.draft.quietly(partial(cards.write, card=card))

    def _hold(
        self,
        character: Character,
        asset: Asset,
        entry: dict[str, Any],
        unplaced: list[str],
        note: Note,
    ) -> HeldAsset:
        held = HeldAsset(campaign=character.campaign, character=character, asset=asset)
        held.shared = held.kind.for_the_crew
        printed = [ability.enabled for ability in asset.abilities.all()]
        for position, is_marked in enumerate(_abilities(entry) or printed):
            if is_marked and position < len(printed):
                held.marked.append(position)
            elif is_marked:
                words = {"asset": asset.name, "n": position + 1}
                unplaced.append(_("%(asset)s: ability %(n)d is marked.") % words)
        controls = held.controls
        for path, value in _values(entry).items():
            control = _control(controls, path)
            stored = _as_stored(control, value) if control else None
            if control and stored is not None:
                held.values[control.key] = stored
            if value and as_words(stored) != as_words(value):
                unplaced.append(f"{asset.name}, {path.replace('_', ' ')}: {as_words(value)}")
        # Allies each list the ship that they share.
        first = self._shared.setdefault((asset.pk, held.title), held) if held.shared else held
        if first is held:
            self.moving.store([held])
        elif (first.marked, first.values) != (held.marked, held.values):
            sentence = _("%(asset)s is shared, and is as %(name)s’s sheet has it.")
            words = {"asset": held.title, "name": first.character.name}
            self.report.note(note.path, sentence % words)
        return first

    def _board(self, character: Character, held: list[HeldAsset], troubles: list[str]) -> None:
        """In Forge a vehicle's troubles are on its card, and count for whoever is aboard."""
        ships = (one for one in (*held, *self._shared.values()) if one.kind.is_command_vehicle)
        ship = character.aboard = next(ships, None)
        for trouble in troubles:
            if ship and ship.control(trouble):
                ship.values[trouble] = True
                with self.moving.draft.step():
                    ship.save()
            else:
                character.impacts.append(trouble)


def _abilities(entry: dict[str, Any]) -> list[bool]:
    marks = entry.get("abilities")
    return [mark is True for mark in marks] if isinstance(marks, list) else []


def _values(entry: dict[str, Any]) -> dict[str, Any]:
    groups = (entry.get("options"), entry.get("controls"))
    return {as_words(k): v for group in groups if isinstance(group, dict) for k, v in group.items()}


def _control(controls: list[Control], path: str) -> Control | None:
    """A path names the meter or the ability that a field is on, as in "integrity/battered"."""
    name = slug(path.rpartition("/")[2])
    fitting = (
        *(one for one in controls if one.key == path.replace("/", "-")),
        *(one for one in controls if one.key == name),
        *(one for one in controls if name in (one.key.partition("-")[2], slug(one.label))),
    )
    return next(iter(fitting), None)


def _as_stored(control: Control, value: object) -> int | str | None:
    """None if the field can't hold it."""
    if control.is_switch:
        return value if isinstance(value, bool) else None
    if control.is_number:
        number = as_number(value)
        return None if number is None else max(control.low, min(control.high, number))
    words = as_words(value)
    fits = words in control.choices if control.choices else 0 < len(words) <= LONGEST_VALUE
    return words if fits else None
