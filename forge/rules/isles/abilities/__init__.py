"""What each ability of each asset of Sundered Isles does, declared from its card."""

from forge.rules.abilities.clauses import Declared

ABILITIES: dict[str, tuple[Declared, ...]] = {}
