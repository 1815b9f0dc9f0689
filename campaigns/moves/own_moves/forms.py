from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.characters.words import name_of
from campaigns.forms import EditForm, ProseField, cleaned
from campaigns.models import Campaign
from campaigns.moves.own_moves import printing
from campaigns.moves.own_moves.results_form import NAMES, RESULTS, effects_of, result_fields
from forge.library.models import Move

LONGEST_RESULT = 5_000
LONGEST_MOVE = 20_000


class MoveForm(EditForm):
    """With no move, a blank one to write. Of a printed move, only the words can be changed."""

    name = forms.CharField(label=_("Name"), max_length=100)
    trigger = forms.CharField(
        label=_("Trigger"), help_text=_("Such as “When you haggle…”"), max_length=1_000
    )

    def __init__(self, campaign: Campaign, move: Move | None, data: Any = None) -> None:
        initial = printing.as_written(move) if move else {"miss_pay_the_price": True}
        super().__init__(data, initial=initial, auto_id="own-move-%s")
        self.move = move
        self.is_rewording = bool(move and not move.is_home_made)
        for result, label in RESULTS.items():
            if not self.is_rewording or initial.get(result):
                self.add_field(result, ProseField(label=label, max_length=LONGEST_RESULT))
        if self.is_rewording:
            self.fields["trigger"].required = False
            self.add_field("text", ProseField(label=_("The whole move"), max_length=LONGEST_MOVE))
            return
        for name in printing.ROLLED_WITH:
            self.add_field(name, forms.BooleanField(label=capfirst(name_of(name)), required=False))
        for result in RESULTS:
            for name, field in result_fields(campaign.game).items():
                self.add_field(f"{result}_{name}", field)

    def clean(self) -> dict[str, Any]:
        if not (self.is_rewording or any(map(self.cleaned_data.get, printing.ROLLED_WITH))):
            raise forms.ValidationError(_("Tick at least one stat or meter to roll it with."))
        return self.cleaned_data

    @property
    def stats(self) -> list[forms.BoundField]:
        return self._those(*printing.ROLLED_WITH)

    @property
    def results(self) -> list[tuple[forms.BoundField, list[forms.BoundField], bool]]:
        """Each result's words, the fields for what it does, and whether it does anything."""
        return [
            (
                words,
                self._those(*(f"{words.name}_{name}" for name in NAMES)),
                # The legacy always has a value.
                bool(effects_of(self.initial, words.name).keys() - {"legacy"}),
            )
            for words in self._those(*RESULTS)
        ]

    def written(self) -> dict[str, Any]:
        """The whole move: what the player changed, over what it says now."""
        return {**self.initial, **self.edits()} if self.move else cleaned(self)

    def _those(self, *names: str) -> list[forms.BoundField]:
        return [self[name] for name in names if name in self.fields]
