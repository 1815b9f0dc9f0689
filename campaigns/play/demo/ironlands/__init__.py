"""Ironsworn's story."""
