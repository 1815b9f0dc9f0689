from typing import Any

from campaigns.play.oracles.browser import Browser
from campaigns.play.story.screen import StoryScreen


def browse(screen: StoryScreen) -> dict[str, Any]:
    return {"oracles": Browser(screen, in_panel=True)}


PANELS = {"oracles": browse, "oracle": browse}
