from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditForm, IdField, ProseField
from campaigns.tracks.forms import RankField
from campaigns.world import words
from campaigns.world.models import LONGEST_NAME, Sector, SettledTruth, Subject
from forge.rules.generators import NAME
from forge.rules.sectors import HEXES

LONGEST_NOTES = 10_000
LONGEST_DETAIL = 2_000


def hex_field(*, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Hex"), choices=[(h, h) for h in HEXES], required=required)


def region_field() -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Region"), choices=words.REGIONS.items())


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


class LocateForm(NameForm):
    """A new location, which takes its region from the sector."""

    kind = forms.ChoiceField(label=_("Kind"), choices=words.KINDS.items())
    planet_class = forms.ChoiceField(
        label=_("Planet class"),
        choices=[("", _("Roll it")), *words.PLANET_CLASSES.items()],
        required=False,
    )
    hidden = forms.BooleanField(label=_("Hidden from the players"), required=False)
    hex = hex_field()


class GenerateForm(LocateForm):
    hex = None  # type: ignore[assignment]
    region = region_field()


class NewSectorForm(NameForm):
    region = region_field()


class SectorForm(EditForm):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME)
    region = region_field()
    trouble = prose_field(_("Trouble"), rows=2)
    incident = prose_field(_("Inciting incident"), rows=2)
    notes = prose_field(_("Notes"))

    def __init__(self, sector: Sector, data: Any = None) -> None:
        initial = {name: getattr(sector, name) for name in self.base_fields}
        super().__init__(data, initial=initial, auto_id="sector-%s")


class SubjectForm(EditForm):
    notes = prose_field(_("Notes"), rows=6)
    region = region_field()

    def __init__(self, subject: Subject, data: Any = None) -> None:
        initial = {name: getattr(subject, name) for name in self.base_fields}
        super().__init__(data, initial=initial, auto_id="subject-%s")


class DetailForm(EditForm):
    def __init__(self, key: str, text: str, data: Any = None, *, auto_id: str = "") -> None:
        super().__init__(data, initial={"text": text}, auto_id=auto_id or f"{key}-%s")
        self.fields["text"] = forms.CharField(
            label=words.DETAILS[key],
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
    to = forms.RegexField(rf"^([0-9]{{1,18}}|{'|'.join(words.EDGES)})\Z", label=_("Passage to"))


class RankForm(forms.Form):
    rank = RankField()


class FoeForm(forms.Form):
    key = forms.CharField(label=_("Encounter"), max_length=255)
