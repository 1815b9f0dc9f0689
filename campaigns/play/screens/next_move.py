"""The part of the play screen that keeps the next move at hand."""

from functools import cached_property
from typing import Any

from campaigns.moves.models import MoveMade, Roll
from campaigns.play.panels import failure, moves
from campaigns.play.story import what_next
from campaigns.play.story.character_screen import CharacterScreen
from campaigns.play.story.screen import PANEL
from campaigns.refresh_path.screens import Widget
from forge.rules.games import rules_of

# In the query, the move that is open in the story: its key, or this for a lesson.
HERE, LEARN = "here", "learn"


class NextMoveScreen(CharacterScreen):
    def stale_widgets(self, since: int | None) -> list[Widget]:
        stale = super().stale_widgets(since)
        if self.since is None:
            return stale
        if what_next.WAITING in stale and self._only_allies_made_moves:
            stale.remove(what_next.WAITING)
        form_is_stale = self.here == LEARN or (self.here and self.changes.touch_any(moves.WATCHES))
        if form_is_stale and what_next.WHAT_NEXT not in stale:
            stale.append(what_next.WHAT_NEXT)
        return [*stale, *(one for one in self._showing_the_last_roll() if one not in stale)]

    def _showing_the_last_roll(self) -> list[Widget]:
        """Most moves' forms are left as they are by a roll, but not one that tells of it."""
        if not self.changes.touch(Roll):
            return []
        in_the_panel = self.query.get("key", "") if self.opened == "move" else ""
        forms = ((PANEL, in_the_panel), (what_next.WHAT_NEXT, self.here))
        game = self.campaign.game
        return [form for form, key in forms if key and rules_of(game, key).follows_a_strong_hit]

    @property
    def _only_allies_made_moves(self) -> bool:
        """A change to an older move doesn't say whose it is, and so may be this character's."""
        own = self.character.pk
        changed = (change["after"] or {} for change in self.changes.to(MoveMade))
        return all(values.get("character_id", own) != own for values in changed)

    @property
    def here(self) -> str:
        return self.query.get(HERE, "")

    @cached_property
    def move_here(self) -> dict[str, Any] | None:
        """As a panel's data, for the same templates."""
        if self.here == LEARN:
            lesson = failure.learn(self)
            return lesson and {**lesson, "template": "play/panels/learn.html"}
        opened = self.campaign.shelf.move(self.here) if self.here else None
        if opened is None:
            return None
        # The rest of the query is the side panel's.
        form = moves.move_form(self, opened, {"about": self.query.get("about", "")})
        ids = {"region": "what-next", "form_id": "roll-here"}
        return {**form, **ids, "template": "play/panels/move.html"}

    @property
    def suggestions(self) -> list[tuple[str, str]]:
        return what_next.suggestions(self.sheet)

    @property
    def waiting(self) -> what_next.Waiting:
        return what_next.waiting(self.character)

    @property
    def pinned_moves(self) -> list[tuple[str, str]]:
        return what_next.pinned(self.character)

    @property
    def recent_moves(self) -> list[tuple[str, str]]:
        return what_next.recent(self.character)
