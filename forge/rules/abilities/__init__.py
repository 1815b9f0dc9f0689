"""What an asset's abilities do: declared as `clauses`, or failing that, read from their English."""

from forge.rules.abilities.reading import Gift, gift_of

__all__ = ["Gift", "gift_of"]
