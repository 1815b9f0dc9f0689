from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditForm, NoteField
from campaigns.tracks.models import RANKS, Clock, Track, kind_name
from forge.rules.game import Game
from forge.rules.tracks import Rank


class RankField(forms.TypedChoiceField):
    def __init__(self, *, highest: Rank = Rank.EPIC, required: bool = True) -> None:
        super().__init__(
            label=_("Rank"),
            choices=[(rank, name) for rank, name in RANKS.items() if rank <= highest],
            coerce=int,
            initial=Rank.DANGEROUS.value,
            required=required,
        )


class NameAndRankForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200)
    rank = RankField()


def shared_label(game: Game) -> str:
    return gettext("Shared with the %s") % gettext(game.terms.crew)


class NewTrackForm(NameAndRankForm):
    kind = forms.ChoiceField(label=_("Kind"))
    shared = forms.BooleanField(label=_("Shared with the crew"), required=False)

    field_order = ["name", "kind", "rank"]

    def __init__(self, game: Game, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["shared"].label = shared_label(game)
        offered = (*game.tracks, Track.Kind.PLAIN)
        kinds = [(key, kind_name(game, key)) for key in Track.Kind.values if key in offered]
        self.fields["kind"].choices = kinds  # type: ignore[attr-defined]


class TrackForm(NameAndRankForm, EditForm):
    role = forms.CharField(label=_("Role"), max_length=100, required=False)
    second_role = forms.CharField(label=_("Second role"), max_length=100, required=False)
    bonded = forms.BooleanField(label=_("You share a bond"), required=False)
    bolstered = forms.BooleanField(label=_("Their influence is bolstered (+2)"), required=False)
    objective = forms.CharField(label=_("Objective"), max_length=200, required=False)
    located = forms.BooleanField(label=_("The objective has been located"), required=False)
    notes = NoteField(label=_("Notes"), required=False, max_length=10_000)

    def __init__(self, track: Track, data: Any = None) -> None:
        initial = {name: getattr(track, name) for name in self.base_fields}
        super().__init__(data, initial=initial, auto_id=f"track-{track.pk}-%s")
        if track.kind != Track.Kind.SITE:
            del self.fields["objective"], self.fields["located"]
        if track.kind != Track.Kind.CONNECTION:
            for name in ("role", "second_role", "bonded", "bolstered"):
                del self.fields[name]


class StatusForm(forms.Form):
    status = forms.ChoiceField(label=_("Status"), choices=Track.Status.choices)


class ClockForm(forms.Form):
    name = forms.CharField(label=_("What is coming?"), max_length=200)
    segments = forms.TypedChoiceField(
        label=_("Segments"), choices=[(size, size) for size in Clock.SIZES], coerce=int, initial=6
    )
