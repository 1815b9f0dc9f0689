"""Each game's own cards: how many abilities they have, and where their declarations fall short."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Deck:
    # The fixture that has the table play it, and the pack that prints its cards.
    fixture: str
    pack: str
    abilities: int
    most_by_hand: int
    # Why a declaration names neither as its trigger, nor as its effect, a move that its card links.
    not_covered: dict = field(default_factory=dict)
    # The ids of cards that are declared, but that only a later version of the pack has.
    in_later_versions: tuple = ()


STARFORGED = Deck(
    fixture="starforged",
    pack="starforged",
    abilities=261,
    most_by_hand=12,
    not_covered={
        "starship 1": {"advance": "Any character can buy a module."},
        "diplomat 2": {"pay_the_price": "Every miss does that. The card says only how it is told."},
        "reinforced_hull 3": {"pay_the_price": "Breaking the hull takes its place."},
        "looper 1": {"endure_stress": "It is named as the one suffer move that is left out."},
        "augmented 3": {"repair": "It is declared with each augment."},
    },
)

ISLES = Deck(
    fixture="isles",
    pack="sundered_isles",
    abilities=180,
    most_by_hand=6,
    in_later_versions=("asset:sundered_isles/incidental_vehicle/sailing_ship",),
)

_IF_UNSURE = {"ask_the_oracle": "It is there for a player who is unsure."}
IRONSWORN = Deck(
    fixture="ironsworn",
    pack="classic",
    abilities=234,
    most_by_hand=8,
    not_covered={
        "raven 3": dict.fromkeys(
            ("secure_an_advantage", "gather_information", "compel"), "Only the story changes."
        ),
        "lorekeeper 1": _IF_UNSURE,
        "augur 1": _IF_UNSURE,
        "communion 1": _IF_UNSURE,
        "sway 1": _IF_UNSURE,
        "swordmaster 2": {"clash": "The Strike looks back at it."},
        "sway 2": {"compel": "It is declared with the first ability."},
    },
)

DECKS = [STARFORGED, IRONSWORN, ISLES]
