"""What Ironsworn's cards mean in Starforged, and in any game that is built on it."""

from dataclasses import replace
from typing import Any

from forge.rules.abilities.clauses import (
    Before,
    Clause,
    Once,
    Special,
    Standing,
    Use,
    name_in_clauses,
)
from forge.rules.abilities.lending import Lent, rewritten
from forge.rules.abilities.phrases import HIT, IN_A_FIGHT, STRONG, momentum_or, progress
from forge.rules.characters import Impact, Meter
from forge.rules.conditions import Condition, HasImpact
from forge.rules.ironsworn import keys as theirs
from forge.rules.ironsworn.abilities import ABILITIES
from forge.rules.ironsworn.abilities import common as said
from forge.rules.ironsworn.abilities.moves import ON_CARDS
from forge.rules.legacies import Legacy
from forge.rules.moves import DECLARED, keys
from forge.rules.moves import effects as do
from forge.rules.moves.card_effects import MarkBondAgain
from forge.rules.moves.harm import Inflict, MoreHarm, YourHarm
from forge.rules.moves.offers import Bonus, Offers
from forge.rules.reminders import DEADLY_HARM

BY_ROLE = {
    "face_danger": ("face_danger", "react_under_fire"),
    "secure_an_advantage": ("secure_an_advantage", "gain_ground"),
    "undertake_a_journey": ("undertake_an_expedition",),
    "reach_your_destination": ("finish_an_expedition",),
    "make_camp": ("hearten",),
    "draw_the_circle": ("enter_the_fray",),
    "turn_the_tide": ("gain_ground",),
    "end_the_fight": ("take_decisive_action",),
    "test_your_bond": ("test_your_relationship",),
    "write_your_epilogue": ("continue_a_legacy",),
    "companion_endure_harm": ("companion_takes_a_hit",),
    "out_of_supply": ("sacrifice_resources",),
    "face_a_setback": ("lose_momentum",),
}
# Here it is a progress move, which takes no add and no stat.
_WITH_AN_ACTION_DIE = {"forge_a_bond": ("make_a_connection",)}
_IMPACTS: dict[str, str] = {
    theirs.MAIMED: Impact.PERMANENTLY_HARMED,
    theirs.CORRUPTED: Impact.TRAUMATIZED,
    theirs.CURSED: Impact.DOOMED,
}
# Hearten has no options, and nobody turns the tide.
_CONDITIONS = {
    said.RELAXED[0]: HIT[0],
    said.PARTOOK[0]: HIT[0],
    said.HOLDER_RELAXED[0]: replace(HIT[0], words=""),
    said.HOLDER_PARTOOK[0]: said.NEVER[0],
    said.FOCUSED[0]: said.NEVER[0],
    said.BOND_MARKED[0]: replace(HIT[0], words=""),
    said.TURNING_THE_TIDE[0]: IN_A_FIGHT[0],
}
_NOT_ANIMALS = ("combat_bot", "protocol_bot", "sidekick", "survey_bot", "utility_bot")
_KEYS = {
    name_in_clauses(key): key
    for key in DECLARED
    if key.startswith("move:starforged/") and "/scene_challenge/" not in key
}


def _in_our_terms(part: Any) -> Any:
    match part:
        case do.GoOn(move) | do.Make(move) if move.startswith("move:"):
            name = name_in_clauses(move)
            return replace(part, move=_KEYS[BY_ROLE.get(name, (name,))[0]])
        case do.Table(key):
            return replace(part, key=keys.table_of(keys.ASK_THE_ORACLE, name_in_clauses(key)))
        case do.Mark(impact):
            return replace(part, impact=_IMPACTS.get(impact, impact))
        case HasImpact(impact):
            return HasImpact(_IMPACTS.get(impact, impact))
        # Each harm is a mark of progress in both games.
        case MoreHarm(int(harm)) | Inflict(harm=int(harm)):
            return do.Progress(harm)
        case MarkBondAgain():
            return do.MarkLegacy(Legacy.BONDS, 1)
        case Bonus():
            # Under its own key it would be offered only to someone with named bonds.
            return replace(part, key="they_are_close")
        case Condition():
            return _CONDITIONS.get(part, part)
        case Standing():
            forgives = tuple(_IMPACTS.get(impact, impact) for impact in part.forgives)
            return replace(part, forgives=forgives, but=part.but and (*part.but, *_NOT_ANIMALS))
        case Before():
            return _for_our_moves(_before(part))
        case Clause():
            return _for_our_moves(part)
    return part


def _before(clause: Before) -> Before:
    if "turn_the_tide" in clause.moves:
        moves = clause.moves - {"turn_the_tide"}
        clause = replace(clause, moves=moves, once=Once.FIGHT, unasked=False)
    if "make_camp" in clause.moves:
        # Allies share a camp, but each Heartens alone.
        clause = replace(clause, for_allies=False)
    if clause.special is Special.ONE_MORE_CHOICE:
        clause = replace(clause, special=None, gives=momentum_or(Meter.SPIRIT, 1))
    harms = [effect for effect in clause.at_once if isinstance(effect, YourHarm)]
    return replace(
        clause,
        at_once=tuple(effect for effect in clause.at_once if effect not in harms),
        gives=sum((_more_or_fewer_marks(harm, clause) for harm in harms), clause.gives),
    )


def _more_or_fewer_marks(harm: YourHarm, clause: Before) -> Offers:
    """An attack's two marks are a deadly weapon's harm. A weak Clash has only one, and keeps it."""
    assert isinstance(harm.harm, int)
    more = harm.harm - DEADLY_HARM
    when = STRONG if more < 0 and "clash" in clause.moves else HIT
    return progress(when, times=more) if more else ()


def _for_our_moves(clause: Clause) -> Clause:
    needs_a_die = isinstance(clause, Use) and (clause.adds or clause.rolls)
    roles = BY_ROLE | _WITH_AN_ACTION_DIE if needs_a_die else BY_ROLE
    moves = (ours for name in clause.moves for ours in roles.get(name, (name,)))
    return replace(clause, moves=frozenset(moves))


IRONSWORNS_CARDS = Lent(
    by_role=BY_ROLE,
    abilities={key: rewritten(card, _in_our_terms) for key, card in ABILITIES.items()},
    moves={key: rewritten(rules, _in_our_terms) for key, rules in ON_CARDS.items()},
)
