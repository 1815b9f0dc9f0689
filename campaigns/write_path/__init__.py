"""The one write path: every change to a campaign is locked, counted once, logged and undoable."""
