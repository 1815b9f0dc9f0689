from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.access import Forbidden
from campaigns.answering import Then, action_view
from campaigns.characters.actions import by_hand, legacies, lives, meters, reminders
from campaigns.characters.crew import character_or_404, own_character, plays
from campaigns.characters.forms import (
    CharacterForm,
    HandOverForm,
    ImpactForm,
    MeterForm,
    MomentumForm,
    PositionForm,
)
from campaigns.characters.models import Character
from campaigns.forms import Invalid, cleaned, step_of, switch_of
from campaigns.write_path.act import Act
from forge.rules.characters import Meter
from forge.rules.reminders import REMINDERS, UNARMED

Named = TypeVar("Named", bound=StrEnum)


@action_view()
def edit(request: HttpRequest, act: Act, character_id: int) -> Then:
    character = own_character(act, character_id)
    lives.edit_character(act, character, CharacterForm(character, request.POST).edits())
    return Then(look_at="identity", query={})


@action_view()
def step_momentum(request: HttpRequest, act: Act, character_id: int) -> None:
    by_hand.step_momentum(act, own_character(act, character_id), step_of(request.POST))


@action_view()
def set_momentum(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    by_hand.set_momentum(act, character, cleaned(MomentumForm(request.POST))["to"])


@action_view()
def reset_momentum(request: HttpRequest, act: Act, character_id: int) -> None:
    meters.reset_momentum(act, own_character(act, character_id))


@action_view()
def step_meter(request: HttpRequest, act: Act, character_id: int, meter: str) -> None:
    character = own_character(act, character_id)
    by_hand.step_meter(act, character, _among(Meter, meter), step_of(request.POST))


@action_view()
def set_meter(request: HttpRequest, act: Act, character_id: int, meter: str) -> None:
    character = own_character(act, character_id)
    by_hand.set_meter(act, character, _among(Meter, meter), cleaned(MeterForm(request.POST))["to"])


@action_view()
def set_impact(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    data = cleaned(ImpactForm(act.campaign, request.POST))
    meters.set_impact(act, character, data["impact"], marked=data["on"])


@action_view()
def set_position(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    meters.set_position(act, character, cleaned(PositionForm(request.POST))["position"])


@action_view()
def set_reminder(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    key, on = request.POST.get("reminder", ""), switch_of(request.POST)
    if key not in REMINDERS:
        raise Invalid(_("A sheet has no such reminder."))
    if on and not (key == UNARMED and act.campaign.game.weapons):
        raise Invalid(_("“%s” can’t be put on this sheet by hand.") % _(REMINDERS[key].name))
    reminders.set_reminder(act, character, key, on=on)


@action_view()
def step_next_move(request: HttpRequest, act: Act, character_id: int) -> None:
    meters.step_next_move(act, own_character(act, character_id), step_of(request.POST))


@action_view()
def step_legacy(request: HttpRequest, act: Act, character_id: int, legacy: str) -> None:
    character = own_character(act, character_id)
    named = _among(act.campaign.game.experience.legacies, legacy)
    legacies.mark_legacy(act, character, named, step_of(request.POST))


@action_view()
def step_special_track(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    legacies.mark_special_track(
        act, character, request.POST.get("track", ""), step_of(request.POST)
    )


@action_view()
def step_experience(request: HttpRequest, act: Act, character_id: int) -> None:
    legacies.grant_experience(act, own_character(act, character_id), step_of(request.POST))


@action_view()
def forfeit_windfall(request: HttpRequest, act: Act, character_id: int) -> Then:
    legacies.forfeit_windfall(act, own_character(act, character_id))
    return Then(query={})


@action_view()
def retire(request: HttpRequest, act: Act, character_id: int) -> None:
    lives.set_retired(act, _managed(act, character_id), retired=switch_of(request.POST))


@action_view()
def hand_over(request: HttpRequest, act: Act, character_id: int) -> Then:
    character = _managed(act, character_id)
    chosen = cleaned(HandOverForm(request.POST))["member"]
    lives.hand_over_character(act, character, get_object_or_404(act.campaign.members, pk=chosen))
    return Then(query={})


def _managed(act: Act, character_id: int) -> Character:
    """The owner may retire or hand over anyone's character, since its player may be gone."""
    character = character_or_404(act.campaign, character_id)
    if not (plays(act.member, character) or act.member.is_owner):
        raise Forbidden(_("%s is not your character.") % character.name)
    return character


def _among(known: Iterable[Named], name: str) -> Named:
    for one in known:
        if one == name:
            return one
    raise Http404
