"""What follows from a character, their assets and their tracks. Reads only, and caches."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.characters import from_packs
from campaigns.characters.models import Bond, Character, HeldAsset, Stake
from campaigns.characters.words import impact_name, name_of
from campaigns.models import Campaign
from campaigns.tracks.models import Track
from forge.rules import failure, legacies, momentum, reminders
from forge.rules.abilities.clauses import Standing, name_in_clauses
from forge.rules.assets import DISCOUNTED, HOLD
from forge.rules.characters import FULL_METER, Meter, Stat
from forge.rules.tracks import FULL_TRACK


@dataclass(frozen=True)
class Reading:
    """A named number on the sheet."""

    key: str
    value: int
    note: str = ""

    @property
    def label(self) -> str:
        return name_of(self.key)


def assets_in(campaign: Campaign) -> list[HeldAsset]:
    return list(campaign.assets.select_related("asset").prefetch_related("asset__abilities"))


class Sheet:
    def __init__(self, character: Character, assets: Iterable[HeldAsset] | None = None) -> None:
        """A page of several sheets passes in the campaign's assets, to read them only once."""
        self.character = character
        self.game = character.campaign.game
        self._assets = assets

    @cached_property
    def every_asset(self) -> list[HeldAsset]:
        """The whole campaign's."""
        return assets_in(self.character.campaign) if self._assets is None else list(self._assets)

    @cached_property
    def assets(self) -> list[HeldAsset]:
        return [h for h in self.every_asset if h.shared or h.character_id == self.character.pk]

    @property
    def standing(self) -> list[tuple[HeldAsset, Standing]]:
        """What its abilities make true for as long as they are marked."""
        return [
            (held, clause)
            for held in self.assets
            for position, ability in held.declared.items()
            for clause in ability
            if isinstance(clause, Standing) and position in held.marked and not held.out_of_use
        ]

    @property
    def own_assets(self) -> list[HeldAsset]:
        """Those that the character took, whether or not they are shared."""
        return [held for held in self.assets if held.character_id == self.character.pk]

    @property
    def vehicles(self) -> list[HeldAsset]:
        return [held for held in self.assets if held.is_vehicle]

    @property
    def ship(self) -> HeldAsset | None:
        """The command vehicle, which the modules are fitted to. Of two, the one they are aboard."""
        ships = [held for held in self.assets if held.kind.is_command_vehicle]
        aboard = [ship for ship in ships if ship.pk == self.character.aboard_id]
        return next(iter(aboard or ships), None)

    @property
    def ship_with_hold(self) -> HeldAsset | None:
        """Of two, the one they are aboard."""
        ships = [held for held in self.vehicles if HOLD in held.asset.controls]
        aboard = (ship for ship in ships if ship.pk == self.character.aboard_id)
        return next(aboard, ships[0] if ships else None)

    @property
    def in_the_hold(self) -> int:
        hold = ship.control(HOLD) if (ship := self.ship_with_hold) else None
        return int(hold.value) if hold and hold.is_number else 0

    def ship_for(self, held: HeldAsset | None, key: str) -> HeldAsset | None:
        """The vehicle whose control an ability means. A boat draws on its ship's hold."""
        return self.ship_with_hold if key == HOLD else self.vehicle_of(held) or self.piloted

    def vehicle_of(self, held: HeldAsset | None) -> HeldAsset | None:
        """A vehicle is its own, and a module's is the ship."""
        if held and held.kind.is_module:
            return self.ship
        return held if held and held.is_vehicle else None

    @property
    def piloted(self) -> HeldAsset | None:
        return next(
            (held for held in self.assets if held.pk == self.character.aboard_id), self.ship
        )

    @property
    def modules(self) -> list[HeldAsset]:
        return [held for held in self.assets if held.kind.is_module]

    @cached_property
    def tracks(self) -> list[Track]:
        on_it = Q(pk__in=Stake.objects.filter(character=self.character).values("track"))
        tracks = self.character.campaign.tracks.open().select_related("clock")
        return list(tracks.filter(on_it | Q(shared=True)))

    @property
    def stats(self) -> list[Reading]:
        return [Reading(stat, getattr(self.character, stat)) for stat in Stat]

    @property
    def meters(self) -> list[Reading]:
        """Each is noted with the impact that bars raising it, if that is marked."""
        return [Reading(m, self.character.meter(m), self.bar_to_raising(m)) for m in Meter]

    def bar_to_raising(self, meter: Meter) -> str:
        return impact_name(self.game, self.character.impact_barring(meter))

    @property
    def is_out_of_supply(self) -> bool:
        """And not yet unprepared, which only Sacrifice Resources marks by itself."""
        holder = self.character.supply_holder
        return holder.supply == 0 and not holder.unprepared

    @property
    def legacies(self) -> list[Reading]:
        """Each is noted "10" once it has been filled, as on the paper sheet."""
        readings = []
        for legacy in self.game.experience.legacies:
            ticks = self.character.legacy(legacy)
            showing = legacies.ticks_showing(ticks)
            readings.append(Reading(legacy, showing, "10" if showing != ticks else ""))
        return readings

    @cached_property
    def bonds(self) -> list[Bond]:
        return list(self.character.named_bonds.all()) if self.game.named_bonds else []

    @property
    def bond_ticks(self) -> int:
        return min(FULL_TRACK, sum(bond.ticks for bond in self.bonds))

    @property
    def special_tracks(self) -> list[from_packs.SpecialTrack]:
        return from_packs.special_tracks(self.character)

    @property
    def own_impacts(self) -> list[tuple[str, str]]:
        return [(key, impact_name(self.game, key)) for key in self.character.marked_impacts]

    @property
    def reminders(self) -> list[tuple[str, str]]:
        """But for the weapon, which has a switch of its own."""
        held = reminders.known(self.character.reminders)
        return [(key, _(one.name)) for key, one in held.items() if key != reminders.UNARMED]

    @property
    def unmarked_impacts(self) -> list[tuple[str, str]]:
        marked = self.character.marked_impacts
        every = (*self.game.impacts, *from_packs.impacts(self.character.campaign))
        return [(key, impact_name(self.game, key)) for key in every if key not in marked]

    @cached_property
    def asset_impacts(self) -> list[str]:
        """A vehicle's troubles count for whoever is aboard it, and only while they are."""
        names = [held.asset.name for held in self.assets if held.counts_as_impact]
        for held in self.assets:
            if not held.is_vehicle or held.pk == self.character.aboard_id:
                marked = [
                    c.shown if c.choices else c.label
                    for c in held.controls
                    if (c.is_impact and c.value) or c.makes_an_impact
                ]
                # A later version of a card may print a box for having run out.
                names += marked or [held.asset.name] * held.is_spent
        for held in self.every_asset:
            if held not in self.assets:
                names += held.impacts_on_allies
        return names

    @property
    def limits(self) -> momentum.Limits:
        character, standing = self.character, self.standing
        marked = character.marked_impacts
        forgiven = sum(any(key in marked for key in one.forgives) for _held, one in standing)
        forgiven += sum(
            one.same_as in marked and any(control.makes_an_impact for control in held.controls)
            for held, one in standing
        )
        raised = sum(
            one.reset
            for held, one in standing
            if (not one.box or held.values.get(one.box))
            and (not one.in_a_fight or self.is_in_a_fight)
        )
        return momentum.limits(
            impacts=len(marked) - forgiven + len(self.asset_impacts),
            max_adjustment=character.max_adjustment,
            reset_adjustment=character.reset_adjustment + raised,
        )

    @property
    def is_in_a_fight(self) -> bool:
        return bool(self.character.position) or any(t.kind == Track.Kind.FIGHT for t in self.tracks)

    @property
    def ticks_until_learning(self) -> int:
        return failure.ticks_until_learning(self.character.failure_ticks)

    @property
    def can_advance(self) -> bool:
        cheapest = self.game.experience.ability_cost
        return self.character.experience >= cheapest or bool(self.character.windfall)

    def most(self, meter: Meter) -> int:
        lowered = (
            int(box.value) if (box := held.control(one.box)) else 1
            for held, one in self.standing
            if one.lowers is meter
        )
        return max(0, FULL_METER - sum(lowered))

    def cost_for(self, kind: str, usual: int, key: str = "") -> int:
        return usual - self.is_discounted(kind, key)

    def cost_of_ability(self, held: HeldAsset) -> int:
        usual = self.game.experience.ability_cost
        return (
            0
            if held.awaits_its_first_ability
            else self.cost_for(held.asset.kind, usual, held.asset.key)
        )

    def is_discounted(self, kind: str, key: str) -> bool:
        discounts = self._discounts(kind, key)
        if not discounts or any(not one.box for _card, one in discounts):
            return bool(discounts)
        if held := next((held for held in self.assets if held.asset.key == key), None):
            return bool(held.values.get(DISCOUNTED))
        return bool(self.discounts_ticked(kind, key))

    def discounts_ticked(self, kind: str, key: str) -> list[tuple[HeldAsset, str]]:
        """The cards, and their boxes, that make the next such asset cheaper."""
        boxes = ((card, one.box) for card, one in self._discounts(kind, key))
        return [(card, box) for card, box in boxes if card.values.get(box)]

    def _discounts(self, kind: str, key: str) -> list[tuple[HeldAsset, Standing]]:
        role = self.game.asset_kind(kind).role
        return [
            (card, one)
            for card, one in self.standing
            if one.discounts is role or one.discounts_kind == kind != ""
            if name_in_clauses(key) not in one.but
        ]

    def can_afford(self, cost: int, kind: str) -> bool:
        return self.windfall_for(kind) + self.character.experience >= cost

    def windfall_for(self, kind: str) -> int:
        limited_to = self.character.windfall_kinds
        return self.character.windfall if not limited_to or kind in limited_to else 0
