"""Phrases that recur on Starforged's cards."""

from typing import Any

from forge.rules.abilities.clauses import (
    Amendment,
    Before,
    Declared,
)
from forge.rules.abilities.phrases import (
    DEDICATED,
    before,
    may_on,
    opening,
    printed,
    repairs,
    ticked,
)
from forge.rules.characters import Meter
from forge.rules.conditions import (
    lacks,
)
from forge.rules.legacies import Legacy
from forge.rules.moves import effects as do
from forge.rules.moves.offers import Offers, option

Cards = dict[str, tuple[Declared, ...]]

QUESTS, BONDS, DISCOVERIES = Legacy.QUESTS, Legacy.BONDS, Legacy.DISCOVERIES
COMBAT = "enter_the_fray gain_ground react_under_fire strike clash battle"
RECOVERY = "sojourn heal hearten resupply repair"
SPEND_SUPPLY = do.Lose(Meter.SUPPLY, 1)


def fulfil(*gives: Offers, **more: Any) -> Before:
    """It joins a dedicated vow's roll by itself, and any other's if the player says so."""
    return before("fulfill_your_vow", *gives, key="fulfill", unasked=DEDICATED, **more)


def mend(box: str, points: int) -> Amendment:
    return repairs(f"mend_{box}", ticked(box), do.Switch(box, on=False), do.Points(-points))


def out_of_supply(move: str) -> Declared:
    """A move that is printed on the card, and that Sacrifice Resources can lead to."""
    roll = option("roll", do.GoOn(f"asset.ability.move:starforged/{move}"))
    return printed(), opening("sacrifice_resources", may_on(lacks(Meter.SUPPLY), roll))
