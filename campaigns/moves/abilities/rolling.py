"""Rolling a move with its abilities, and the odds that they give it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import keep_die
from campaigns.moves.abilities import wording
from campaigns.moves.abilities.before import Abilities, Chosen
from campaigns.moves.abilities.joining import pay, record_of, why_barred
from campaigns.moves.actions import rolls
from campaigns.moves.actions.rolls import Throw
from campaigns.moves.models import Roll
from campaigns.moves.odds import OptionOdds, option_odds
from campaigns.moves.options import RollOption
from campaigns.write_path.act import Act
from forge.rules import Outcome
from forge.rules.abilities.clauses import Special
from forge.rules.abilities.dice import SIDES, Known, kept_first
from forge.rules.dice import ACTION_DIE, CHALLENGE_DIE
from forge.rules.moves import effects as do
from forge.rules.refusal import Refusal
from forge.rules.rolls import BY_DICE_BEATEN


def odds_with(abilities: Abilities, option: RollOption, adds: int) -> OptionOdds:
    uses = abilities.joining(option)
    prices = (effect for one in uses for effect in one.clause.at_once)
    # What is paid before the roll can take momentum low enough to cancel the die.
    paid = -sum(price.by for price in prices if isinstance(price, do.Momentum))
    character = abilities.choices.sheet.character
    return option_odds(
        character,
        option,
        adds=adds + sum(_adds(abilities, one, option) for one in uses),
        move_key=abilities.choices.move.key,
        known=_known(abilities, uses, option),
        momentum_paid=character.momentum if _ignores_momentum(uses) else paid,
    )


def roll_with_abilities(
    act: Act,
    abilities: Abilities,
    option: RollOption | None,
    throw: Throw,
    *,
    automatic: Outcome | None = None,
    third_die: int | None = None,
    **about: Any,
) -> Roll:
    """With no option it is an `automatic` hit that the player has called for."""
    choices = abilities.choices
    character, move = choices.sheet.character, choices.move
    uses = abilities.joining(option, strictly=True)
    known = _known(abilities, uses, option)
    automatic = automatic or known.automatic
    preset = {"die": known.die, "first": known.challenge}
    notes = {}
    spares: list[int] = []
    # A player who rolls real dice types in the one that they keep.
    if known.action_dice and not (automatic or known.die or "die" in throw.typed):
        faces = [act.dice.roll(ACTION_DIE) for _n in range(known.action_dice.count)]
        preset["die"], *spares = kept_first(known.action_dice, faces)
    if known.third_die and not automatic:
        fallen = {
            die: preset.get(die) or throw.typed.get(die) or act.dice.roll(n)
            for die, n in SIDES.items()
        }
        third = third_die or act.dice.roll(CHALLENGE_DIE)
        first, second, spare = known.two_of((fallen["first"], fallen["second"], third))
        preset = {"die": fallen["die"], "first": first, "second": second}
        notes[Special.THIRD_DIE] = notes[Special.WORST_TWO] = _(" (a %d was set aside)") % spare

    records = []
    for one in uses:
        target = abilities.target(one, option)
        note = wording.summary(one.clause, target)
        note += notes.get(one.clause.special, "") if one.clause.special else ""
        if one.clause.action_dice and spares:
            note += _(" (set aside: %s)") % ", ".join(map(str, spares))
        records.append(record_of(one, target, adds=_adds(abilities, one, option), note=note))

    if option:
        # It is read first, since the price may come out of the very meter that is rolled.
        # A track is read last, so that progress which an ability marks beforehand counts.
        option = option if option.progress else replace(option, source=option.value)
        rolled = {"track": option.track, "former": option.former, "approach": option.approach}
        about = {**rolled, **about}
    made = rolls.make_move(act, character, move.key, move.name, **about)
    for one in uses:
        target = abilities.target(one, option)
        # Two prices that can each be paid may be too much together.
        if reason := why_barred(one, target):
            raise Refusal(f"{one.name}: {reason}")
        pay(act, one, target)
        if (pool := one.clause.action_dice) and one.held.control(pool.spare_in):
            keep_die(act, one.held, pool.spare_in, spares[0] if spares else 0)

    throw = replace(
        throw,
        boosts=[*throw.boosts, *records],
        preset={die: face for die, face in preset.items() if face},
        counts=known.counts,
        ignores_momentum=_ignores_momentum(uses),
    )
    if option is None or automatic:
        return rolls.hit_without_dice(act, made, automatic or Outcome.STRONG_HIT, throw.boosts)
    return rolls.roll(act, character, option, throw, move=made, may_burn=move.allow_burn)


def _ignores_momentum(uses: Sequence[Chosen]) -> bool:
    return any(one.clause.special is Special.IGNORES_MOMENTUM for one in uses)


def _adds(abilities: Abilities, one: Chosen, option: RollOption | None) -> int:
    if option is None or option.progress:
        return 0
    return abilities.target(one, option).circumstances.read(one.clause.adds) or 0


def _known(abilities: Abilities, uses: Sequence[Chosen], option: RollOption | None) -> Known:
    """Of two that set the same thing, the better stands."""
    dice, challenges = [], []
    for one in uses:
        read = abilities.target(one, option).circumstances.read
        if one.clause.die is not None:
            dice.append(min(ACTION_DIE, read(one.clause.die) or 1))
        if one.clause.challenge is not None:
            challenges.append(read(one.clause.challenge) or 1)
    hits = [one.clause.automatic for one in uses if one.clause.automatic]
    return Known(
        die=max(dice, default=None),
        challenge=min(challenges, default=None),
        third_die=any(one.clause.rolls_third_die for one in uses),
        keeps_the_worst=any(one.clause.special is Special.WORST_TWO for one in uses),
        action_dice=next((one.clause.action_dice for one in uses if one.clause.action_dice), None),
        counts=tuple(rule for one in uses for rule in one.clause.counts),
        automatic=max(hits, key=BY_DICE_BEATEN.index) if hits else None,
    )
