from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditForm, NoteField, SecrecyField
from campaigns.models import BookLevel
from campaigns.moves.models import Lesson


def private_field() -> SecrecyField:
    return SecrecyField(
        label=_("Who reads it"), public=_("Everyone"), secret=_("Private: only I can read it")
    )


class ProseForm(forms.Form):
    text = NoteField(label=_("Passage"))
    private = private_field()


class EditPassageForm(EditForm):
    text = NoteField(label=_("Passage"))
    private = private_field()

    def __init__(self, *args: Any, is_writer: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not is_writer:
            del self.fields["private"]


class PreviewForm(forms.Form):
    text = NoteField(label=_("Text"), required=False)


class LessonForm(EditForm):
    reflection = NoteField(label=_("Reflection"), required=False)
    wrong_path = NoteField(label=_("The ill-fated path"), required=False)

    def __init__(self, lesson: Lesson, data: Any = None) -> None:
        initial = {name: getattr(lesson, name) for name in self.base_fields}
        super().__init__(data, initial=initial, auto_id="lesson-%s")
        # It is first written on the roll's card, which settles the roll.
        if not lesson.wrong_path:
            del self.fields["wrong_path"]


class SessionForm(EditForm):
    title = forms.CharField(label=_("Title"), max_length=200, required=False)
    date = forms.DateField(
        label=_("Date"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), required=False
    )
    recap = NoteField(label=_("Recap"), required=False)


class PublishForm(forms.Form):
    # Not everything: the bookkeeping names accounts, and what the table has flagged.
    detail = forms.ChoiceField(
        label=_("Readers see"),
        choices=[(detail.value, detail.label) for detail in (BookLevel.ROLLS, BookLevel.STORY)],
    )
