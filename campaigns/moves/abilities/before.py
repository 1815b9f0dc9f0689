"""The abilities that can be brought to a move, and those that a press of its buttons brings."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.moves.abilities import wording
from campaigns.moves.abilities.joining import why_barred
from campaigns.moves.choices import MoveChoices
from campaigns.moves.held_clauses import HeldClause, for_move
from campaigns.moves.models import MoveMade
from campaigns.moves.options import RollOption, option_for
from campaigns.moves.outcomes.situation import Situation, Target
from campaigns.tracks.models import Track
from forge.rules.abilities.clauses import Before
from forge.rules.moves.offers import SHARED_BOND
from forge.rules.refusal import Refusal

Chosen = HeldClause[Before]


@dataclass(frozen=True)
class Ticks:
    """The form's boxes. A form that never showed one can't have unticked it."""

    on: Collection[str] = ()
    shown: Collection[str] = ()

    @classmethod
    def sent_in(cls, data: QueryDict) -> "Ticks":
        """Each "choose one" is a group of radios, and so has a name of its own."""
        names = [name for name in data if name == "boost" or name.startswith("boost-of-")]
        return cls(
            [key for name in names for key in data.getlist(name)], data.getlist("boost-shown")
        )


@dataclass(frozen=True)
class Abilities:
    choices: MoveChoices
    ticks: Ticks = Ticks()
    # The track that is being named with this roll.
    begun: Track | None = None

    @cached_property
    def offered(self) -> list[Chosen]:
        return [o for o in self._for_the_move if self.target(o).circumstances.hold(o.clause.when)]

    @cached_property
    def _for_the_move(self) -> list[Chosen]:
        return for_move(self.choices.sheet, Before, self.choices.names, self.choices.asset)

    @cached_property
    def options(self) -> dict[str, tuple[RollOption, Chosen]]:
        """Those that roll a value of their own, each of which is a button."""
        options: dict[str, tuple[RollOption, Chosen]] = {}
        for one in self.offered if self.choices.is_action else ():
            if option := option_for(self.choices.sheet, one.held, one.clause.rolls):
                key = f"by{one.held.pk}:{option.key}"
                key = f"{one.form_key}:{option.key}" if key in options else key
                options[key] = replace(option, key=key, asset=option.asset or one.held), one
        return options

    def option(self, key: str) -> RollOption:
        if key in self.options:
            return self.options[key][0]
        if key.startswith("asset") and not any(o.key.endswith(key) for o in self.choices.options):
            # A bare meter means the ability that rolls it, where there is one.
            key = next((known for known in self.options if known.endswith(f":{key}")), key)
        return self.options[key][0] if key in self.options else self.choices.option(key)

    def target(self, one: Chosen, option: RollOption | None = None) -> Target:
        choices = self.choices
        track = self.begun or (option.track if option else None) or choices.about
        if track is None and len(choices.under_way) == 1:
            track = choices.under_way[0]
        unmade = MoveMade(character=choices.sheet.character, key=choices.move.key, track=track)
        situation = Situation(choices.sheet, unmade, using=option.rolled if option else None)
        return Target(situation, source=one.held)

    def is_ashore(self, one: Chosen) -> bool:
        vehicle = self.choices.sheet.vehicle_of(one.held)
        at_hand = (
            self.choices.sheet.character.aboard_id,
            self.choices.asset and self.choices.asset.pk,
        )
        return vehicle is not None and vehicle.pk not in at_hand

    def follows_the_bond(self, one: Chosen) -> bool:
        """Where the move has a box for a bond, it needs none of its own."""
        return one.clause.with_a_bond and any(
            bonus.key == SHARED_BOND for bonus in self.choices.rules.bonuses
        )

    def joins_unasked(self, one: Chosen, option: RollOption | None = None) -> bool:
        unasked = one.clause.unasked
        if self.follows_the_bond(one):
            return SHARED_BOND in self.ticks.on
        if isinstance(unasked, bool):
            return unasked and not self.is_ashore(one)
        return self.target(one, option).circumstances.hold(unasked, if_unknown=False)

    def joining(self, option: RollOption | None, *, strictly: bool = False) -> list[Chosen]:
        """`strictly` refuses one that was asked for and can't be had. Otherwise it is left out."""
        pressed = self.options.get(option.key, (None, None))[1] if option else None
        joining = []
        for one in self._for_the_move:
            # One that was ticked may have been ruled out since, as by the rank of a new vow.
            if one.form_key not in self.ticks.on and one not in self.offered:
                continue
            asked = one is pressed if one.clause.rolls else one.form_key in self.ticks.on
            unasked = self.joins_unasked(one, option)
            if not (asked or (unasked and one.form_key not in self.ticks.shown)):
                continue
            target = self.target(one, option)
            reason = why_barred(one, target)
            if not target.circumstances.hold(one.clause.when):
                reason = _("Only %s.") % (
                    wording.conditions(one.clause.when) or _("at other times")
                )
            if not reason:
                joining.append(one)
            elif (
                strictly and not self.joins_unasked(one) and not unasked and not one.held.out_of_use
            ):
                raise Refusal(f"{one.name}: {reason}")
        groups = [one.held for one in joining if one.clause.choose_one]
        if strictly and len(groups) != len(set(groups)):
            raise Refusal(_("Choose just one of an asset’s ways."))
        return self._with_a_rarity(joining, option)

    def _with_a_rarity(self, joining: list[Chosen], option: RollOption | None) -> list[Chosen]:
        """It joins whenever its asset does. There is one action die, and so one rarity at most."""
        aiding = [*(one.held for one in joining), self.choices.asset, option and option.asset]
        wielded = [one for one in self._for_the_move if one.is_a_rarity and one.held in aiding]
        wielded = [one for one in wielded if not one.held.out_of_use]
        # First, so that its strong hit stands before any other result that is counted as another.
        return wielded[:1] + [one for one in joining if not one.is_a_rarity]
