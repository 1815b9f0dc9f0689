from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.characters.bond_forms import BondForm
from campaigns.forms import IdField, NoteField
from campaigns.moves.models import RollRevision
from campaigns.moves.models.rolls import OUTCOMES
from campaigns.tracks.forms import NameAndRankForm, RankField
from forge.rules import Outcome
from forge.rules.dice import ACTION_DIE, CHALLENGE_DIE
from forge.rules.moves.offers import Asks
from forge.rules.oracles import ODDS
from forge.rules.tracks import FULL_TRACK

MOST_ADDS = 20
# An edited table may have other dice, and refuses what is beyond its own.
MOST_ON_A_TABLE = 9999


def _whole_number(label: StrOrPromise, low: int, high: int, **kwargs: Any) -> forms.IntegerField:
    fault = _("this must be a whole number from {low} to {high}.")
    message = format_lazy(fault, low=low, high=high)
    errors = dict.fromkeys(("invalid", "min_value", "max_value"), message)
    kwargs = {"required": False, "error_messages": errors, **kwargs}
    return forms.IntegerField(label=label, min_value=low, max_value=high, **kwargs)


class DiceForm(forms.Form):
    """Dice that the player types in. Any left blank are Forge's to roll."""

    die = _whole_number(_("Action die"), 1, ACTION_DIE)
    first = _whole_number(_("First challenge die"), 1, CHALLENGE_DIE)
    second = _whole_number(_("Second challenge die"), 1, CHALLENGE_DIE)
    adds = _whole_number(_("Adds"), -MOST_ADDS, MOST_ADDS)
    reason = forms.CharField(label=_("Why"), max_length=100, required=False)


def typed_dice(data: dict[str, Any]) -> dict[str, int]:
    return {die: data[die] for die in RollRevision.Die.values if data[die] is not None}


class RollForm(DiceForm):
    third = _whole_number(_("Third challenge die"), 1, CHALLENGE_DIE)
    using = forms.CharField(label=_("What to roll"), max_length=300)
    other = forms.CharField(label=_("Other value"), max_length=300, required=False)
    move = forms.CharField(label=_("Move"), max_length=255, required=False)
    aided = IdField(label=_("Ally"), required=False)
    about = IdField(label=_("Track"), required=False)
    asset = IdField(label=_("Asset"), required=False)
    to = IdField(label=_("Destination"), required=False)
    # A vow, expedition or objective that is named as the move is made.
    name = forms.CharField(label=_("Name"), max_length=200, required=False)
    rank = RankField(required=False)
    shared = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("name") and self.cleaned_data.get("rank") == "":
            self.add_error("rank", _("Give it a rank."))
        return self.cleaned_data


class RerollForm(DiceForm):
    dice = forms.MultipleChoiceField(
        label=_("Dice"), choices=RollRevision.Die.choices, required=False
    )


def dice_named(data: dict[str, Any]) -> list[str]:
    """Typing a die in says that it was rerolled."""
    return list(dict.fromkeys([*data["dice"], *typed_dice(data)]))


class UseAbilityForm(RerollForm):
    ability = forms.CharField(label=_("Ability"), max_length=100)


class CountAsForm(forms.Form):
    outcome = forms.TypedChoiceField(label=_("Result"), choices=OUTCOMES, coerce=Outcome)


class TicksForm(forms.Form):
    ticks = _whole_number(_("Ticks"), 0, FULL_TRACK, required=True)


class LearnForm(DiceForm):
    reflection = NoteField(label=_("Reflection"), required=False)


class ChangeCourseForm(forms.Form):
    asset = IdField(label=_("Asset"))


class MakeItRightForm(DiceForm, NameAndRankForm):
    pass


class WrongPathForm(forms.Form):
    text = NoteField(label=_("The ill-fated path"))


def odds_choices() -> list[tuple[str, StrOrPromise]]:
    return [(key, _(label)) for key, label in ODDS.items()]


class OddsForm(forms.Form):
    odds = forms.ChoiceField(label=_("Odds"), choices=odds_choices)


class ChosenForm(forms.Form):
    offer = forms.CharField(label=_("Offer"), max_length=200)
    option = forms.CharField(label=_("Option"), max_length=40)
    target = forms.CharField(label=_("Target"), max_length=20, required=False)
    shortcut = forms.BooleanField(required=False)


class OutcomeDiceForm(DiceForm):
    """Real dice, for an outcome that rolls some."""

    table_1 = _whole_number(_("Oracle roll"), 1, MOST_ON_A_TABLE)
    table_2 = _whole_number(_("Oracle roll"), 1, MOST_ON_A_TABLE)
    table_3 = _whole_number(_("Oracle roll"), 1, MOST_ON_A_TABLE)


class MoveForm(forms.Form):
    move = forms.CharField(label=_("Move"), max_length=255)


class OpeningForm(ChosenForm, MoveForm):
    pass


class PlainDiceForm(forms.Form):
    dice = forms.CharField(label=_("Dice"), max_length=100)


class UpToForm(forms.Form):
    up_to = IdField(label=_("Move"))


class TrackAnswers(NameAndRankForm):
    shared = forms.BooleanField(label=_("Shared with the crew"), required=False)


class ConnectionAnswers(TrackAnswers):
    role = forms.CharField(label=_("Role"), max_length=100, required=False)

    field_order = ["name", "role"]


class RoleAnswers(forms.Form):
    role = forms.CharField(label=_("Second role"), max_length=100)


class TextAnswers(forms.Form):
    text = forms.CharField(label=_("In a few words"), max_length=500)


ANSWER_FORMS: dict[Asks, type[forms.Form]] = {
    Asks.TRACK: TrackAnswers,
    Asks.CONNECTION: ConnectionAnswers,
    Asks.ROLE: RoleAnswers,
    Asks.TEXT: TextAnswers,
    Asks.BOND: BondForm,
}
