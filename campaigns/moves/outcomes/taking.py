"""Taking one of a move's outcomes."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.forms import cleaned
from campaigns.models import Entry
from campaigns.moves.forms import ANSWER_FORMS, OutcomeDiceForm
from campaigns.moves.models import MoveMade, OutcomeTaken, Roll
from campaigns.moves.outcomes.buttons import FOR_THE_HOLD, Button
from campaigns.moves.outcomes.handlers import handler_of
from campaigns.moves.outcomes.menus import ability_offers, applies, is_choice_owed, menus
from campaigns.moves.outcomes.own_dice import loose_dice
from campaigns.moves.outcomes.situation import Situation, Target
from campaigns.moves.outcomes.step import Step
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from forge.rules.moves.effects import Effect, Resist
from forge.rules.refusal import Refusal


@dataclass(frozen=True)
class Chosen:
    """Which button was pressed, and the form that came with it."""

    offer: str
    option: str
    target: str = ""
    written: Mapping[str, Any] = field(default_factory=dict)
    shortcut: bool = False


def situation_of(character: Character, move: MoveMade) -> Situation:
    roll = Roll.objects.filter(move=move).first()
    return Situation(Sheet(character), move, roll, list(OutcomeTaken.objects.filter(move=move)))


def take_outcome(act: Act, character: Character, move: MoveMade, chosen: Chosen) -> Step:
    situation = situation_of(character, move)
    step = _take(act, situation, chosen)
    if situation.roll and situation.roll.boosts and situation.is_own:
        _take_what_comes_by_itself(step, character, move)
    return step


def _take(act: Act, situation: Situation, chosen: Chosen) -> Step:
    character, move = situation.character, situation.move
    button = _find(situation, chosen)
    option, label = button.option, button.label
    answers = cleaned(ANSWER_FORMS[option.asks](chosen.written)) if option.asks else {}

    act.speak_for(character)
    if act.entry.kind == Entry.Kind.BOOKKEEPING:
        act.log_as(Entry.Kind.FOLLOW_UP, f"{move.name}: {label}")
    if situation.roll and option.settles:
        act.change(situation.roll, settled=True)
    if option.then:
        _remember_target(act, move, button)

    dice = cleaned(OutcomeDiceForm(chosen.written))
    typed = {box: face for box, face in dice.items() if isinstance(face, int)}
    step = Step(act, button.on, answers, typed, shortcut=chosen.shortcut)
    _apply(step, button.effects)
    if step.is_put_off:
        return step

    # An answer goes on the card too, since what to do about it is offered there.
    label = f"{label}: {'; '.join(step.heard)}" if step.heard and option.then else label
    label = f"{label}: {step.noted}" if step.noted else label
    afterwards = replace(situation, sheet=Sheet(character))
    opened = [
        n
        for n, offer in enumerate(option.then)
        if applies(offer, afterwards) and (not offer.rows or step.rows.intersection(offer.rows))
    ]
    taken = OutcomeTaken(
        move=move, character=character, offer=chosen.offer, option=option.key, label=label
    )
    taken.opened = opened
    act.create(taken)
    if situation.is_own:
        left = menus(replace(afterwards, taken=[*situation.taken, taken]))
        act.change(move, waiting=is_choice_owed(left))
    following = (one for offer in option.then for one in offer.options)
    if option.not_after or any(one.not_after for one in following):
        _take_what_is_decided(act, situation_of(character, move))
    return step


def settle_resisting(act: Act, character: Character, move_key: str) -> None:
    """A suffer move's roll from its form is the "Roll to resist" that its loss was waiting for."""
    if not any(isinstance(effect, Resist) for effect in act.campaign.rules_of(move_key).effects()):
        return
    for move in character.moves.filter(key=move_key, waiting=True, roll=None).order_by("-pk"):
        for menu in menus(situation_of(character, move)):
            for button in menu.buttons:
                if Resist() in button.effects:
                    way = {"offer": menu.path, "option": button.option.key, "label": button.label}
                    act.create(OutcomeTaken(move=move, character=character, **way))
                    act.change(move, waiting=False)
                    return


def wait_for_rewards(act: Act, roll: Roll) -> None:
    """A result that owes nothing itself may owe what an ability or a connection gives."""
    move = roll.move
    if move and roll.boosts and not move.waiting:
        left = menus(situation_of(roll.character, move))
        act.change(move, waiting=is_choice_owed(left))


def carry_out(
    act: Act, target: Target, effects: Iterable[Effect], answers: Mapping[str, Any] | None = None
) -> Step:
    step = Step(act, target, answers or {})
    _apply(step, effects)
    return step


def _apply(step: Step, effects: Iterable[Effect]) -> None:
    for effect in effects:
        with loose_dice(step.act, effect, step.typed):
            handler_of(effect, step.target).apply(step)
        while step.leads_to:
            made, opening = step.leads_to.pop()
            _open(step, made, opening)


def _open(step: Step, made: MoveMade, opening: str) -> None:
    """The player is asked first if an ability could take its place."""
    # The same cards, so that a later effect doesn't write over what this one does to them.
    sheet = Sheet(step.character, step.target.situation.sheet.every_asset)
    owed = Situation(sheet, copy(made))
    owed.move.owed = opening
    if any(one.offer.instead for one in ability_offers(owed)):
        step.act.change(made, owed=opening)
        return
    target = FOR_THE_HOLD if made.pk in step.from_the_hold else ""
    inner = _take(step.act, Situation(sheet, made), Chosen("0", opening, target))
    step.opens = step.opens or inner.opens


def _take_what_comes_by_itself(step: Step, character: Character, move: MoveMade) -> None:
    """It was asked for when it joined the roll. Of several tracks, it is the one just picked."""
    picked = step.target.picked
    for path in [m.path for m in menus(situation_of(character, move)) if m.comes_by_itself]:
        situation = situation_of(character, move)
        buttons = [b for menu in menus(situation) if menu.path == path for b in menu.buttons]
        buttons = [b for b in buttons if picked and b.on.picked == picked] or buttons
        if len(buttons) == 1 and not buttons[0].barred:
            chosen = Chosen(path, buttons[0].option.key, buttons[0].target)
            inner = _take(step.act, situation, chosen)
            step.opens = step.opens or inner.opens


def _take_what_is_decided(act: Act, situation: Situation) -> None:
    """Once a Sojourn's focus is spent, a recovery has nothing more to ask, and is paid."""
    for menu in menus(situation):
        if menu.is_decided:
            chosen = Chosen(menu.path, menu.buttons[0].option.key, menu.buttons[0].target)
            _take(act, situation_of(situation.character, situation.move), chosen)


def _find(situation: Situation, chosen: Chosen) -> Button:
    """With no target named, there must be only one that the option could mean."""
    buttons = [
        button
        for menu in menus(situation)
        if menu.path == chosen.offer
        for button in menu.buttons
        if button.option.key == chosen.option and chosen.target in ("", button.target)
        if chosen.target or not button.is_for_the_hold
    ]
    if len(buttons) > 1:
        raise Refusal(_("Say which one that is for."))
    if not buttons:
        raise Refusal(
            _("That outcome is not on offer: it has been taken, or the roll has changed.")
        )
    if buttons[0].barred:
        raise Refusal(buttons[0].barred)
    return buttons[0]


def _remember_target(act: Act, move: MoveMade, button: Button) -> None:
    """What follows from an option is about the thing that it was taken on."""
    target = button.on.picked
    if isinstance(target, Track) and move.track_id is None:
        act.change(move, track=target)
    elif isinstance(target, HeldAsset) and move.asset_id is None:
        act.change(move, asset=target)
