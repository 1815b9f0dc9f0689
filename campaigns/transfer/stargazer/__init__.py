"""Reads Stargazer's export, and plays it into a new campaign through the ordinary write path."""

from campaigns.transfer.stargazer.campaign import carry_over
from campaigns.transfer.stargazer.reading import read

__all__ = ["carry_over", "read"]
