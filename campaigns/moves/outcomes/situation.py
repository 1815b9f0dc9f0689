"""Where a move stands: who is choosing, what it is about, and what is true."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy as _

from campaigns.characters.crew import character_or_404, crew
from campaigns.characters.models import Bond, Character, HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.asset_picks import ASSETS
from campaigns.moves.circumstances import Circumstances
from campaigns.moves.held_clauses import joined
from campaigns.moves.models import MoveMade, OutcomeTaken, Roll, RollRevision
from campaigns.tracks.models import Track
from forge.rules import Outcome
from forge.rules.abilities.clauses import Special, is_clause_id
from forge.rules.assets import AssetRole
from forge.rules.characters import Impact
from forge.rules.conditions import Condition
from forge.rules.connections import OUT_OF_ACTION, is_on_duty
from forge.rules.game import Game
from forge.rules.moves.offers import LOSS_SIZES, SHARED_BOND, Fact, MoveRules, Pick

Picked = Track | HeldAsset | Character | Bond
Kind = Track.Kind

NOTHING_TO_PICK = {
    Pick.VOW: _("You have no open vow."),
    Pick.CONNECTION: _("You have no connection."),
    Pick.UNBONDED: _("You have no connection short of a bond."),
    Pick.SCENE: _("You have no open scene challenge."),
    Pick.SITE: _("You have no open site."),
    Pick.THREATENED_VOW: _("No vow of yours has a threat."),
    Pick.ANY_PROGRESS: _("You have no progress to lose."),
    Pick.SPECIALIST: _("No specialist is on duty."),
    Pick.SPECIALIST_OUT_OF_ACTION: _("No specialist is out of action."),
    Pick.ALLY: _("You have no ally."),
    Pick.BOND: _("You have no bond."),
    Pick.ASSET: _("You have no asset."),
    Pick.COMPANION: _("You have no companion."),
    Pick.CREATURE: _("You have no living companion."),
    Pick.MACHINE: _("You have no mechanical companion."),
    Pick.VEHICLE: _("You have no vehicle."),
    Pick.BATTERED: _("No vehicle is battered."),
    Pick.SUPPORT_VEHICLE: _("You have no support vehicle."),
    Pick.BATTERED_SUPPORT_VEHICLE: _("No support vehicle is battered."),
    Pick.DEDICATED_VOW: _("You have no open vow."),
    Pick.MODULE: _("You have no working module."),
    Pick.BROKEN_MODULE: _("No module is broken."),
}
NOTHING_TO_INHERIT = _("No retired character of yours left one.")

TRACKS: dict[Pick, Callable[[Track], bool]] = {
    Pick.VOW: lambda track: track.kind == Kind.VOW,
    Pick.EXPEDITION: lambda track: track.kind == Kind.EXPEDITION,
    Pick.FIGHT: lambda track: track.kind == Kind.FIGHT,
    Pick.CONNECTION: lambda track: track.kind == Kind.CONNECTION,
    Pick.UNBONDED: lambda track: track.kind == Kind.CONNECTION and not track.bonded,
    Pick.SCENE: lambda track: track.kind == Kind.SCENE,
    Pick.SITE: lambda track: track.kind == Kind.SITE,
    Pick.THREATENED_VOW: lambda track: bool(track.threat),
    Pick.SPECIALIST: lambda track: is_on_duty(track.dedicated_to),
    Pick.SPECIALIST_OUT_OF_ACTION: lambda track: OUT_OF_ACTION in track.dedicated_to,
    Pick.ANY_PROGRESS: lambda track: (
        track.kind not in (Kind.SCENE, Kind.PLAIN) and track.ticks > 0 and not track.bonded
    ),
}
FORMER_ASSETS = {
    Pick.FORMER_PATH: (AssetRole.PATH, AssetRole.COMPANION),
    Pick.FORMER_SHIP: (AssetRole.COMMAND_VEHICLE,),
    Pick.FORMER_GEAR: (AssetRole.MODULE, AssetRole.SUPPORT_VEHICLE),
}
FORMER_TRACKS = {Pick.FORMER_VOW: Kind.VOW, Pick.FORMER_CONNECTION: Kind.CONNECTION}


@dataclass(frozen=True)
class Situation:
    """`sheet` is that of the character choosing: the move's maker, or an ally who shares in it."""

    sheet: Sheet
    move: MoveMade
    roll: Roll | None = None
    taken: Sequence[OutcomeTaken] = ()
    # Before the roll: the key of what is about to be rolled.
    using: str | None = None

    @property
    def character(self) -> Character:
        return self.sheet.character

    @property
    def rules(self) -> MoveRules:
        return self.sheet.character.campaign.rules_of(self.move.key)

    @property
    def is_own(self) -> bool:
        return self.move.character_id == self.character.pk

    @property
    def is_told(self) -> bool:
        """Whether the player has given up what was left of it."""
        return self.is_own and any(one.offer == OutcomeTaken.TOLD for one in self.taken)

    @property
    def beneficiary(self) -> Character:
        """When aid hits, the ally takes its benefits."""
        if self.move.aided_id and self.roll and self.roll.outcome != Outcome.MISS:
            return character_or_404(self.character.campaign, self.move.aided_id)
        return self.character

    @property
    def asset(self) -> HeldAsset | None:
        if self.move.asset_id is None:
            return None
        return next((held for held in self.sheet.assets if held.pk == self.move.asset_id), None)

    @property
    def track(self) -> Track | None:
        if self.move.track_id is None:
            return None
        on_sheet = (track for track in self.sheet.tracks if track.pk == self.move.track_id)
        return next(on_sheet, None) or self.move.track

    @cached_property
    def revision(self) -> RollRevision | None:
        return self.roll.latest if self.roll else None

    @property
    def source(self) -> HeldAsset | None:
        """The card, if the move is one of its abilities being used with no roll."""
        return self.asset if is_clause_id(self.move.key) else None

    def circumstances(self, held: HeldAsset | None) -> Circumstances:
        """A move that is printed on a card looks at that card."""
        loss, card = LOSS_SIZES.get(self.move.owed), held or self.asset
        took = self._taken_by(self.character.pk), self._taken_by(card.character_id) if card else ()
        return Circumstances(self.sheet, card, self.track, self.using, self.revision, loss, *took)

    def _taken_by(self, character_id: int) -> list[str]:
        theirs = (one for one in self.taken if one.character_id == character_id)
        return [one.option for one in theirs if one.offer.isdigit()]

    def is_special(self, special: Special) -> bool:
        """Whether an ability that does this has joined the roll."""
        uses = joined(self.sheet, self.roll) if self.roll else ()
        return any(one.use.clause.special is special for one in uses)

    def holds(self, fact: Fact | Condition, source: HeldAsset | None = None) -> bool:
        if isinstance(fact, Condition):
            return self.circumstances(source).hold((fact,))
        asset = self.asset
        match fact:
            case Fact.MATCH:
                return bool(self.revision and (result := self.revision.result) and result.match)
            case Fact.IN_SOJOURN:
                return self.move.within == self.sheet.game.roles.sojourn != ""
            case Fact.SHARES_A_BOND:
                return self._shares_a_bond
            case Fact.NO_HEALTH:
                return self.character.health == 0
            case Fact.NO_SPIRIT:
                return self.character.spirit == 0
            case Fact.NO_SUPPLY:
                return self.character.supply_holder.supply == 0
            case Fact.HAS_A_HOLD:
                return self.sheet.ship_with_hold is not None
            case Fact.EMPTY_HOLD:
                return self.sheet.in_the_hold == 0
            case Fact.DOOMED | Fact.TORMENTED | Fact.INDEBTED:
                return Impact[fact.name] in self.character.marked_impacts
            case Fact.ASSET_AT_ZERO:
                return bool(asset and asset.meter and asset.meter.value == 0)
            case Fact.COMMAND_VEHICLE:
                return bool(asset and asset.kind.is_command_vehicle)
            case Fact.INCIDENTAL_VEHICLE:
                return bool(asset and asset.kind.is_borrowed)

    @property
    def _shares_a_bond(self) -> bool:
        """The roller says so in the move's form, and an ally by taking an option."""
        if self.is_own:
            return bool(self.roll and any(b.get("use") == SHARED_BOND for b in self.roll.boosts))
        mine = (one for one in self.taken if one.character_id == self.character.pk)
        return any(one.option == SHARED_BOND for one in mine)

    def candidates(self, pick: Pick, source: HeldAsset | None = None) -> Sequence[Picked]:
        if pick is Pick.DEDICATED_VOW:
            vows = [track for track in self.sheet.tracks if track.kind == Kind.VOW]
            return [vow for vow in vows if source and source.asset.key in vow.dedicated_to] or vows
        if pick in TRACKS:
            return self._tracks(TRACKS[pick])
        if pick is Pick.BOND:
            return self.sheet.bonds
        if pick in ASSETS:
            assets = [held for held in self.sheet.assets if ASSETS[pick](held)]
            # A move about one vehicle or companion concerns that one alone.
            return [self.asset] if pick is self.rules.concerns and self.asset in assets else assets
        if pick in (Pick.ALLY, Pick.ANY_OF_THE_CREW):
            everybody = crew(self.character.campaign)
            return [c for c in everybody if pick is Pick.ANY_OF_THE_CREW or c != self.character]
        return self._inheritance(pick)

    def _tracks(self, fits: Callable[[Track], bool]) -> list[Track]:
        if (own := self.track) and own.is_open and fits(own):
            return [own]
        sheet = self.sheet if self.beneficiary == self.character else Sheet(self.beneficiary)
        return [track for track in sheet.tracks if fits(track)]

    def _inheritance(self, pick: Pick) -> Sequence[Picked]:
        if self.move.former_id is None:
            return []
        former = Sheet(character_or_404(self.character.campaign, self.move.former_id))
        if pick in FORMER_TRACKS:
            return [track for track in former.tracks if track.kind == FORMER_TRACKS[pick]]
        theirs = (held for held in former.assets if held.character_id == self.move.former_id)
        return [held for held in theirs if held.kind.role in FORMER_ASSETS[pick]]


@dataclass(frozen=True)
class Target:
    """What an option's effects act on: the thing picked, or else what the move is about."""

    situation: Situation
    picked: Picked | None = None
    # The card whose ability it is. What that gives is its user's own, even while aiding.
    source: HeldAsset | None = None

    @property
    def campaign(self) -> Campaign:
        return self.situation.character.campaign

    @property
    def game(self) -> Game:
        return self.campaign.game

    @property
    def character(self) -> Character:
        if isinstance(self.picked, Character):
            return self.picked
        return self.situation.character if self.source else self.situation.beneficiary

    @property
    def track(self) -> Track | None:
        return self.picked if isinstance(self.picked, Track) else self.situation.track

    @property
    def asset(self) -> HeldAsset | None:
        if isinstance(self.picked, HeldAsset):
            return self.picked
        return self.source or self.situation.asset

    @property
    def circumstances(self) -> Circumstances:
        return self.situation.circumstances(self.source)
