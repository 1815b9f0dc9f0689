"""The game as printed: moves, assets, oracles, truths and encounters, read from Datasworn packs."""
