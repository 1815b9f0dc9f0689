"""In a fight, a move that doesn't say otherwise gives initiative on a strong hit alone."""

from dataclasses import replace

from forge.rules.moves import harm
from forge.rules.moves.effects import Effect
from forge.rules.moves.offers import Offer, Offers, option
from forge.rules.rolls import Outcome


def settling_initiative(offers: Offers, outcome: Outcome) -> Offers:
    effect = harm.Initiative(has=outcome is Outcome.STRONG_HIT)
    if not offers:
        return (Offer((option("take", effect),), when=harm.HAS_A_POSITION),)
    return tuple(offer if offer.optional else _each_with(effect, offer) for offer in offers)


def _each_with(effect: Effect, offer: Offer) -> Offer:
    options = (replace(one, effects=(effect, *one.effects)) for one in offer.options)
    return replace(offer, options=tuple(options))
