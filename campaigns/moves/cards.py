"""A roll or a move as one reader sees it."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.characters.crew import character_or_404
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.abilities.after import LateUse, late_uses
from campaigns.moves.actions.revisions import burn_offer
from campaigns.moves.boosts import Boost
from campaigns.moves.models import FailureMark, MoveMade, Roll
from campaigns.moves.outcomes.menus import Menu, is_choice_owed, menus
from campaigns.moves.outcomes.situation import Situation
from forge.library.ids import EMBED
from forge.rules.moves.offers import ALSO_SWORN, LOSS_SIZES
from forge.rules.rolls import ActionRoll


@dataclass(frozen=True)
class Card:
    campaign: Campaign
    move: MoveMade | None
    roll: Roll | None = None
    # The sheet of the reader's own character, when they have one at hand to act with.
    sheet: Sheet | None = None

    @cached_property
    def situation(self) -> Situation | None:
        if self.sheet is None or self.move is None:
            return None
        return Situation(self.sheet, self.move, self.roll, list(self.move.taken.all()))

    @property
    def maker(self) -> str:
        """One entry can hold the moves of several, as when a shared vow is forsaken."""
        assert self.move
        if self.move.character_id == self.move.entry.character_id:
            return self.move.entry.speaker
        return character_or_404(self.campaign, self.move.character_id).name

    @property
    def occasion(self) -> str:
        """Why a move with no roll was made at one of its stages."""
        stage = self.move.stage if self.move else ""
        if stage == ALSO_SWORN:
            return _("as one who swore it")
        return _("with nothing left to lose") if stage in LOSS_SIZES else ""

    @property
    def taken(self) -> list[tuple[str, str]]:
        """Each outcome's label, after the name of the ally who took it, if one did."""
        if (move := self.move) is None:
            return []
        return [
            ("", one.label)
            if one.character_id == move.character_id
            else (character_or_404(self.campaign, one.character_id).name, one.label)
            for one in move.taken.all()
        ]

    @cached_property
    def every_menu(self) -> list[Menu]:
        return menus(self.situation) if self.situation else []

    @cached_property
    def coming(self) -> list[Menu]:
        """What abilities give with the move's outcome, while that is still to be taken."""
        own = (menu for menu in self.every_menu if not (menu.source or menu.offer.optional))
        waiting = any(not button.barred for menu in own for button in menu.buttons)
        untouched = self.situation and not self.situation.taken
        coming = (
            menu for menu in self.every_menu if waiting and untouched and menu.comes_by_itself
        )
        return [menu for menu in coming if not all(button.barred for button in menu.buttons)]

    @property
    def menus(self) -> list[Menu]:
        return [menu for menu in self.every_menu if not any(menu is one for one in self.coming)]

    @cached_property
    def late_uses(self) -> list[LateUse]:
        return late_uses(self.situation) if self.situation else []

    @property
    def is_waiting(self) -> bool:
        return is_choice_owed(self.menus)

    @property
    def is_spending(self) -> bool:
        return any(menu.is_spending for menu in self.menus)

    @property
    def is_own(self) -> bool:
        made = self.roll or self.move
        return bool(self.sheet and made and made.character_id == self.sheet.character.pk)

    @property
    def can_revise(self) -> bool:
        return bool(self.is_own and self.roll and self.roll.is_open)

    @cached_property
    def burn(self) -> ActionRoll | None:
        if not (self.can_revise and self.roll and self.sheet):
            return None
        return burn_offer(self.roll, self.sheet)

    @property
    def boosts(self) -> list[Boost]:
        return [Boost.from_stored(stored) for stored in self.roll.boosts] if self.roll else []

    @property
    def granted_rerolls(self) -> list[str]:
        return [boost.name for boost in self.boosts if boost.gift and boost.gift.reroll]

    @property
    def aided(self) -> Character | None:
        aided_id = self.move and self.move.aided_id
        return character_or_404(self.campaign, aided_id) if aided_id else None

    @property
    def marks(self) -> list[FailureMark]:
        if not (self.roll and self.roll.is_miss and self.campaign.failure_track):
            return []
        return [mark for mark in self.roll.marks.all() if mark.due > 0]

    @property
    def result_words(self) -> str:
        return EMBED.sub("", self.result_text)

    @property
    def result_tables(self) -> str:
        """Kept apart, to be folded: a table would push the result itself off a phone."""
        return "\n\n".join(found[0] for found in EMBED.finditer(self.result_text))

    @cached_property
    def result_text(self) -> str:
        """A second roll within a move has no printed results of its own."""
        move = self.move and not self.move.stage and self.campaign.shelf.move(self.move.key)
        return str(move.outcomes.get(self.roll.outcome, "")) if move and self.roll else ""
