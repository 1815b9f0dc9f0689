"""The choices that a table makes about how it plays."""

from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.characters.actions.meters import hold_momentum, take_own_supply
from campaigns.characters.actions.supply import pool_supply
from campaigns.characters.crew import crew, everyone
from campaigns.forms import EditForm
from campaigns.models import Campaign
from campaigns.write_path.act import Act
from forge.library.parts import Section

RULES = (
    "name",
    "failure_track",
    "failure_variant",
    "aided_miss",
    "vocabulary",
    "twists",
    "shared_supply",
    "menace_by_the_box",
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
            self.add_field(name, field)
        if Section.THREATS not in campaign.shelf.rules.optional:
            del self.fields["menace_by_the_box"]


def change_house_rules(act: Act, edits: dict[str, Any]) -> None:
    campaign = act.campaign
    if edits.get("shared_supply") is False:
        for character in everyone(campaign):
            if character.shares_supply:
                take_own_supply(act, character)
    begins_sharing = edits.get("shared_supply") and not campaign.shared_supply
    act.change(campaign, **edits)
    for name, value in edits.items():
        field = Campaign._meta.get_field(name)
        words = {True: _("on"), False: _("off"), **dict(getattr(field, "choices", None) or ())}
        act.tell(f"{capfirst(getattr(field, 'verbose_name', name))}: {words.get(value, value)}.")
    if begins_sharing:
        pool_supply(act, [character for character in crew(campaign) if character.shares_supply])
    hold_momentum(act)
