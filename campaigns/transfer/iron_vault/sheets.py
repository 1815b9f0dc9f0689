"""Characters, as their notes' properties have them."""

from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.lives import MOST_CHARACTERS
from campaigns.characters.actions.meters import hold_momentum
from campaigns.characters.models import Character
from campaigns.moves.actions.failure import correct_by_hand
from campaigns.transfer.iron_vault import bonds
from campaigns.transfer.iron_vault.assets import Dealer
from campaigns.transfer.iron_vault.moving import Moving
from campaigns.transfer.iron_vault.notes import Note, as_number, slug
from campaigns.transfer.iron_vault.sorting import Contents
from campaigns.write_path.act import Act
from forge.library.pack_rules import is_failure_track
from forge.rules import momentum
from forge.rules.characters import FULL_METER, HIGHEST_STAT, Impact, Meter, Stat, is_standard_array
from forge.rules.tracks import FULL_TRACK

PROGRESS, EARNED = "_progress", "_xpearned"
MOST = 10_000
OWN_PLACE = (*Stat, *Meter, "momentum", "name", "callsign", "pronouns", "description", "assets")


def create_all(moving: Moving, held: Contents, dealer: Dealer) -> dict[str, Character]:
    """By the path of each one's note."""
    crew: dict[str, Character] = {}
    for note in moving.each(held.characters):
        if len(crew) < MOST_CHARACTERS:
            crew[note.path] = _Sheet(moving, note).create(dealer, held)
        else:
            reason = _("A campaign has %d characters at most, so this one is in the notebook.")
            moving.keep_whole(note, reason % MOST_CHARACTERS)
    moving.draft.quietly(partial(_pool_supply, moving, list(crew.values())))
    moving.draft.quietly(hold_momentum)
    for path, character in crew.items():
        had = character.momentum
        character.refresh_from_db(fields=["momentum"])
        if character.momentum != had:
            sentence = _("Its impacts bring its momentum down to %d.")
            moving.report.note(path, sentence % character.momentum)
    return crew


def _pool_supply(moving: Moving, crew: list[Character], act: Act) -> None:
    if len({(one.supply, one.unprepared) for one in crew}) > 1:
        act.change(act.campaign, shared_supply=False)
        moving.report.say(_("The characters’ supplies differ, so each keeps their own."))
    elif crew:
        act.change(act.campaign, supply=crew[0].supply, unprepared=crew[0].unprepared)
    moving.campaign.refresh_from_db(fields=["shared_supply", "supply", "unprepared"])


class _Sheet:
    def __init__(self, moving: Moving, note: Note) -> None:
        self.moving, self.note, self.game = moving, note, moving.campaign.game
        self.used: list[str] = [*OWN_PLACE, "initiative"]

    def create(self, dealer: Dealer, held: Contents) -> Character:
        moving, note = self.moving, self.note
        stats = {stat.value: self._number(stat, 0, HIGHEST_STAT) for stat in Stat}
        impacts = self._impacts()
        character = Character(
            campaign=moving.campaign,
            player=moving.draft.owner,
            callsign=moving.report.fit(note.path, note.text("callsign"), 100),
            pronouns=moving.report.fit(note.path, note.text("pronouns"), 100),
            custom_stats=not is_standard_array(stats.values()),
            impacts=[impact for impact in impacts if impact != Impact.UNPREPARED],
            unprepared=Impact.UNPREPARED in impacts,
            momentum=self._number("momentum", momentum.MINIMUM, momentum.MAXIMUM, momentum.START),
            position=self._position(),
            **moving.named(note),
            **stats,
            **{meter.value: self._number(meter, 0, FULL_METER, FULL_METER) for meter in Meter},
            **self._legacies(),
        )
        self._count_experience(character)
        moving.store([character])
        if self.game.named_bonds:
            ticks = self._number("bonds" + PROGRESS, 0, FULL_TRACK)
            moving.store(bonds.named(character, ticks, note, held, moving.report))
        self._mark_other_tracks(character)
        troubles = self._marked({key for kind in self.game.asset_kinds for key in kind.troubles})
        unplaced = dealer.give(character, note, [key for key in troubles if key not in impacts])
        text, character.portrait = moving.prose.with_portrait(note, self.used)
        description = moving.prose.convert(note, note.text("description"))
        everything = "\n\n".join(filter(None, [description, text, *unplaced]))
        character.notes = moving.as_notes(note, everything)
        with moving.draft.step():
            character.save()
        return character

    def _number(self, key: str, low: int, high: int, otherwise: int = 0) -> int:
        self.used.append(key)
        return self.moving.report.number(self.note, key, low, high, otherwise)

    def _marked(self, keys: set[str]) -> list[str]:
        self.used += keys
        return [key for key, value in self.note.properties.items() if key in keys and value is True]

    def _impacts(self) -> list[str]:
        stored = {slug(name): name for name in self.moving.campaign.shelf.rules.impacts}
        stored |= {str(key): str(key) for key in self.game.impacts}
        return sorted(stored[key] for key in self._marked(set(stored)))

    def _position(self) -> str:
        positions = {True: Character.Position.IN_CONTROL, False: Character.Position.BAD_SPOT}
        initiative = self.note.properties.get("initiative")
        return positions[initiative].value if isinstance(initiative, bool) else ""

    def _legacies(self) -> dict[str, Any]:
        legacies = self.game.experience.legacies
        self.used += [legacy + EARNED for legacy in legacies]
        return {legacy.value: self._number(legacy + PROGRESS, 0, MOST) for legacy in legacies}

    def _count_experience(self, character: Character) -> None:
        """Forge works out what the legacies have earned. Iron Vault pays for other tracks too."""
        others = [k for k in self.note.properties if k.endswith(EARNED) and k not in self.used]
        character.experience_granted = sum(self._number(key, 0, MOST) for key in others)
        character.experience_granted += self._number("xp_added", 0, MOST)
        character.experience_spent = self._number("xp_spent", 0, MOST)
        if (owed := -character.experience) > 0:
            character.experience_granted += owed
            sentence = _("It had spent %d more experience than it had earned, and now has none.")
            self.moving.report.note(self.note.path, sentence % owed)

    def _mark_other_tracks(self, character: Character) -> None:
        moving, note = self.moving, self.note
        # Iron Vault writes a track's name without its spaces.
        special = moving.campaign.shelf.rules.special_tracks
        of_packs = {slug(name).replace("_", ""): key for key, name in special.items()}
        for key in [k for k in note.properties if k.endswith(PROGRESS) and k not in self.used]:
            name = key.removesuffix(PROGRESS)
            if not as_number(note.properties[key]):
                self.used.append(key)
            elif is_failure_track(name.removesuffix("track")):
                by = self._number(key, 0, FULL_TRACK) - character.failure_ticks
                moving.draft.quietly(partial(correct_by_hand, character=character, by=max(0, by)))
            elif name in of_packs:
                character.special_tracks[of_packs[name]] = self._number(key, 0, FULL_TRACK)
            else:
                sentence = _("The sheet has no “%s” track, so its ticks are in the notes.")
                moving.report.note(note.path, sentence % name[:100])
