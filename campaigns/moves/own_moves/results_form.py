"""The fields that say what one result of a campaign's own move does."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.characters.words import name_of
from campaigns.tracks.models import kind_name
from forge.rules.characters import Meter
from forge.rules.common_results import CommonResult
from forge.rules.game import Game
from forge.rules.tracks import TrackKind

RESULTS = {
    "strong_hit": _("On a strong hit"),
    "weak_hit": _("On a weak hit"),
    "miss": _("On a miss"),
}
NAMES = [field.name for field in fields(CommonResult)]
MOST = 3


def result_fields(game: Game) -> dict[str, forms.Field]:
    kinds = (kind for kind in game.tracks if kind is not TrackKind.PLAIN)
    legacies = {one.value: capfirst(name_of(one)) for one in game.experience.legacies}
    ticks = {"ticks": _number(_("Legacy ticks")), "legacy": _choice(_("On the legacy"), legacies)}
    return {
        "choose_one": forms.BooleanField(label=_("Choose one of these, not all"), required=False),
        "momentum": _number(_("Momentum"), lowest=-MOST),
        **{meter.value: _number(capfirst(name_of(meter)), lowest=-MOST) for meter in Meter},
        "next_move": _number(_("Add on the next move")),
        "progress": _choice(
            _("Mark progress on"), {"": "—", **{k.value: kind_name(game, k) for k in kinds}}
        ),
        **(ticks if legacies else {}),
        "position": _choice(
            _("In a fight"),
            {"": "—", "in_control": _(game.terms.in_control), "bad_spot": _(game.terms.bad_spot)},
        ),
        "pay_the_price": forms.BooleanField(label=_("Pay the price"), required=False),
    }


def effects_of(written: Mapping[str, Any], result: str) -> dict[str, Any]:
    """As they are stored."""
    return {name: value for name in NAMES if (value := written.get(f"{result}_{name}"))}


def _choice(label: StrOrPromise, choices: Mapping[str, Any]) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices.items(), required=False)


def _number(label: Any, lowest: int = 0) -> forms.Field:
    return forms.IntegerField(label=label, min_value=lowest, max_value=MOST, required=False)
