"""How abilities and connections are laid out in a move's form, so that they never bury the roll."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.characters.words import name_of
from campaigns.moves.abilities import wording
from campaigns.moves.abilities.before import Abilities, Chosen
from campaigns.moves.abilities.joining import why_barred
from campaigns.moves.abilities.rolling import odds_with
from campaigns.moves.boosts import Boost
from campaigns.moves.held_clauses import for_move
from campaigns.moves.odds import OptionOdds
from forge.rules.abilities.clauses import ByHand
from forge.rules.conditions import RolledWith

# Up to this many are all shown. Of more, those for any move are folded unless used lately.
FEW = 4
ROLLS_THAT_ARE_LATELY = 12


@dataclass(frozen=True)
class Way:
    """A box, a radio or a button. With no summary, or when barred, it is only words."""

    key: str
    name: str
    label: str = ""
    summary: str = ""
    barred: str = ""
    ticked: bool = False
    # Ticked without being asked for, so that the form must say that it showed it.
    unasked: bool = False
    has_no_box: bool = False
    radios: str = ""
    odds: OptionOdds | None = None


@dataclass(frozen=True)
class Listed:
    """One ability, or one connection."""

    ways: list[Way]
    text: str = ""
    for_any_move: bool = False
    ashore: bool = False
    left_to_you: str = ""

    @property
    def radios(self) -> str:
        return next((way.radios for way in self.ways if way.radios), "")


@dataclass(frozen=True)
class Listing:
    abilities: Abilities
    # From the player's own hand, and from whatever is ticked that is not declared.
    adds: int = 0

    @cached_property
    def everything(self) -> list[Listed]:
        choices = self.abilities.choices
        by_ability: dict[tuple[int, int], list[Chosen]] = {}
        for one in filter(self._can_be_rolled, self.abilities.offered):
            by_ability.setdefault((one.held.pk, one.position), []).append(one)
        by_hand = for_move(choices.sheet, ByHand, choices.names, choices.asset)
        listed = [
            *map(self._declared, by_ability.values()),
            *(
                Listed([Way(one.form_key, one.name)], one.text, left_to_you=_("Apply by hand"))
                for one in by_hand
            ),
            *map(self._undeclared, choices.boosts),
        ]
        return sorted((one for one in listed if one.ways), key=lambda one: one.for_any_move)

    @cached_property
    def shown(self) -> list[Listed]:
        if len(self.everything) <= FEW:
            return self.everything
        rolls = self.abilities.choices.sheet.character.rolls.order_by("-pk")
        recent = rolls.values_list("boosts", flat=True)[:ROLLS_THAT_ARE_LATELY]
        lately = {boost["name"] for boosts in recent for boost in boosts}
        return [
            one for one in self.everything if not one.for_any_move or one.ways[0].name in lately
        ]

    @property
    def folded(self) -> list[Listed]:
        return [one for one in self.everything if one not in self.shown]

    @property
    def asks_for_third_die(self) -> bool:
        return any(one.clause.rolls_third_die for one in self.abilities.offered)

    def _can_be_rolled(self, one: Chosen) -> bool:
        """One that needs a certain stat is no help unless the move, or an ability, rolls it."""
        if not _stats_needed(one):
            return True
        granted = (option for option, _one in self.abilities.options.values())
        keys = {option.rolled for option in (*self.abilities.choices.options, *granted)}
        return keys.issuperset(_stats_needed(one))

    def _declared(self, clauses: list[Chosen]) -> Listed:
        abilities, ways = self.abilities, []
        options = {one.id: option for option, one in abilities.options.values()}
        for one in clauses:
            target, unasked = abilities.target(one), abilities.joins_unasked(one)
            option = options.get(one.id)
            # With nothing to roll, it is listed only to say what it needs.
            if one.clause.rolls and not option and target.circumstances.hold(one.clause.needs):
                continue
            if abilities.follows_the_bond(one):
                summary = _("with a shared bond, %s") % wording.summary(one.clause, target)
                ways.append(Way(one.form_key, one.name, summary=summary, has_no_box=True))
                continue
            ticks = abilities.ticks
            way = Way(
                one.form_key,
                one.name,
                _(one.clause.label) if one.clause.label else "",
                _only_with(one) + wording.summary(one.clause, target),
                why_barred(one, target),
                ticked=one.form_key in ticks.on or (unasked and one.form_key not in ticks.shown),
                unasked=unasked,
                radios=f"boost-of-{one.held.pk}" if one.clause.choose_one else "",
                odds=odds_with(abilities, option, self.adds) if option else None,
            )
            ways.append(way)
        for_any_move = all(one.is_for_any_move for one in clauses)
        return Listed(ways, clauses[0].text, for_any_move, abilities.is_ashore(clauses[0]))

    def _undeclared(self, boost: Boost) -> Listed:
        ticked = boost.key in self.abilities.ticks.on
        way = Way(boost.key, boost.name, "", boost.summary, boost.barred.capitalize(), ticked)
        left = (
            _("Forge applies only that. Apply the rest by hand.")
            if boost.gift
            else _("Apply by hand")
        )
        return Listed(
            [way], boost.text, boost.for_any_move, boost.ashore, left if boost.text else ""
        )


def _stats_needed(one: Chosen) -> list[str]:
    return [c.left.value for c in one.clause.when if isinstance(c.left, RolledWith)]


def _only_with(one: Chosen) -> str:
    return "".join(_("if you roll +%s, ") % name_of(stat) for stat in _stats_needed(one))
