"""One option on one target: what its button says, and whether it can be pressed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.moves.outcomes.handlers import handler_of
from campaigns.moves.outcomes.handlers.base import Handler
from campaigns.moves.outcomes.situation import NOTHING_TO_INHERIT, NOTHING_TO_PICK, Target
from campaigns.tracks.models import kind_name
from forge.rules.moves.effects import Effect, Make
from forge.rules.moves.offers import Fact, Option, Pick
from forge.rules.tracks import TrackKind

# What a button adds to its target, when it takes its option for the hold.
FOR_THE_HOLD = "hold"
REASONS = {
    Fact.NO_HEALTH: gettext_lazy("Your health is 0."),
    Fact.NO_SPIRIT: gettext_lazy("Your spirit is 0."),
    Fact.NO_SUPPLY: gettext_lazy("Your supply is 0."),
    Fact.EMPTY_HOLD: gettext_lazy("The hold is empty."),
    Fact.ASSET_AT_ZERO: gettext_lazy("It is down to 0."),
}


def words_for(effects: Iterable[Effect], target: Target) -> str:
    return ", ".join(filter(None, (handler_of(effect, target).words() for effect in effects)))


@dataclass(frozen=True)
class Button:
    option: Option
    on: Target
    is_for_the_hold: bool = False

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        effects = self.option.effects
        if self.option.in_part:
            return tuple(one for one in effects if not handler_of(one, self.on).why_barred())
        return effects

    @property
    def handlers(self) -> list[Handler[Any]]:
        return [handler_of(effect, self.on) for effect in self.effects]

    @property
    def words(self) -> str:
        label = self.option.label and _(self.option.label)
        return ": ".join(filter(None, (label, words_for(self.effects, self.on))))

    @property
    def label(self) -> str:
        on, label, named = self.on, self.words, self.on.picked
        if on.source and on.source != on.situation.source:
            label = f"{on.source.title}: {label or _('go on')}"
        own = any(getattr(effect, "own", False) for effect in self.option.effects)
        if named is None and not own and on.character != on.situation.character:
            named = on.character
        return capfirst(f"{label} · {named}" if named else label) or _("Go on")

    @property
    def aside(self) -> str:
        return " ".join(filter(None, (handler.aside() for handler in self.handlers)))

    @cached_property
    def dice(self) -> list[str]:
        return list(dict.fromkeys(box for handler in self.handlers for box in handler.dice()))

    @property
    def has_shortcut(self) -> bool:
        """Whether it leads to a move that can be begun in the same press."""
        made = (e for e in self.option.effects if isinstance(e, Make) and not e.option)
        return any(self.on.campaign.rules_of(effect.move).shortcut for effect in made)

    @cached_property
    def barred(self) -> str:
        """Why the rules bar it just now, if they do."""
        option = self.option
        if option.pick and self.on.picked is None and not option.in_part:
            if option.pick in (Pick.EXPEDITION, Pick.FIGHT):
                return _("You have no open %s.") % kind_name(self.on.game, option.pick).lower()
            return str(NOTHING_TO_PICK.get(option.pick, NOTHING_TO_INHERIT))
        if option.barred_by and self.on.situation.holds(option.barred_by):
            return str(REASONS[option.barred_by])
        return next(filter(None, (handler.why_barred() for handler in self.handlers)), "")

    @property
    def missing_track(self) -> str:
        """The kind of track that it is barred for want of."""
        pick = self.option.pick or ""
        return pick if self.on.picked is None and pick in list(TrackKind) else ""

    @property
    def target(self) -> str:
        """As its form sends it."""
        picked = str(self.on.picked.pk) if self.on.picked else ""
        return picked + FOR_THE_HOLD if self.is_for_the_hold else picked
