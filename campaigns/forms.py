"""How actions read forms: bad input and clashing edits become refusals."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from forge.library import markdown
from forge.rules.refusal import Refusal

LONGEST_TEXT = 50_000
LARGEST_ID = 2**63 - 1


class Invalid(Refusal):
    """The input was malformed."""


class Conflict(Refusal):
    """Somebody else changed a text while this player was editing it."""


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    if form.is_valid():
        return form.cleaned_data
    faults = [f"{capfirst(field.label)}: {error}" for field in form for error in field.errors]
    raise Invalid(" ".join([*faults, *map(str, form.non_field_errors())]))


class ProseField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 4})

    def __init__(self, *, max_length: int = LONGEST_TEXT, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def to_python(self, value: Any) -> str:
        # Browsers count a line break as one character and then send two.
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def clean(self, value: Any) -> str:
        text: str = super().clean(value)
        if reason := markdown.why_not_drawn(text):
            raise ValidationError(reason, code="too_costly")
        return text

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # No `maxlength`: a browser would silently cut a long paste to fit.
        return {}


class NoteField(ProseField):
    """Prose that is drawn with its links, and so is written with their completion."""

    widget = forms.Textarea(attrs={"rows": 4, "data-links": True})


class IdField(forms.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=1, max_value=LARGEST_ID, **kwargs)


class SecrecyField(forms.Field):
    """Whether something is kept from others. Both answers are sent, and silence changes nothing.

    A checkbox won't do: one that is unticked can't be told from one that was lost on the way.
    """

    def __init__(self, *, label: StrOrPromise, public: StrOrPromise, secret: StrOrPromise) -> None:
        widget = forms.RadioSelect(choices=[(False, public), (True, secret)])
        super().__init__(label=label, widget=widget, initial=False, required=False)

    def to_python(self, value: Any) -> bool:
        return bool(forms.BooleanField().to_python(value))

    def prepare_value(self, value: Any) -> bool | None:
        return None if value is None else self.to_python(value)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return data is not None and self.to_python(initial) != self.to_python(data)


def secret_unless_told(request: HttpRequest, name: str) -> QueryDict:
    """What was posted, by a form that may have lost its `SecrecyField` on the way.

    Programs leave the field out to write in the open. So a page that offers a secret posts to an
    address that ends in `?name=1`, and then only an answer that says so makes the words public.
    """
    data = request.POST.copy()
    if name in request.GET:
        data.setdefault(name, "1")
    return data


class EditForm(forms.Form):
    """Edits values that somebody else may be editing too. `initial` holds the current ones.

    The form sends back what each field showed when the player began. So fields that they left
    alone are not written, and one that has changed under them is refused.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def add_field(self, name: str, field: forms.Field) -> None:
        field.show_hidden_initial = True
        self.fields[name] = field

    def edits(self) -> dict[str, Any]:
        data, edits = cleaned(self), {}
        for name, field in self.fields.items():
            current, sent = self.initial.get(name), self[name].data
            began_with = self._began_with(name)
            if not (field.has_changed(began_with, sent) and field.has_changed(current, sent)):
                continue
            if field.has_changed(current, began_with):
                raise Conflict(
                    _(
                        "%(field)s was changed while you were editing, and now reads “%(now)s”. "
                        "Yours is not saved yet: save again to replace that."
                    )
                    % {"field": capfirst(self[name].label), "now": current}
                )
            edits[name] = data[name]
        return edits

    def _began_with(self, name: str) -> Any:
        """A request that doesn't say is taken to have seen the current value."""
        current = self.initial.get(name)
        try:
            return self.fields[name].to_python(self.data.get(self[name].html_initial_name, current))
        except ValidationError:
            return current


class StepForm(forms.Form):
    """A change sent as a step, so that two allies' clicks add up."""

    by = forms.IntegerField(label=gettext_lazy("Step"), min_value=-40, max_value=40)


class SwitchForm(forms.Form):
    """A change sent as its result, so that two allies' clicks don't cancel out."""

    on = forms.BooleanField(required=False)


def step_of(data: QueryDict) -> int:
    return int(cleaned(StepForm(data))["by"])


def switch_of(data: QueryDict) -> bool:
    return bool(cleaned(SwitchForm(data))["on"])
