"""A game as one value: all that differs between Starforged and its sisters.

Words are English, marked with `gettext_noop`, and translated where they are shown.
"""

from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property

from forge.rules.abilities.clauses import Action, Declared, clause_id
from forge.rules.abilities.lending import Lent
from forge.rules.assets import AssetKind, AssetRole
from forge.rules.characters import Meter
from forge.rules.creation import Creation
from forge.rules.delving import keys as delve
from forge.rules.delving import moves as delving
from forge.rules.failure import Variant
from forge.rules.launch import Launch
from forge.rules.legacies import ABILITY_COST, ASSET_COST, Legacy, experience_earned
from forge.rules.look import Look
from forge.rules.moves.effects import AutomaticHit, GoOn, Make
from forge.rules.moves.offers import MoveRules
from forge.rules.suggestions import Suggestion
from forge.rules.tracks import TrackKind
from forge.rules.words import gettext_noop as _
from forge.rules.world import World


@dataclass(frozen=True, kw_only=True)
class Roles:
    """The ids of the moves that Forge itself turns to. A game with no such move leaves it empty."""

    swear_a_vow: str = ""
    aid_an_ally: str = ""
    ask_the_oracle: str = ""
    pay_the_price: str = ""
    # These two say what happens when momentum, or supply, can fall no further.
    lose_momentum: str = ""
    lose_supply: str = ""
    heal: str = ""
    repair: str = ""
    sojourn: str = ""
    develop_a_relationship: str = ""
    continue_a_legacy: str = ""
    set_a_course: str = ""
    undertake_an_expedition: str = ""


@dataclass(frozen=True, kw_only=True)
class Oracles:
    """The ids of the tables that Forge itself rolls, or puts on a button."""

    twist: tuple[str, ...] = ()
    # By odds.
    yes_or_no: Mapping[str, str] = field(default_factory=dict)
    high_is_yes: bool = False
    # Tables that are rolled together, by the words on their button.
    pairs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The names of the moons whose phases are rolled together.
    moons: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TrackRules:
    # What the game calls one, and the heading over the rest of them, if not as Starforged does.
    name: str = ""
    more: str = ""
    # Datasworn's name for it, by which a progress move says what it rolls.
    category: str = ""
    # The progress move that resolves it, and the move that gives it up.
    ended_by: str = ""
    given_up_by: str = ""
    # The move that closes one which has been resolved and is still open.
    left_by: str = ""
    # Its button, and the two ways that it can end.
    verb: str = _("Roll")
    finished: str = _("Finished")
    forsaken: str = _("Lost")


# Any game can take sites from a pack.
SITE = TrackRules(
    category="Delve",
    ended_by=delve.LOCATE_YOUR_OBJECTIVE,
    left_by=delve.ESCAPE_THE_DEPTHS,
    verb=_("Locate"),
    finished=_("Explored"),
    forsaken=_("Abandoned"),
)


@dataclass(frozen=True, kw_only=True)
class Terms:
    """The game's own words for what every game has."""

    impact: str = _("impact")
    impacts: str = _("impacts")
    counts_as_impact: str = _("counts as an impact")
    position: str = _("position")
    # By the position that is stored.
    in_control: str = _("In control")
    bad_spot: str = _("In a bad spot")
    objective: str = _("objective")
    once_an_expedition: str = _("Once an expedition")
    crew: str = _("crew")


@dataclass(frozen=True, kw_only=True)
class Experience:
    """Legacies earn it as they fill. A game with none pays it by its moves' effects."""

    legacies: tuple[Legacy, ...] = ()
    earned_by_ticks: Callable[[int], int] = experience_earned
    asset_cost: int = ASSET_COST
    ability_cost: int = ABILITY_COST


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    # Stored with each campaign, and so never changed.
    key: str
    name: str
    # Datasworn's ruleset, and the packs that every campaign of it has, each over the one before.
    ruleset: str
    packs: tuple[str, ...]
    # Those of them that were written for another game. By key, the ids of the assets that suit
    # this one. Its campaigns have those and the moves, and the rest only if they switch it on.
    borrows: Mapping[str, frozenset[str]] = field(default_factory=dict)
    # The ids of the assets that other games' packs recommend for this one.
    recommended_assets: frozenset[str] = frozenset()
    # The packs that a new campaign has switched on, if the site has them.
    expansions: tuple[str, ...] = ()
    # The keys of the games whose campaigns can become this one's, once they have its packs on.
    converts_from: tuple[str, ...] = ()
    # Whether a campaign of another ruleset may take assets from packs of this one.
    lends_its_assets: bool = False
    # What the cards of such a game mean in this one.
    lent: Lent = field(default_factory=Lent)

    # By the key that is stored, their names.
    impacts: Mapping[str, str] = field(default_factory=dict)
    bars_recovery: Mapping[Meter, str] = field(default_factory=dict)
    # The same for an asset: by a meter's key, the box that stops it from being raised.
    bars_repair: Mapping[str, str] = field(default_factory=dict)
    experience: Experience = Experience()
    # Whether each character has a bonds track, with a tick for each bond that they name.
    named_bonds: bool = False
    # Whether a sheet says if its character has a deadly weapon, which sets their harm.
    weapons: bool = False
    # Whether a campaign's own move wins or loses it in a fight, unless it names a position.
    any_roll_settles_initiative: bool = False
    terms: Terms = Terms()
    # Those that a campaign may choose between. It starts with the first.
    failure_variants: tuple[Variant, ...] = (Variant.DELVE,)

    asset_kinds: tuple[AssetKind, ...] = ()
    # The name of a ship with a hold and no abilities, which a crew may take for nothing.
    plain_ship: str = ""
    # Whether the crew counts its wealth, and its ship's upkeep.
    keeps_a_ledger: bool = False
    tracks: Mapping[TrackKind, TrackRules] = field(default_factory=dict)
    # Kinds that only an expansion's moves begin, so that no form offers them.
    tracks_of_expansions: Mapping[TrackKind, TrackRules] = field(default_factory=dict)
    moves: Mapping[str, MoveRules] = field(default_factory=dict)
    # By asset id, its abilities in their order on the card.
    abilities: Mapping[str, tuple[Declared, ...]] = field(default_factory=dict)
    roles: Roles = Roles()
    oracles: Oracles = Oracles()
    # The moves to offer next, the most pressing first.
    suggestions: tuple[Suggestion, ...] = ()

    world: World = field(default_factory=World)
    creation: Creation = field(default_factory=Creation)
    launch: Launch = field(default_factory=Launch)
    look: Look = field(default_factory=Look)

    @property
    def whole_packs(self) -> tuple[str, ...]:
        """Those of which a campaign has nothing more to switch on."""
        return tuple(key for key in self.packs if key not in self.borrows)

    @cached_property
    def moves_led_to(self) -> frozenset[str]:
        """Those that Forge, or another move's button, may have to name."""
        every = (*self.moves.values(), *self._delving.values())
        effects = (effect for rules in every for effect in rules.effects())
        led_to = (e.move for e in effects if isinstance(e, GoOn | Make | AutomaticHit))
        return frozenset(filter(None, (*astuple(self.roles), *led_to)))

    @cached_property
    def _actions(self) -> dict[str, MoveRules]:
        """An ability that is used with no roll is made, logged and printed as a move is."""
        return {
            clause_id(asset, position, clause.key): replace(
                clause.results or MoveRules(), opening=clause.offers
            )
            for asset, abilities in {**self.lent.abilities, **self.abilities}.items()
            for position, ability in enumerate(abilities)
            for clause in ability
            if isinstance(clause, Action)
        }

    @cached_property
    def _delving(self) -> dict[str, MoveRules]:
        """The moves of sites, threats and rarities, leading on to this game's own."""

        def own(name: str) -> str:
            return next((key for key in self.moves if key.endswith(f"/{name}")), "")

        return delving.declared(
            pay_the_price=self.roles.pay_the_price,
            endure_harm=own("endure_harm"),
            endure_stress=own("endure_stress"),
        )

    @cached_property
    def every_suggestion(self) -> tuple[Suggestion, ...]:
        """A site's come after those, such as a fight's, that shut out the rest."""
        own = self.suggestions
        place = max((n + 1 for n, one in enumerate(own) if one.last), default=0)
        return (*own[:place], *delving.SUGGESTIONS, *own[place:])

    def declares(self, move_key: str) -> MoveRules | None:
        """Its own moves, and those that it has adapted. `games.rules_of` knows the rest."""
        return (
            self.moves.get(move_key)
            or self._actions.get(move_key)
            or self._delving.get(move_key)
            or self.lent.moves.get(move_key)
        )

    @property
    def moves_on_cards(self) -> dict[str, MoveRules]:
        """Its cards' buttons, and the moves printed on them."""
        every = (*self.moves.items(), *self._actions.items())
        return {key: rules for key, rules in every if key.startswith("asset")}

    def asset_kind(self, key: str) -> AssetKind:
        """An expansion may bring a kind of its own, which plays no special part."""
        return next((kind for kind in self.asset_kinds if kind.key == key), None) or AssetKind(key)

    @property
    def has_vehicles(self) -> bool:
        return any(kind.is_vehicle for kind in self.asset_kinds)

    def asset_kind_for(self, role: AssetRole) -> AssetKind | None:
        return next((kind for kind in self.asset_kinds if kind.role is role), None)

    @cached_property
    def _every_track(self) -> dict[TrackKind, TrackRules]:
        return {**self.tracks, **self.tracks_of_expansions, TrackKind.SITE: SITE}

    def track_rules(self, kind: str) -> TrackRules:
        return self._every_track.get(TrackKind(kind)) or TrackRules()

    def track_kind(self, category: str) -> TrackKind:
        kinds = (kind for kind, rules in self._every_track.items() if rules.category == category)
        return next(kinds, TrackKind.PLAIN)
