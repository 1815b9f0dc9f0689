"""Finds anything in a campaign by a few letters, to open or to roll."""
