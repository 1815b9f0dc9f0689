"""Effects that wrap another, and those that only abilities have."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions import assets, legacies, lives, meters, noting
from campaigns.characters.crew import character_or_404, crew
from campaigns.characters.models import HeldAsset
from campaigns.characters.words import name_of
from campaigns.moves.asset_picks import ASSETS
from campaigns.moves.outcomes.handlers.assets import OnAnAsset
from campaigns.moves.outcomes.handlers.base import Handler, handler_of, handles
from campaigns.moves.outcomes.situation import Picked
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.actions import edit_track
from campaigns.tracks.models import RANKS, Track
from campaigns.vocabulary import signed
from forge.rules.characters import HIGHEST_STAT, Meter
from forge.rules.conditions import Rolled
from forge.rules.dice import ACTION_DIE
from forge.rules.moves import effects as do
from forge.rules.moves.offers import Pick


@handles(do.By)
class By(Handler[do.By]):
    def apply(self, step: Step) -> None:
        if inner := self._inner:
            inner.apply(step)

    def words(self) -> str:
        return inner.words() if (inner := self._inner) else ""

    @property
    def _inner(self) -> Handler[Any] | None:
        size = self.target.circumstances.read(self.effect.value)
        if size is None and isinstance(self.effect.value, Rolled):
            return None
        effect = self.effect.make(size or 0)
        return handler_of(effect, self.target) if effect else None


@handles(do.For)
class For(Handler[do.For]):
    def apply(self, step: Step) -> None:
        for picked in self._each():
            target = replace(self.target, picked=picked)
            handler_of(self.effect.effect, target).apply(replace(step, target=target))

    def words(self) -> str:
        objective = self.target.campaign.terms["objective"]
        words = {
            do.Who.ALLIES: _("%s for each ally"),
            do.Who.AIDED: _("%s for your ally"),
            do.Who.OBJECTIVES: _("%%s on each %s") % objective,
        }
        return words[self.effect.who] % handler_of(self.effect.effect, self.target).words()

    def _each(self) -> list[Picked]:
        situation = self.target.situation
        if self.effect.who is do.Who.ALLIES:
            return list(situation.candidates(Pick.ALLY))
        if self.effect.who is do.Who.AIDED:
            aided = situation.move.aided_id
            return [character_or_404(self.target.campaign, aided)] if aided else []
        return [track for track in situation.sheet.tracks if track.kind == Track.Kind.FIGHT]


@handles(do.If)
class If(Handler[do.If]):
    def apply(self, step: Step) -> None:
        if self.target.circumstances.hold(self.effect.when):
            handler_of(self.effect.effect, self.target).apply(step)

    def words(self) -> str:
        when = (_(one.words) for one in self.effect.when if one.words)
        return " ".join([handler_of(self.effect.effect, self.target).words(), *when])


@handles(do.RollDie)
class RollDie(Handler[do.RollDie]):
    def apply(self, step: Step) -> None:
        face = step.act.dice.roll(ACTION_DIE)
        step.act.tell(_("Rolled a %d.") % face)
        if effect := self.effect.then if face <= self._limit else self.effect.otherwise:
            handler_of(effect, self.target).apply(step)

    def words(self) -> str:
        sides = (
            (_("%(what)s on %(n)d or less"), self.effect.then, self._limit),
            (_("%(what)s on %(n)d or more"), self.effect.otherwise, self._limit + 1),
        )
        results = (
            words % {"what": what, "n": n}
            for words, effect, n in sides
            if effect and (what := handler_of(effect, self.target).words())
        )
        return _("roll a die (%s)") % "; ".join(results)

    @property
    def _limit(self) -> int:
        return self.target.circumstances.read(self.effect.at_most) or 0


@handles(do.Dedicate)
class Dedicate(OnAnAsset[do.Dedicate]):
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


@handles(do.CapRank)
class CapRank(Handler[do.CapRank]):
    def apply(self, step: Step) -> None:
        if (track := self.target.track) and track.rank > self.effect.rank:
            edit_track(step.act, track, {"rank": self.effect.rank.value})

    def words(self) -> str:
        return _("%s at most") % RANKS[self.effect.rank].lower()


@handles(do.ResetMomentum)
class ResetMomentum(Handler[do.ResetMomentum]):
    def apply(self, step: Step) -> None:
        meters.reset_momentum(step.act, step.character)

    def words(self) -> str:
        return _("reset momentum")


@handles(do.RaiseStat)
class RaiseStat(Handler[do.RaiseStat]):
    def apply(self, step: Step) -> None:
        edits = {self.effect.stat.value: self._value + 1, "custom_stats": True}
        lives.edit_character(step.act, step.character, edits)

    def words(self) -> str:
        return f"{signed(1)} {name_of(self.effect.stat)}"

    def why_barred(self) -> str:
        return _("Already full.") if self._value >= HIGHEST_STAT else ""

    @property
    def _value(self) -> int:
        return int(getattr(self.target.character, self.effect.stat))


@handles(do.MarkAbility)
class MarkAbility(OnAnAsset[do.MarkAbility]):
    def apply(self, step: Step) -> None:
        if self.effect.position not in step.asset.marked:
            assets.set_ability(step.act, step.asset, self.effect.position, marked=True)

    def words(self) -> str:
        return _("mark ability %d for free") % (self.effect.position + 1)


@handles(do.Exchange)
class Exchange(OnAnAsset[do.Exchange]):
    def apply(self, step: Step) -> None:
        costs = self.target.game.experience
        # The ability that allows this is marked with it, whichever is taken first.
        upgrades = len({*step.asset.marked, self.effect.position}) - 1
        assets.discard_asset(step.act, step.asset)
        worth = costs.asset_cost + costs.ability_cost * upgrades
        legacies.grant_windfall(step.act, step.character, worth)
        step.opens = {"open": "advance"}

    def words(self) -> str:
        return _("exchange it for another asset")


@handles(do.FirstAid)
class FirstAid(Handler[do.FirstAid]):
    def apply(self, step: Step) -> None:
        for character in crew(step.act.campaign):
            target = replace(self.target, picked=character)
            aid = handler_of(do.Recover(Meter.HEALTH, self.effect.by), target)
            if character.health and not aid.why_barred():
                aid.apply(replace(step, target=target))
        for held in self.target.situation.sheet.every_asset:
            if ASSETS[Pick.CREATURE](held) and (meter := held.meter) and meter.value:
                assets.step_control(step.act, held, meter.key, self.effect.by)

    def words(self) -> str:
        return _("%s health for all") % signed(self.effect.by)


@handles(do.NoteMeters)
class NoteMeters(OnAnAsset[do.NoteMeters]):
    def apply(self, step: Step) -> None:
        noting.note_meters(step.act, step.asset, self.target.situation.sheet.every_asset)

    def words(self) -> str:
        return _("note the crew’s meters")


@handles(do.RestoreMeters)
class RestoreMeters(OnAnAsset[do.RestoreMeters]):
    def apply(self, step: Step) -> None:
        noting.restore_meters(step.act, step.asset, self.target.situation.sheet.every_asset)

    def words(self) -> str:
        return _("put the meters back as noted")

    def why_not_on(self, held: HeldAsset) -> str:
        return "" if noting.NOTED in held.values else _("No meters have been noted.")
