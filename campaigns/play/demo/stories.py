"""The demo's story for each game, by the game's key."""

from campaigns.play.demo.ironlands.story import BORROWED_FIRE
from campaigns.play.demo.isles.story import SALTMARROW_BELL
from campaigns.play.demo.story import LANTERN_RUN

DEFAULT_STORY = LANTERN_RUN
STORIES = {story.game.key: story for story in (LANTERN_RUN, SALTMARROW_BELL, BORROWED_FIRE)}
