"""The fields that say what one ability of a campaign's own asset does."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.characters.words import name_of
from campaigns.models import Campaign
from campaigns.tracks.models import kind_name
from forge.library.models import Move
from forge.rules.abilities.clauses import ANY_ACTION, ANY_PROGRESS, name_in_clauses
from forge.rules.abilities.common_effects import CommonEffects
from forge.rules.game import Game

NAMES = [field.name for field in fields(CommonEffects)]
Choices = Mapping[str, StrOrPromise]


def effect_fields(campaign: Campaign, moves: list[Move]) -> dict[str, forms.Field]:
    game = campaign.game
    rolled = {
        name_in_clauses(m.key): m.name for m in moves[::-1] if m.roll_type != Move.RollType.NONE
    }
    which: Choices = {
        "": "—",
        ANY_ACTION: _("Any action roll"),
        ANY_PROGRESS: _("Any progress roll"),
        **dict(sorted(rolled.items())),
    }
    return {
        "timing": _choice(
            _("When it applies"),
            {
                "": "—",
                "before": _("When I tick it, before the roll"),
                "always": _("Always"),
                "after": _("After the roll, when it could help"),
                "story": _("It changes no number"),
            },
        ),
        "move": _choice(_("On the move"), which),
        "second_move": _choice(_("And on"), which),
        "third_move": _choice(_("And also on"), which),
        "adds": _number(_("Add")),
        "meter_use": _choice(
            _("Its meter"), {"": "—", "roll": _("Roll it in place of a stat"), "add": _("Add it")}
        ),
        "die": _number(_("Set the action die to")),
        "reroll": _choice(
            _("Reroll"),
            {
                "": "—",
                "any": _("Any dice"),
                "all": _("All dice"),
                "action_die": _("The action die"),
                "any_challenge": _("Any challenge dice"),
                "one_challenge": _("One challenge die"),
            },
        ),
        "counts": _choice(
            _("The result"),
            {
                "": "—",
                "weak_is_strong": _("A weak hit counts as a strong hit"),
                "miss_is_weak": _("A miss counts as a weak hit"),
                "weak_is_miss": _("A weak hit counts as a miss"),
                "automatic": _("An automatic strong hit"),
            },
        ),
        "price": _number(_("Price")),
        "paid_in": _choice(
            _("Paid in"),
            {"momentum": _("Momentum"), "supply": _("Supply"), "meter": _("Its meter")},
        ),
        "once": _choice(
            _("How often"),
            {
                "": _("Any number of times"),
                "fight": _("Once a fight"),
                "expedition": _(game.terms.once_an_expedition),
                "session": _("Once a session"),
                "ever": _("One time only"),
            },
        ),
        "reward_on": _choice(
            _("Its reward comes on"),
            {
                "hit": _("A hit"),
                "strong_hit": _("A strong hit"),
                "match": _("A strong hit with a match"),
            },
        ),
        "momentum": _number(_("Momentum")),
        "progress": _choice(
            _("Mark progress on"),
            {"": "—", **{kind.value: kind_name(game, kind) for kind in game.tracks}},
        ),
        **(_legacy_fields(game) if game.experience.legacies else {}),
        "match_momentum": _number(_("More momentum on a strong hit with a match")),
    }


def _legacy_fields(game: Game) -> dict[str, forms.Field]:
    legacies = {one.value: capfirst(name_of(one)) for one in game.experience.legacies}
    return {"ticks": _number(_("Legacy ticks")), "legacy": _choice(_("On the legacy"), legacies)}


def effects_of(card: Mapping[str, Any], ability: str) -> dict[str, Any]:
    """As they are stored. Nothing, for an ability that is left to its words."""
    filled = {name: value for name in NAMES if (value := card.get(f"{ability}_{name}"))}
    # These three always have a value.
    is_blank = not filled.keys() - {"paid_in", "reward_on", "legacy"}
    return {} if is_blank else {"timing": "before", **filled}


def fault_in(card: Mapping[str, Any], ability: str, *, has_meter: bool) -> str:
    stored = effects_of(card, ability)
    effects, sent = CommonEffects(**stored), set(stored)
    if effects.timing != "story" and not sent & {"move", "second_move", "third_move"}:
        return gettext("Choose the move that it applies to.")
    if not has_meter and (effects.meter_use or (effects.price and effects.paid_in == "meter")):
        return gettext("It uses the card’s meter, so name one.")
    if effects.adds and effects.meter_use == "add":
        return gettext("It can add a number or its meter, but not both.")
    on_progress = ANY_PROGRESS in (effects.move, effects.second_move, effects.third_move)
    if on_progress and sent & {"adds", "meter_use", "die"}:
        return gettext("A progress roll has no action die and no adds.")
    return ""


def _choice(label: StrOrPromise, choices: Choices) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices.items(), required=False)


def _number(label: StrOrPromise, highest: int = 6) -> forms.Field:
    return forms.IntegerField(label=label, min_value=0, max_value=highest, required=False)
