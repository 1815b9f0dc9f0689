"""Free pages, for gear, hooks, lore and letters."""
