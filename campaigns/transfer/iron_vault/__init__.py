"""Reads the campaigns in an Obsidian vault that was played with Iron Vault."""

from campaigns.transfer.iron_vault.campaign import carry_over
from campaigns.transfer.iron_vault.finding import Found, find

__all__ = ["Found", "carry_over", "find"]
