"""A rarity, as one more clause on the card of the asset that it augments."""

from forge.rules.abilities.clauses import ANY_ACTION, CountAs
from forge.rules.abilities.phrases import HIT, MISS, before, momentum
from forge.rules.conditions import Rolled, equal
from forge.rules.moves.offers import Offer, option
from forge.rules.rolls import Outcome
from forge.rules.words import gettext_noop as _

# Where its name is kept among what is written on the card.
KEY = "rarity"
# Stored with rolls. It is past the last ability that any card can have.
POSITION = 100
COSTS = (3, 4, 5)

_SIX = equal(Rolled.ACTION_DIE, 6, _("on a 6"))
_FIVE = equal(Rolled.ACTION_DIE, 5, _("with a 5"))
_ONE = equal(Rolled.ACTION_DIE, 1, _("with a 1"))

WIELD = before(
    ANY_ACTION,
    momentum(1, _SIX),
    momentum(1, HIT + _FIVE),
    (Offer((option("take", label=_("it turns against you")),), when=MISS + _ONE),),
    key=KEY,
    label=_("its asset aids you"),
    counts=tuple(CountAs(o, Outcome.STRONG_HIT, _SIX) for o in (Outcome.MISS, Outcome.WEAK_HIT)),
    even_unmarked=True,
)
