"""Reads the values that an ability looks at."""

from collections.abc import Collection
from dataclasses import dataclass

from campaigns.characters.models import HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.moves.models import RollRevision
from campaigns.tracks.models import Track
from forge.rules import Outcome
from forge.rules.abilities.clauses import clause_id, name_in_clauses
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import (
    Conditions,
    HasAbility,
    HasImpact,
    HolderTook,
    IsHolder,
    JustRolled,
    LastResult,
    LastRoll,
    Minus,
    Now,
    OnCard,
    OnShip,
    OwnDie,
    Reminded,
    Rolled,
    RolledWith,
    RolledWithLinked,
    Selected,
    Took,
    UsedOnRoll,
    Value,
)
from forge.rules.connections import is_on_duty
from forge.rules.tracks import Rank, full_boxes


@dataclass(frozen=True)
class Circumstances:
    """Whatever is None is not known yet."""

    sheet: Sheet
    held: HeldAsset | None
    track: Track | None = None
    # The key of the roll option, and the dice as they lie.
    using: str | None = None
    revision: RollRevision | None = None
    loss: int | None = None
    # The keys of the move's own options that the character, and the card's holder, have taken.
    took: Collection[str] = ()
    holder_took: Collection[str] = ()

    def hold(self, conditions: Conditions, *, if_unknown: bool = True) -> bool:
        return all(one.holds(self.read, if_unknown=if_unknown) for one in conditions)

    def read(self, value: Value) -> int | None:
        character, held = self.sheet.character, self.held
        match value:
            case int():
                return value
            case Stat():
                return int(getattr(character, value))
            case Meter():
                return character.meter(value)
            case Rolled():
                dice = self.revision
                return value.of(Outcome(dice.outcome), dice.result) if dice else None
            case Now():
                return self._now(value)
            case Minus(left, right):
                more, less = self.read(left), self.read(right)
                return None if more is None or less is None else more - less
            case LastRoll(of):
                roll = character.rolls.filter(current=True).first()
                return of.of(Outcome(roll.outcome), roll.latest.result) if roll else 0
            case LastResult(move):
                return self._last_result(move)
            case Took(options):
                return any(option in self.took for option in options)
            case HolderTook(option):
                return option in self.holder_took
            case IsHolder():
                return self._now(Now.OWN_CARD)
            case Reminded(key):
                return key in character.reminders
            case UsedOnRoll(position, key):
                return self._is_used(position, key) if self.revision else None
            case Selected(key, choice):
                return held is not None and held.values.get(key) == choice
            case RolledWithLinked(key):
                linked = held.control(key) if held else None
                return self.read(RolledWith(Stat(linked.stat))) if linked and linked.stat else 0
            case OwnDie(key):
                return self._control(held, key) if self.revision else None
            case OnCard(key):
                return self._control(held, key)
            case OnShip(key):
                return self._control(self.sheet.ship_for(held, key), key)
            case HasImpact(key):
                return key in character.marked_impacts
            case HasAbility(position):
                return held is not None and position in held.marked
            case JustRolled():
                return self._just_rolled(value)
            case RolledWith(stat):
                return None if self.using is None else self.using.rpartition(":")[2] == stat

    def _now(self, value: Now) -> int | None:
        sheet, track = self.sheet, self.track
        match value:
            case Now.MOMENTUM_BELOW_MAX:
                return sheet.limits.maximum - sheet.character.momentum
            case Now.MOMENTUM_LOST_TO_BURN:
                return max(0, (self.read(Rolled.BURNED) or 0) - sheet.limits.reset)
            case Now.IN_A_FIGHT:
                return sheet.is_in_a_fight
            case Now.HAS_A_POSITION:
                return bool(sheet.character.position)
            case Now.MARKED_ABILITIES:
                return len(self.held.marked) if self.held else 0
            case Now.LOSS:
                return self.loss
            case Now.SPECIALISTS_ON_DUTY:
                return sum(is_on_duty(one.dedicated_to) for one in sheet.tracks)
            case Now.OWN_CARD:
                return self.held in sheet.assets
            case Now.ALLYS_ROLL:
                dice = self.revision
                return dice.roll.character_id != sheet.character.pk if dice else None
            case Now.LOWEST_METER:
                return min(sheet.character.health, sheet.character.spirit, sheet.character.momentum)
            case Now.FILLED_BOXES:
                return full_boxes(track.ticks) if track else None
            case Now.TRAINED_COMPANION:
                return any(
                    len(held.marked) == len(held.asset.abilities.all())
                    for held in sheet.assets
                    if held.kind.is_companion
                    and sheet.is_discounted(held.asset.kind, held.asset.key)
                )
            case Now.RANK:
                return track.rank if track else None
            case Now.BONDED:
                return track.bonded if track else None
            case Now.DEDICATED:
                return self._is_dedicated(track) if track else None
            case Now.BACKGROUND_VOW_IS_OPEN:
                return self._background_vow() is not None
            case Now.BACKGROUND_VOW:
                return track == self._background_vow() if track else None

    def _just_rolled(self, of: JustRolled) -> int:
        roll = self.sheet.character.rolls.filter(current=True).first()
        use = clause_id(self.held.asset.key, of.position, "") if self.held else ""
        if roll is None or all(boost.get("use") != use for boost in roll.boosts):
            return 0
        return of.value.of(Outcome(roll.outcome), roll.latest.result)

    def _last_result(self, move: str) -> int:
        roll = self.sheet.character.rolls.filter(current=True).select_related("move").first()
        if roll is None or roll.move is None or name_in_clauses(roll.move.key) != move:
            return 0
        return Rolled.RESULT.of(Outcome(roll.outcome), None)

    def _is_used(self, position: int, key: str) -> bool:
        use = clause_id(self.held.asset.key, position, key) if self.held else ""
        boosts = self.revision.roll.boosts if self.revision else ()
        return any(boost.get("use") == use for boost in boosts)

    def _control(self, held: HeldAsset | None, key: str) -> int:
        control = held.control(key) if held else None
        if control and control.stat:
            return int(getattr(self.sheet.character, control.stat))
        return int(control.value or 0) if control and not control.is_written else 0

    def _is_dedicated(self, track: Track) -> bool:
        return self.held is not None and self.held.asset.key in track.dedicated_to

    def _background_vow(self) -> Track | None:
        """The latest that the player has named as such, or else their first epic vow."""
        vows = [track for track in self.sheet.tracks if track.kind == Track.Kind.VOW]
        named = [vow for vow in vows if self._is_dedicated(vow)]
        return next(iter(named[::-1] or [vow for vow in vows if vow.rank == Rank.EPIC]), None)
