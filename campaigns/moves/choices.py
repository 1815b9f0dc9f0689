"""Everything that a character can bring to one move. Its panel shows this; its roll checks it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.characters.crew import crew
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.moves.asset_picks import ASSETS
from campaigns.moves.boosts import Boost, boosts_for, gift_from, granted_options
from campaigns.moves.held_clauses import names_of_move
from campaigns.moves.models import current_rolls
from campaigns.moves.options import RollOption, move_options, sheet_options
from campaigns.tracks.models import Track
from forge.library.models import Move
from forge.rules import Outcome
from forge.rules.connections import Help
from forge.rules.moves.offers import MoveRules
from forge.rules.refusal import Refusal


@dataclass(frozen=True)
class MoveChoices:
    sheet: Sheet
    move: Move
    aided_id: int | None = None
    about_id: int | None = None
    asset_id: int | None = None

    @property
    def rules(self) -> MoveRules:
        return self.sheet.character.campaign.rules_of(self.move.key)

    @property
    def is_rolled(self) -> bool:
        return self.move.roll_type != Move.RollType.NONE

    @property
    def is_action(self) -> bool:
        return self.move.roll_type == Move.RollType.ACTION

    @cached_property
    def barred(self) -> str:
        """Why this character can't make the move."""
        if self.rules.needs_supply and not any(
            option.value for option in move_options(self.sheet, self.move)
        ):
            return _("%s needs at least 1 supply.") % self.move.name
        if self.move.asset is None:
            return ""
        held = self.asset
        if held is None or self.move.ability_position not in held.marked:
            return _("This move needs %s, with its ability marked.") % self.move.asset.name
        if control := held.out_of_use:
            return _("%(asset)s is %(state)s.") % {"asset": held.title, "state": control.label}
        return ""

    @cached_property
    def out_of_turn(self) -> str:
        """Said, and never enforced: the story may have earned it."""
        if not self.rules.follows_a_strong_hit:
            return ""
        last = current_rolls(self.sheet.character.pk).first()
        if last and last.outcome == Outcome.STRONG_HIT:
            return ""
        return _("%s follows a strong hit, and the last roll wasn’t one.") % self.move.name

    @cached_property
    def assets(self) -> list[HeldAsset]:
        """What the move could be about: the asset it is printed on, or any that could suffer."""
        if self.move.asset_id:
            return [held for held in self.sheet.assets if held.asset_id == self.move.asset_id]
        concerns = self.rules.concerns
        return [held for held in self.sheet.assets if ASSETS[concerns](held)] if concerns else []

    @property
    def asset(self) -> HeldAsset | None:
        by_id = {held.pk: held for held in self.assets}
        likeliest = (self.asset_id, self.sheet.character.aboard_id, *by_id)
        return next((by_id[pk] for pk in likeliest if pk in by_id), None)

    @cached_property
    def every_option(self) -> list[RollOption]:
        if self.barred:
            return []
        return [*move_options(self.sheet, self.move), *granted_options(self.sheet, self.move)]

    @property
    def options(self) -> list[RollOption]:
        """Without those of the other vehicles or companions."""
        return [o for o in self.every_option if o.asset == self.asset or o.asset not in self.assets]

    @cached_property
    def other_options(self) -> list[RollOption]:
        """Assets and house rules can have an action move rolled with anything on the sheet."""
        return [o for o in sheet_options(self.sheet) if not o.progress] if self.is_action else []

    @cached_property
    def boosts(self) -> list[Boost]:
        return boosts_for(self.sheet, self.move, aiding=self.aided is not None)

    @property
    def names(self) -> set[str]:
        return names_of_move(self.sheet, self.move, aiding=self.aided is not None)

    @property
    def allies(self) -> list[Character]:
        character = self.sheet.character
        return [c for c in crew(character.campaign) if c != character and self.rules.can_aid]

    @property
    def aided(self) -> Character | None:
        return next((ally for ally in self.allies if ally.pk == self.aided_id), None)

    @property
    def tracks(self) -> list[Track]:
        """Those that the roll could be about."""
        return (
            [t for t in self.sheet.tracks if t.kind == self.rules.about] if self.rules.about else []
        )

    @property
    def under_way(self) -> list[Track]:
        """An expedition or a fight is named once, and then rolled for many times."""
        begins: str | None = self.rules.begins
        return [track for track in self.sheet.tracks if track.kind == begins != Track.Kind.VOW]

    @property
    def about(self) -> Track | None:
        tracks = self.tracks
        return next((t for t in tracks if t.pk == self.about_id), tracks[0] if tracks else None)

    def option(self, key: str) -> RollOption:
        # The move's own come first, which for most rolls spares reading the assets at all.
        own = move_options(self.sheet, self.move)
        if found := next((option for option in own if option.key == key), None):
            return found
        if found := next((option for option in self.every_option if option.key == key), None):
            return found
        # A bare "wits" means the move's own way of rolling it, where there is one.
        for option in (*self.options, *self.other_options):
            if option.key.rpartition(":")[2] == key:
                return option
        raise Refusal(_("%s can’t be rolled with that.") % self.move.name)

    def asset_for(self, option: RollOption) -> HeldAsset | None:
        """Rolling one vehicle's integrity says which vehicle it is."""
        return option.asset if option.asset in self.assets else self.asset or option.asset

    def boosts_chosen(self, chosen_keys: Collection[str]) -> list[Boost]:
        offered = self.boosts if chosen_keys else []
        chosen = [boost for boost in offered if boost.gift and boost.key in chosen_keys]
        if self.rules.connections is Help.BOND and self.about and self.about.bonded:
            chosen.append(Boost(_("Your bond"), gift_from(self.about, Help.BOND)))
        return chosen
