"""Effects on companions, vehicles, modules and other assets."""

from django.utils.translation import gettext as _

from campaigns.characters.actions import assets
from campaigns.characters.actions.legacies import grant_experience, grant_windfall
from campaigns.characters.actions.meters import hold_momentum
from campaigns.characters.controls import Control
from campaigns.characters.models import HeldAsset, Stake
from campaigns.moves.outcomes.handlers.base import E, Handler, handles
from campaigns.moves.outcomes.handlers.characters import lose_momentum
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from campaigns.vocabulary import signed
from forge.rules.moves import card_effects as cards
from forge.rules.moves import effects as do
from forge.rules.moves import resting


class OnAnAsset(Handler[E]):
    def why_barred(self) -> str:
        held = self.target.asset
        if held is None:
            return _("The asset that this is for is not on your sheet.")
        return self.why_not_on(held)

    def why_not_on(self, held: HeldAsset) -> str:
        return ""

    def control(self, key: str) -> Control | None:
        return self.target.asset.control(key) if self.target.asset else None

    def label(self, key: str) -> str:
        return control.label if (control := self.control(key)) else key.replace("_", " ")

    def is_clock(self, key: str) -> bool:
        """A clock's label is a sentence about what it counts down to, and takes no number."""
        return bool((control := self.control(key)) and control.kind == "clock")

    def value(self, key: str) -> int:
        return int(control.value or 0) if (control := self.control(key)) else 0


@handles(do.StepControl)
class StepControl(OnAnAsset[do.StepControl]):
    def apply(self, step: Step) -> None:
        key, by = self.effect.key, self.effect.by
        if self.effect.spills and not (by := self._after_shielding(step)):
            return
        before = self.value(key)
        assets.step_control(step.act, step.asset, key, by)
        if self.effect.spills:
            momentum = step.character.momentum
            lose_momentum(step, self.value(key) - before - by)
            self._note_spill(step, momentum - step.character.momentum)

    def words(self) -> str:
        if self.is_clock(self.effect.key):
            return _("%s on its clock") % signed(self.effect.by)
        return f"{signed(self.effect.by)} {self.label(self.effect.key)}"

    def why_not_on(self, held: HeldAsset) -> str:
        control = held.control(self.effect.key)
        if control is None:
            return _no_such_control(held)
        if self.effect.by > 0 and (box := held.box_barring(control.key)):
            return _("Not while %s.") % box.label
        if self.effect.unless_full and control.value >= control.high:
            return _("Already full.")
        return ""

    def why_unaffordable(self) -> str:
        short = self.value(self.effect.key) + self.effect.by < 0
        return _("Not enough %s.") % self.label(self.effect.key) if short else self.why_barred()

    def _after_shielding(self, step: Step) -> int:
        sheet, by = self.target.situation.sheet, self.effect.by
        for held, standing in sheet.standing:
            shield = held.control(standing.absorbs_with)
            if by and shield and shield.value and sheet.vehicle_of(held) == step.asset:
                absorbed = min(shield.value, -by)
                words = {"asset": held.title, "n": absorbed}
                step.act.tell(_("%(asset)s: absorbed %(n)d damage.") % words)
                assets.step_control(step.act, held, shield.key, -1)
                by += absorbed
        return by

    def _note_spill(self, step: Step, spilled: int) -> None:
        sheet = self.target.situation.sheet
        for held, standing in sheet.standing:
            box = held.control(standing.notes_damage_spill_in)
            if box and box.value != spilled and sheet.vehicle_of(held) == step.asset:
                assets.step_control(step.act, held, box.key, spilled - box.value)


@handles(do.SetControl)
class SetControl(OnAnAsset[do.SetControl]):
    def apply(self, step: Step) -> None:
        if by := self.effect.value - self.value(self.effect.key):
            assets.step_control(step.act, step.asset, self.effect.key, by)

    def words(self) -> str:
        if self.is_clock(self.effect.key):
            return _("its clock at %d") % self.effect.value
        words = {"what": self.label(self.effect.key), "value": self.effect.value}
        return _("%(what)s at %(value)d") % words

    def why_not_on(self, held: HeldAsset) -> str:
        return "" if held.control(self.effect.key) else _no_such_control(held)


@handles(do.Switch)
class Switch(OnAnAsset[do.Switch]):
    def apply(self, step: Step) -> None:
        if self.control(self.effect.key):
            assets.switch_control(step.act, step.asset, self.effect.key, on=self.effect.on)

    def words(self) -> str:
        key = self.effect.key
        if self.effect.on:
            return _("mark %s") % self.label(key)
        return _("clear %s") % self.label(key) if self.value(key) or not self.effect.anyway else ""

    def why_not_on(self, held: HeldAsset) -> str:
        if self.effect.anyway:
            return ""
        if not held.control(self.effect.key):
            return _no_such_control(held)
        return _("Already marked.") if self.effect.on and self.value(self.effect.key) else ""


@handles(do.Discard)
class Discard(OnAnAsset[do.Discard]):
    def apply(self, step: Step) -> None:
        _give_up(step, step.asset, salvage=self.effect.salvage)

    def words(self) -> str:
        return _("discard")


@handles(do.Wreck)
class Wreck(Handler[do.Wreck]):
    def apply(self, step: Step) -> None:
        for held in self.target.situation.sheet.assets:
            if held.kind.is_command_vehicle or held.kind.is_module:
                _give_up(step, held, salvage=True)

    def words(self) -> str:
        return _("discard the ship and its modules")


@handles(do.Salvage)
class Salvage(Handler[do.Salvage]):
    def apply(self, step: Step) -> None:
        grant_windfall(step.act, step.character, self._amount, self.effect.kinds)

    def words(self) -> str:
        return _("%d experience for a new ship") % self._amount

    @property
    def _amount(self) -> int:
        return max(self.effect.at_least, self.target.situation.move.points)


@handles(do.Inherit)
class Inherit(Handler[do.Inherit]):
    def apply(self, step: Step) -> None:
        act, heir, heirloom = step.act, step.character, self.target.picked
        if isinstance(heirloom, HeldAsset):
            act.change(heirloom, character=heir)
        elif isinstance(heirloom, Track) and not heirloom.stakes.filter(character=heir).exists():
            act.create(Stake(character=heir, track=heirloom))
        act.tell(_("Inherited %s.") % heirloom, about=heir)
        hold_momentum(act)

    def words(self) -> str:
        return _("inherit")

    def why_barred(self) -> str:
        if isinstance(heirloom := self.target.picked, HeldAsset):
            mine = (held for held in self.target.situation.sheet.assets if held != heirloom)
            if any(held.asset_id == heirloom.asset_id for held in mine):
                return _("You already have %s.") % heirloom.asset.name
        return ""


@handles(cards.Select)
class Select(OnAnAsset[cards.Select]):
    def apply(self, step: Step) -> None:
        step.act.change(
            step.asset, values={**step.asset.values, self.effect.key: self.effect.choice}
        )
        step.act.tell(f"{step.asset.title}: {self.words()}.")

    def words(self) -> str:
        control, choice = self.control(self.effect.key), self.effect.choice
        shown = control.choices.get(choice, {}).get("label", choice) if control else choice
        return f"{shown} {self.label(self.effect.key)}"


@handles(cards.RollOwnDie)
class RollOwnDie(OnAnAsset[cards.RollOwnDie]):
    def apply(self, step: Step) -> None:
        if box := self.control(self.effect.key):
            assets.keep_die(step.act, step.asset, box.key, step.act.dice.roll(box.high))

    def words(self) -> str:
        return _("roll the %s") % self.label(self.effect.key)


@handles(resting.LoseCompanion)
class LoseCompanion(OnAnAsset[resting.LoseCompanion]):
    def apply(self, step: Step) -> None:
        grant_experience(step.act, step.character, len(step.asset.marked))
        assets.discard_asset(step.act, step.asset)

    def words(self) -> str:
        held = self.target.asset
        return _("discard, %d experience") % len(held.marked) if held else _("discard")


@handles(cards.Dedicate)
class Dedicate(OnAnAsset[cards.Dedicate]):
    def apply(self, step: Step) -> None:
        track, key = self.target.track, step.asset.asset.key
        if track and key not in track.dedicated_to:
            step.act.change(track, dedicated_to=[*track.dedicated_to, key])

    def words(self) -> str:
        return ""

    def why_not_on(self, held: HeldAsset) -> str:
        track = self.target.track
        return _("It already is.") if track and held.asset.key in track.dedicated_to else ""

    def why_unaffordable(self) -> str:
        return ""


def _give_up(step: Step, held: HeldAsset, *, salvage: bool) -> None:
    if salvage:
        step.act.change(step.move, points=step.move.points + len(held.marked))
    assets.discard_asset(step.act, held)


def _no_such_control(held: HeldAsset) -> str:
    return _("%s has no such control.") % held.title
