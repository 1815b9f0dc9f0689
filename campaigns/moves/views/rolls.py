from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace as changed
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.answering import Then, action_view
from campaigns.characters.actions.stakes import take_on_track
from campaigns.characters.crew import own_character
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet
from campaigns.characters.words import name_of
from campaigns.forms import Invalid, cleaned
from campaigns.moves.abilities.after import granted_reroll
from campaigns.moves.abilities.before import Abilities, Ticks
from campaigns.moves.abilities.revising import use_late
from campaigns.moves.abilities.rolling import roll_with_abilities
from campaigns.moves.actions import revisions, rolls
from campaigns.moves.actions.rolls import Throw
from campaigns.moves.boosts import Boost
from campaigns.moves.choices import MoveChoices
from campaigns.moves.forms import (
    CountAsForm,
    DiceForm,
    RerollForm,
    RollForm,
    dice_named,
    typed_dice,
)
from campaigns.moves.models import Roll
from campaigns.moves.options import RollOption, sheet_options
from campaigns.moves.outcomes.taking import settle_resisting, wait_for_rewards
from campaigns.moves.signals import set_out
from campaigns.tracks.models import Track, kind_name
from campaigns.write_path.act import Act
from forge.library.models import Move
from forge.rules import Outcome
from forge.rules.abilities import Gift
from forge.rules.refusal import Refusal

TO_THE_ROLL = Then(look_at="current-roll")
AUTOMATIC = {"automatic": Outcome.STRONG_HIT, "automatic_weak": Outcome.WEAK_HIT}


@action_view()
def roll(request: HttpRequest, act: Act, character_id: int) -> Then:
    character = own_character(act, character_id)
    data = cleaned(RollForm(request.POST))
    data["using"] = data["other"] if data["using"] == "other" else data["using"]
    if data["move"]:
        move = move_or_refuse(act, data["move"])
        _roll_move(act, character, move, data, Ticks.sent_in(request.POST))
        if data["to"]:
            set_out.send(Roll, act=act, move=act.entry.roll.move, to=data["to"])
        return TO_THE_ROLL
    option = next((o for o in sheet_options(Sheet(character)) if o.key == data["using"]), None)
    if option is None:
        raise Invalid(_("There is nothing like that on this sheet to roll."))
    # A track is rolled with the move that ends it, if it has one and the rulebook is installed.
    ending = option.track.rules.ended_by if option.track and option.progress else ""
    if ending and (found := act.campaign.shelf.move(ending)):
        _roll_move(act, character, found, data, Ticks(), option)
    else:
        rolls.roll(act, character, option, throw_of(data))
    return TO_THE_ROLL


@action_view()
def burn(request: HttpRequest, act: Act, character_id: int, roll_id: int) -> Then:
    with _revising(act, character_id, roll_id) as rolled:
        revisions.burn_momentum(act, rolled)
    return TO_THE_ROLL


@action_view()
def reroll(request: HttpRequest, act: Act, character_id: int, roll_id: int) -> Then:
    with _revising(act, character_id, roll_id) as rolled:
        data = cleaned(RerollForm(request.POST))
        dice, typed = dice_named(data), typed_dice(data)
        if granted := granted_reroll(rolled, dice):
            use_late(act, granted, dice, typed)
        else:
            revisions.reroll(act, rolled, dice, typed)
    return TO_THE_ROLL


@action_view()
def replace(request: HttpRequest, act: Act, character_id: int, roll_id: int) -> Then:
    with _revising(act, character_id, roll_id) as rolled:
        revisions.replace_dice(act, rolled, typed_dice(cleaned(DiceForm(request.POST))))
    return TO_THE_ROLL


@action_view()
def add(request: HttpRequest, act: Act, character_id: int, roll_id: int) -> Then:
    with _revising(act, character_id, roll_id) as rolled:
        data = cleaned(DiceForm(request.POST))
        revisions.add(act, rolled, data["adds"] or 0, data["reason"])
    return TO_THE_ROLL


@action_view()
def count_as(request: HttpRequest, act: Act, character_id: int, roll_id: int) -> Then:
    with _revising(act, character_id, roll_id) as rolled:
        revisions.count_as(act, rolled, cleaned(CountAsForm(request.POST))["outcome"])
    return TO_THE_ROLL


def throw_of(data: dict[str, Any]) -> Throw:
    """An add with a reason joins the roll under that name."""
    adds, typed = data["adds"] or 0, typed_dice(data)
    if adds and data["reason"]:
        return Throw(0, typed, [Boost(data["reason"], Gift(adds=adds))])
    return Throw(adds, typed)


def move_or_refuse(act: Act, key: str) -> Move:
    if move := act.campaign.shelf.move(key):
        return move
    raise Invalid(_("This campaign has no such move."))


@contextmanager
def _revising(act: Act, character_id: int, roll_id: int) -> Iterator[Roll]:
    """Whatever changes a result may bring an ability's reward with it."""
    rolled = get_object_or_404(own_character(act, character_id).rolls, pk=roll_id)
    yield rolled
    wait_for_rewards(act, rolled)


def _roll_move(
    act: Act,
    character: Character,
    move: Move,
    data: dict[str, Any],
    ticks: Ticks,
    option: RollOption | None = None,
) -> None:
    choices = MoveChoices(Sheet(character), move, data["aided"], data["about"], data["asset"])
    if choices.barred:
        raise Refusal(choices.barred)
    if data["aided"] and not choices.aided:
        raise Invalid(_("That is not an ally whom this move can aid."))
    if data["about"] and data["about"] not in [track.pk for track in choices.tracks]:
        raise Invalid(_("That is not a track which this move can be about."))
    if data["asset"] and data["asset"] not in [held.pk for held in choices.assets]:
        raise Invalid(_("That is not an asset which this move can be about."))

    if choices.out_of_turn:
        act.tell(choices.out_of_turn)
    begun = _begin_track(act, choices, data)
    if begun:
        choices = changed(choices, sheet=Sheet(character))
    abilities = Abilities(choices, ticks, begun)
    about: dict[str, Any] = {"aided": choices.aided, "asset": choices.asset}
    if track := begun or choices.about:
        about["track"] = track

    undeclared = choices.boosts_chosen(ticks.on)
    if data["using"] in AUTOMATIC and choices.is_action:
        throw, automatic = Throw(boosts=undeclared), AUTOMATIC[data["using"]]
        rolled = roll_with_abilities(act, abilities, None, throw, automatic=automatic, **about)
    else:
        option = option or abilities.option(data["using"])
        _check_bonuses(choices, ticks, option)
        throw = throw_of(data)
        throw = changed(throw, boosts=[*throw.boosts, *undeclared])
        about["asset"] = choices.asset_for(option)
        rolled = roll_with_abilities(
            act, abilities, option, throw, third_die=data["third"], **about
        )
    wait_for_rewards(act, rolled)
    settle_resisting(act, character, move.key)


def _check_bonuses(choices: MoveChoices, ticks: Ticks, option: RollOption) -> None:
    for bonus in choices.rules.bonuses:
        if bonus.key in ticks.on and bonus.only_with not in ("", option.key.rpartition(":")[2]):
            words = {"bonus": _(bonus.label), "stat": name_of(bonus.only_with)}
            raise Invalid(_("“%(bonus)s” counts only when you roll +%(stat)s.") % words)


def _begin_track(act: Act, choices: MoveChoices, data: dict[str, Any]) -> Track | None:
    kind, sheet = choices.rules.begins, choices.sheet
    if kind and data["name"]:
        details = {name: data[name] for name in ("name", "rank", "shared")}
        return take_on_track(act, sheet.character, kind=kind.value, **details)
    if kind and choices.rules.needs_track and not choices.under_way:
        raise Invalid(_("Name the %s first.") % kind_name(sheet.game, kind).lower())
    return None
