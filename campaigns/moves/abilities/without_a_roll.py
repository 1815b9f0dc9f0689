"""Abilities that are a button on their card, or that answer something that has happened."""

from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.characters.actions.assets import step_control, switch_control
from campaigns.characters.crew import allies_on, character_or_404
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet, assets_in
from campaigns.moves.abilities.joining import apply_for, why_out_of_use
from campaigns.moves.actions.rolls import make_move
from campaigns.moves.circumstances import Circumstances
from campaigns.moves.held_clauses import HeldClause, clauses_on, usable
from campaigns.moves.models import MoveMade
from campaigns.moves.outcomes.menus import Menu, menus
from campaigns.moves.outcomes.situation import Situation, Target
from campaigns.tracks.models import Track
from campaigns.write_path.act import Act
from campaigns.write_path.reads import unrecorded
from forge.rules.abilities.clauses import Action, Box, Clause, Event, Once, Trigger, used_box
from forge.rules.refusal import Refusal

SITUATIONS = (Track.Kind.FIGHT, Track.Kind.SCENE)


def buttons_on(sheet: Sheet, held: HeldAsset) -> list[Menu]:
    unmade = (
        MoveMade(character=sheet.character, key=one.id, asset=held)
        for one in _actions(sheet)
        if one.held == held
    )
    return [menu for move in unmade for menu in menus(Situation(sheet, move))]


def begin_action(act: Act, character: Character, key: str) -> MoveMade:
    for one in _actions(Sheet(character)):
        if one.id == key:
            return make_move(act, character, key, one.name, asset=one.held)
    raise Refusal(_("That ability can’t be used just now."))


def answer_event(act: Act, event: Event, to: Model | None, **kwargs: Any) -> None:
    if event is Event.RAN_LOW:
        # It is common and seldom answered, so looking must not stop an ally's undo.
        with unrecorded():
            if not _is_answered(event, assets_in(act.campaign)):
                return
    assets = assets_in(act.campaign)
    track = to if isinstance(to, Track) else None
    if event is Event.SESSION_BEGUN_OR_ENDED:
        _make_ready(act, assets, Once.SESSION, None)
        _make_ready(act, assets, Once.SITUATION, None)
    elif event is Event.TRACK_BEGUN_OR_CLOSED and track and track.kind in list(Once):
        _make_ready(act, assets, Once(track.kind), track)
    if (
        event is Event.TRACK_BEGUN_OR_CLOSED
        and track
        and track.kind in SITUATIONS
        and not track.is_open
    ):
        _make_ready(act, assets, Once.SITUATION, track)
    if not _is_answered(event, assets):
        return
    for character in allies_on(track) if track else [to] if isinstance(to, Character) else []:
        situation = Situation(Sheet(character, assets), MoveMade(character=character, track=track))
        for one in usable(situation.sheet, Trigger):
            target = Target(situation, source=one.held)
            if one.clause.event is event and target.circumstances.hold(one.clause.when):
                apply_for(act, one.held, target, one.clause.effects)


def _is_answered(event: Event, assets: list[HeldAsset]) -> bool:
    return any(one.clause.event is event for held in assets for one in clauses_on(held, Trigger))


def _actions(sheet: Sheet) -> list[HeldClause[Action]]:
    return [
        one
        for one in usable(sheet, Action)
        if not why_out_of_use(one) and Circumstances(sheet, one.held).hold(one.clause.when)
    ]


def _make_ready(act: Act, assets: list[HeldAsset], once: Once, track: Track | None) -> None:
    """A fight lasts for as long as any of its objectives, so one among others resets nothing."""
    for held in assets:
        for one in clauses_on(held, Clause):
            key = one.key if isinstance(one.clause, Box) else used_box(one.position)
            box = held.control(key) if one.clause.once is once else None
            if box and box.value and not (track and _goes_on(act, held, track)):
                if box.is_number:
                    step_control(act, held, key, -box.value)
                else:
                    switch_control(act, held, key, on=False)


def _goes_on(act: Act, held: HeldAsset, track: Track) -> bool:
    holder = Sheet(character_or_404(act.campaign, held.character_id))
    tracks = act.campaign.tracks.open() if held.shared else holder.tracks
    return any(other.kind == track.kind and other != track for other in tracks)
