"""Tells open pages that their campaign has changed. What changed is the refresh path's to say."""
