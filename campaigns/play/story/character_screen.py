from functools import cached_property
from typing import Any

from campaigns.characters.crew import character_or_404, plays
from campaigns.characters.sheet import Sheet
from campaigns.moves.forms import DiceForm
from campaigns.play.story.screen import StoryScreen


class CharacterScreen(StoryScreen):
    """The story beside one character's sheet, who may be the reader's or an ally's."""

    def load(self, **url_kwargs: Any) -> None:
        self.character = character_or_404(self.campaign, url_kwargs["character_id"])
        self.sheet = Sheet(self.character)
        if plays(self.member, self.character) and not self.character.retired:
            self.own_sheet = self.sheet

    def context(self) -> dict[str, Any]:
        mine = self.own_sheet is not None
        return {**super().context(), "character": self.character, "sheet": self.sheet, "mine": mine}

    @cached_property
    def adds(self) -> int:
        """What the player has typed into a roll's form, for its odds to follow."""
        form = DiceForm({"adds": self.query.get("adds")})
        return (form.cleaned_data["adds"] or 0) if form.is_valid() else 0
