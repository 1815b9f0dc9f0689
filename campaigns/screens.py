"""The released home of `campaigns.refresh_path.screens`."""

from campaigns.refresh_path.screens import Screen, Widget

__all__ = ["Screen", "Widget"]
