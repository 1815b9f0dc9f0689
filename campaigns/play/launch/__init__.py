"""The guided start of a campaign, and "Surprise me"."""

from campaigns.play.launch.steps import settle_the_world

__all__ = ["settle_the_world"]
