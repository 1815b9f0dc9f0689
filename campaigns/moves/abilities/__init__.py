"""Plays declared abilities: before a roll, after one, and with none."""
