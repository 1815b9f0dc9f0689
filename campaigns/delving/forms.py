from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.delving.cards import denizens_of
from campaigns.forms import EditForm
from campaigns.tracks.models import RANKS, Track
from forge.library.models import Printed, Rarity, ReadySite, SiteCard
from forge.rules.delving.rarities import COSTS
from forge.rules.delving.sites import DENIZEN_SLOTS
from forge.rules.dice import ORACLE_DIE

ROLL_IT = _("Roll it")


class PrintedField(forms.TypedChoiceField):
    """One of some things on a shelf, by its id. With words for `blank`, it may be None."""

    def __init__(self, label: StrOrPromise, among: Iterable[Printed], blank: StrOrPromise = ""):
        by_key = {each.key: each for each in among}
        choices: list[tuple[str, StrOrPromise]] = [("", blank)] if blank else []
        choices += [(key, each.name) for key, each in by_key.items()]
        super().__init__(
            label=label, choices=choices, coerce=by_key.get, empty_value=None, required=not blank
        )


def _card_field(cards: list[SiteCard], kind: SiteCard.Kind) -> PrintedField:
    label = _("Theme") if kind is SiteCard.Kind.THEME else _("Domain")
    return PrintedField(label, (card for card in cards if card.kind == kind), ROLL_IT)


def _optional_rank(blank: StrOrPromise) -> forms.TypedChoiceField:
    choices = [("", blank), *RANKS.items()]
    return forms.TypedChoiceField(
        label=_("Rank"), choices=choices, coerce=int, empty_value=None, required=False
    )


class ObjectiveForm(forms.Form):
    objective = forms.CharField(label=_("Objective"), max_length=200, required=False)
    shared = forms.BooleanField(label=_("Shared with the crew"), required=False)


class DiscoverForm(ObjectiveForm):
    name = forms.CharField(
        label=_("Name"), max_length=200, required=False, help_text=_("Leave it blank to roll one.")
    )
    rank = _optional_rank(ROLL_IT)

    def __init__(self, cards: list[SiteCard], data: Any = None) -> None:
        super().__init__(data, auto_id="discover-%s")
        for kind in SiteCard.Kind:
            self.fields[kind.value] = _card_field(cards, kind)
        self.order_fields(["objective", "theme", "domain", "rank", "name"])


class ReadySiteForm(ObjectiveForm):
    def __init__(self, sites: list[ReadySite], data: Any = None) -> None:
        super().__init__(data, auto_id="ready-site-%s")
        self.fields["site"] = PrintedField(_("Site"), sites)
        self.order_fields(["site"])


class CardKindForm(forms.Form):
    kind = forms.ChoiceField(label=_("Theme or domain"), choices=SiteCard.Kind.choices)


class CardForm(forms.Form):
    def __init__(self, cards: list[SiteCard], kind: str, data: Any = None) -> None:
        super().__init__(data, auto_id=f"new-{kind}-%s")
        self.kind = kind
        self.fields["card"] = _card_field(cards, SiteCard.Kind(kind))


class SiteRollForm(forms.Form):
    what = forms.ChoiceField(
        label=_("What to roll"), choices=[(one, one) for one in ("feature", "danger", "denizen")]
    )
    value = forms.IntegerField(
        label=_("Oracle roll"), min_value=1, max_value=ORACLE_DIE, required=False
    )


class DenizensForm(EditForm):
    """Once sent, it has only the slots that were sent, so one can be filled by itself."""

    def __init__(self, site: Track, data: Any = None) -> None:
        denizens = [one for one in denizens_of(site) if data is None or one.field in data]
        self._slots = {one.field: one.position for one in denizens}
        initial = {one.field: one.name for one in denizens}
        super().__init__(data, initial=initial, auto_id=f"site-{site.pk}-%s")
        for one in denizens:
            label = f"{one.slot.span} · {one.frequency}"
            box = forms.TextInput({"list": "known-foes"})
            self.add_field(
                one.field, forms.CharField(label=label, max_length=200, required=False, widget=box)
            )

    def names(self) -> dict[int, str]:
        return {self._slots[field]: name for field, name in self.edits().items()}


class FightForm(forms.Form):
    slot = forms.IntegerField(label=_("Denizen"), min_value=0, max_value=len(DENIZEN_SLOTS) - 1)
    rank = _optional_rank("")


class ThreatForm(EditForm):
    threat = forms.CharField(label=_("Threat"), max_length=200)
    threat_goal = forms.CharField(label=_("Its goal"), max_length=200, required=False)

    def __init__(self, vow: Track, data: Any = None) -> None:
        initial = {name: getattr(vow, name) for name in self.base_fields}
        super().__init__(data, initial=initial, auto_id=f"vow-{vow.pk}-%s")


class PrintedRarityForm(forms.Form):
    def __init__(self, rarities: Iterable[Rarity], data: Any) -> None:
        super().__init__(data)
        self.fields["rarity"] = PrintedField(_("Rarity"), rarities)


class OwnRarityForm(forms.Form):
    name = forms.CharField(label=_("A rarity of your own"), max_length=200)
    cost = forms.TypedChoiceField(
        label=_("Experience"), choices=[(cost, cost) for cost in COSTS], coerce=int
    )
