"""Oracles at the table: browsing and rolling them, a campaign's own, and its expansions."""
