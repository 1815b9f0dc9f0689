"""The choices that a table makes about how it plays."""

from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.characters.actions.meters import hold_momentum, take_own_supply
from campaigns.characters.actions.supply import pool_supply
from campaigns.characters.crew import crew, everyone
from campaigns.forms import EditForm
from campaigns.models import Campaign
from campaigns.write_path.act import Act
from forge.library.parts import Section
from forge.rules.curses import CURSED_DICE
from forge.rules.refusal import Refusal

CURSES = ("cursed_die", "curse_threshold")
RULES = (
    "name",
    "failure_track",
    "failure_variant",
    "aided_miss",
    "vocabulary",
    "twists",
    "shared_supply",
    "menace_by_the_box",
    *CURSES,
)


class HouseRulesForm(EditForm):
    def __init__(self, campaign: Campaign, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(campaign, name) for name in RULES})
        radios: dict[str, Any] = dict.fromkeys(
            ("failure_variant", "aided_miss", "vocabulary"), forms.RadioSelect
        )
        for name, field in forms.fields_for_model(Campaign, RULES, widgets=radios).items():
            if name == "failure_variant" and isinstance(field, forms.ChoiceField):
                offered = campaign.game.failure_variants
                field.choices = [one for one in Campaign.FAILURE_VARIANTS if one[0] in offered]
            if name not in CURSES or campaign.shelf.twins:
                self.add_field(name, field)
        if Section.THREATS not in campaign.shelf.rules.optional:
            del self.fields["menace_by_the_box"]
        if "cursed_die" in self.fields:
            self.fields["cursed_die"].required = False
            # A field that is made from a column has none of its validators, nor any maximum.
            self.fields["curse_threshold"].validators = [
                MinValueValidator(1),
                MaxValueValidator(max(CURSED_DICE)),
            ]

    def edits(self) -> dict[str, Any]:
        # A request that doesn't name them, as from an older page, leaves them as they are.
        for name in CURSES:
            if name not in self.data or (name == "cursed_die" and not self.data[name]):
                self.fields.pop(name, None)
        return super().edits()


def change_house_rules(act: Act, edits: dict[str, Any]) -> None:
    campaign = act.campaign
    if edits.get("shared_supply") is False:
        for character in everyone(campaign):
            if character.shares_supply:
                take_own_supply(act, character)
    begins_sharing = edits.get("shared_supply") and not campaign.shared_supply
    act.change(campaign, **edits)
    if edits.keys() & set(CURSES):
        _check_threshold(campaign)
    for name, value in edits.items():
        field = Campaign._meta.get_field(name)
        words = dict(getattr(field, "choices", None) or {None: _("its highest")})
        if isinstance(value, bool):
            words = {True: _("on"), False: _("off")}
        act.tell(f"{capfirst(getattr(field, 'verbose_name', name))}: {words.get(value, value)}.")
    if begins_sharing:
        pool_supply(act, [character for character in crew(campaign) if character.shares_supply])
    hold_momentum(act)


def _check_threshold(campaign: Campaign) -> None:
    sides, threshold = campaign.cursed_die, campaign.curse_threshold
    if sides and threshold and threshold > sides:
        raise Refusal(
            _("A d%(sides)d never rolls %(threshold)d. Lower the roll that curses.")
            % {"sides": sides, "threshold": threshold}
        )
