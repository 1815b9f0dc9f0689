"""A new campaign."""

from forge.rules.launch import Launch

LAUNCH = Launch()
