"""Making moves and rolling dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.actions.legacies import let_windfall_lapse
from campaigns.characters.actions.reminders import use_up
from campaigns.characters.models import Character
from campaigns.models import Entry
from campaigns.moves.actions.failure import follow_result
from campaigns.moves.actions.oracles import roll_twist
from campaigns.moves.actions.waiting import may_wait, wait_for_result
from campaigns.moves.boosts import Boost
from campaigns.moves.models import MoveMade, Roll, RollRevision, current_rolls
from campaigns.moves.options import RollOption
from campaigns.write_path.act import Act
from forge.library.models import Move
from forge.rules import Outcome
from forge.rules.abilities import Gift
from forge.rules.abilities.dice import SIDES, Counts, counted
from forge.rules.failure import LEARN_FROM_YOUR_FAILURES
from forge.rules.refusal import Refusal

Die = RollRevision.Die


@dataclass(frozen=True)
class Throw:
    """What the player brings to a roll."""

    adds: int = 0
    # Dice that they rolled themselves. Forge rolls the rest.
    typed: Mapping[str, int] = field(default_factory=dict)
    boosts: Sequence[Boost] = ()
    # What abilities have settled: dice that are not rolled, and results that count as others.
    preset: Mapping[str, int] = field(default_factory=dict)
    counts: Counts = ()
    ignores_momentum: bool = False


PLAIN_THROW = Throw()


def make_move(act: Act, character: Character, key: str, name: str, **about: Any) -> MoveMade:
    act.speak_for(character)
    act.log_as(Entry.Kind.MOVE, name)
    made = MoveMade(entry=act.stored_entry(), character=character, key=key, name=name, **about)
    made.waiting = may_wait(act.campaign.rules_of(key), made.stage)
    return act.create(made)


def roll_move(
    act: Act,
    character: Character,
    move: Move,
    option: RollOption,
    throw: Throw = PLAIN_THROW,
    **about: Any,
) -> Roll:
    about = {"track": option.track, "asset": option.asset, "former": option.former, **about}
    made = make_move(act, character, move.key, move.name, approach=option.approach, **about)
    return roll(act, character, option, throw, move=made, may_burn=move.allow_burn)


def roll(
    act: Act,
    character: Character,
    option: RollOption,
    throw: Throw = PLAIN_THROW,
    *,
    move: MoveMade | None = None,
    may_burn: bool = True,
) -> Roll:
    adds = throw.adds + sum(boost.gift.adds for boost in throw.boosts if boost.gift)
    if option.progress and (adds or Die.ACTION in throw.typed):
        raise Refusal(_("A progress roll has no action die and no adds."))
    key = move.key if move else ""
    boosts = [*throw.boosts, *([] if option.progress else _use_what_waits(act, character, key))]
    made = Roll(
        character=character,
        move=move,
        kind=Roll.Kind.PROGRESS if option.progress else Roll.Kind.ACTION,
        label=option.label,
        value=option.value,
        momentum=0 if throw.ignores_momentum else character.momentum,
        bad_spot=is_in_a_bad_spot_for(character, key),
        may_burn=may_burn and not (option.progress or throw.ignores_momentum),
        # A lesson clears the track, and so a miss on it marks nothing.
        marks_failure=key != LEARN_FROM_YOUR_FAILURES and act.campaign.rules_of(key).marks_failure,
        boosts=[boost.stored() for boost in boosts],
    )
    dice = {
        die: throw.preset.get(die) or throw.typed.get(die) or act.dice.roll(sides)
        for die, sides in SIDES.items()
        if not (option.progress and die == Die.ACTION)
    }
    adds = throw.adds + sum(boost.gift.adds for boost in boosts if boost.gift)
    return _begin(
        act, RollRevision(roll=made, adds=adds, typed=list(throw.typed), **dice), throw.counts
    )


def automatic_hit(
    act: Act, character: Character, move: Move, outcome: Outcome = Outcome.STRONG_HIT, **about: Any
) -> Roll:
    return hit_without_dice(act, make_move(act, character, move.key, move.name, **about), outcome)


def hit_without_dice(
    act: Act, made: MoveMade, outcome: Outcome, boosts: Sequence[Boost] = ()
) -> Roll:
    stored = [boost.stored() for boost in boosts]
    hit = Roll(character=made.character, move=made, kind=Roll.Kind.AUTOMATIC, boosts=stored)
    return _begin(act, RollRevision(roll=hit, counted_as=outcome))


def is_in_a_bad_spot_for(character: Character, move_key: str) -> bool:
    bad_spot = character.position == Character.Position.BAD_SPOT
    return bad_spot and character.campaign.rules_of(move_key).worse_in_a_bad_spot


def read_dice(act: Act, revision: RollRevision, counts: Counts = ()) -> None:
    """Work out a revision's outcome. A twist lasts for as long as its match."""
    result = revision.result
    if result and counts and not result.counted_as:
        result = counted(result, counts)
        revision.counted_as = result.counted_as or ""
    revision.outcome = result.outcome if result else revision.counted_as
    if not (result and result.match):
        revision.twist = []
    elif act.campaign.twists and not revision.twist:
        revision.twist = roll_twist(act)


def headline_of(first: RollRevision) -> str:
    made, result = first.roll, first.result
    if result is None:
        return str(made)
    words = {"roll": made, "score": result.score, "first": first.first, "second": first.second}
    return _("%(roll)s: %(score)d against %(first)d and %(second)d") % words


def _begin(act: Act, first: RollRevision, counts: Counts = ()) -> Roll:
    made, character = first.roll, first.roll.character
    act.speak_for(character)
    let_windfall_lapse(act, character)
    for previous in current_rolls(character.pk):
        act.change(previous, current=False)

    first.cause = RollRevision.Cause.ROLLED
    read_dice(act, first, counts)
    act.log_as(Entry.Kind.ROLL)
    act.entry.headline = headline_of(first)
    made.entry, made.outcome = act.stored_entry(), first.outcome
    act.create(made)
    act.create(first)
    follow_result(act, made)
    wait_for_result(act, made)
    return made


def _use_what_waits(act: Act, character: Character, move_key: str) -> list[Boost]:
    adds = character.next_move_adds
    act.change(character, next_move_adds=0)
    used = use_up(act, character, lambda one: one.joins(move_key))
    return [
        *([Boost(_("Advantage"), Gift(adds=adds))] if adds else []),
        *(Boost(_(one.name), Gift(adds=one.adds, momentum=one.momentum_on_a_hit)) for one in used),
    ]
