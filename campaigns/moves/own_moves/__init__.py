"""Moves that a campaign writes, and printed ones that it puts in its own words."""
