from collections.abc import Collection, Sequence
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditForm, IdField, ProseField, SecrecyField
from campaigns.tracks.forms import RankField
from campaigns.world import words
from campaigns.world.models import LONGEST_NAME, Sector, SettledTruth, Subject
from forge.rules.hexes import HEXES
from forge.rules.prompts import NAME
from forge.rules.world import SubjectKind, World

LONGEST_NOTES = 10_000
LONGEST_DETAIL = 2_000


def hex_field(*, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Hex"), choices=[(h, h) for h in HEXES], required=required)


def region_field(world: World, now: str = "") -> forms.ChoiceField:
    """A place may stay in the region that it is in `now`, though that is a former game's."""
    regions = (*world.regions, world.region(now)) if now else world.regions
    choices = {region.key: gettext(region.name) for region in regions}
    return forms.ChoiceField(label=_("Region"), choices=choices)


def prose_field(label: Any, *, required: bool = False, rows: int = 4) -> ProseField:
    widget = forms.Textarea(attrs={"rows": rows, "data-links": True})
    return ProseField(label=label, required=required, max_length=LONGEST_NOTES, widget=widget)


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("Name"),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput(attrs={"placeholder": _("Rolled if blank")}),
    )


class KindSelect(forms.Select):
    """Marks the kinds that have a choice of their own, which the stylesheet then shows."""

    def __init__(self, with_a_choice: Collection[str]) -> None:
        super().__init__()
        self.with_a_choice = with_a_choice

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-has-choice"] = value in self.with_a_choice
        return option


class NewSubjectForm(NameForm):
    """Its cleaned data are the arguments of `generate`."""

    hidden = SecrecyField(
        label=_("Who sees it"), public=_("Everyone"), secret=_("Hidden from the players")
    )

    def __init__(self, kinds: Sequence[SubjectKind], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.choices = {kind.key: kind.choice for kind in kinds if kind.choice}
        self.fields["kind"] = forms.ChoiceField(
            label=_("Kind"),
            choices=[(kind.key, gettext(kind.name)) for kind in kinds],
            widget=KindSelect(self.choices),
        )
        for choice in self.choices.values():
            options = [(key, gettext(name)) for key, name in choice.options.items()]
            self.fields[choice.field] = forms.ChoiceField(
                label=gettext(choice.label), choices=[("", _("Roll it")), *options], required=False
            )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        branches = {kind: data.pop(choice.field, "") for kind, choice in self.choices.items()}
        return data | {"branch": branches.get(data.get("kind", ""), "")}

    @property
    def choice_fields(self) -> list[forms.BoundField]:
        return [self[choice.field] for choice in self.choices.values()]


class LocateForm(NewSubjectForm):
    """A new location, which takes its region from the sector."""

    hex = hex_field()

    def __init__(self, world: World, *args: Any, **kwargs: Any) -> None:
        super().__init__([kind for kind in world.kinds if kind.can_be_mapped], *args, **kwargs)


class GenerateForm(NewSubjectForm):
    def __init__(self, world: World, *args: Any, **kwargs: Any) -> None:
        super().__init__(world.kinds, *args, **kwargs)
        if world.regions:
            self.fields["region"] = region_field(world)


class HideForm(forms.Form):
    on = SecrecyField(label=_("Who sees it"), public=_("Everyone"), secret=_("Guides"))

    def clean(self) -> None:
        if self["on"].data is None:
            raise forms.ValidationError(
                _("That didn’t say whether to hide or to reveal, so nothing was changed.")
            )


class NewSectorForm(NameForm):
    def __init__(self, world: World, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["region"] = region_field(world)


class SectorForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    trouble = prose_field(_("Trouble"), rows=2)
    incident = prose_field(_("Inciting incident"), rows=2)
    notes = prose_field(_("Notes"))

    def __init__(self, world: World, sector: Sector, data: Any = None) -> None:
        initial = {name: getattr(sector, name) for name in [*self.base_fields, "region"]}
        super().__init__(data, initial=initial, auto_id="sector-%s")
        self.add_field("region", region_field(world, sector.region))
        self.fields["trouble"].label = capfirst(words.map_words(world)["trouble"])
        self.order_fields(["name", "region"])


class SubjectForm(EditForm):
    notes = prose_field(_("Notes"), rows=6)

    def __init__(self, world: World, subject: Subject, data: Any = None) -> None:
        initial = {"notes": subject.notes, "region": world.region(subject.region).key}
        super().__init__(data, initial=initial, auto_id="subject-%s")
        if world.regions:
            self.add_field("region", region_field(world, subject.region))


class DetailForm(EditForm):
    def __init__(
        self, key: str, label: str, text: str, data: Any = None, *, auto_id: str = ""
    ) -> None:
        super().__init__(data, initial={"text": text}, auto_id=auto_id or f"{key}-%s")
        self.fields["text"] = forms.CharField(
            label=label,
            required=key == NAME,
            max_length=LONGEST_NAME if key == NAME else LONGEST_DETAIL,
            show_hidden_initial=True,
        )


class TruthForm(EditForm):
    text = prose_field(_("The truth"), required=True, rows=2)
    notes = prose_field(_("More about it"))
    detail = prose_field(_("Detail"), rows=1)
    quest_starter = prose_field(_("Quest starter"), rows=3)

    def __init__(self, settled: SettledTruth | None, data: Any = None) -> None:
        initial = {name: getattr(settled, name, "") for name in self.base_fields}
        super().__init__(data, initial=initial, auto_id="truth-%s")


class TruthOptionForm(forms.Form):
    option = forms.IntegerField(label=_("Option"))
    value = forms.IntegerField(label=_("Detail"), required=False)


class PlaceForm(forms.Form):
    subject = IdField(label=_("Location"))
    hex = hex_field()


class PassageForm(forms.Form):
    # A location's id, or an edge of the map.
    to = forms.RegexField(rf"^([0-9]{{1,18}}|{'|'.join(words.EDGES)})\Z")

    def __init__(self, world: World, data: Any) -> None:
        super().__init__(data)
        self.fields["to"].label = capfirst(gettext("%(passage)s to") % words.map_words(world))


class RankForm(forms.Form):
    rank = RankField()


class FoeForm(forms.Form):
    key = forms.CharField(label=_("Encounter"), max_length=255)
