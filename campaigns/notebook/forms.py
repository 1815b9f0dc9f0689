from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms import EditForm, NoteField, SecrecyField
from campaigns.models import Entry, Member
from campaigns.notebook.actions import audiences_open_to
from campaigns.notebook.models import LONGEST_NAME, Page

READERS: dict[str, Any] = {
    Entry.Audience.EVERYONE: _("Everyone"),
    Entry.Audience.GUIDES: _("Hidden from the players"),
    Entry.Audience.WRITER: _("Private: only I can read it"),
}


class AudienceField(SecrecyField):
    """With more than two answers. Any other, such as a lost one, means the most secret."""

    def __init__(self, audiences: Sequence[str]) -> None:
        super().__init__(label=_("Who reads it"), public="", secret="")
        self.audiences = [str(audience) for audience in audiences]
        self.initial = self.audiences[0]
        self.widget.choices = [(audience, READERS[audience]) for audience in self.audiences]

    def to_python(self, value: Any) -> Any:
        if value is None:
            return self.initial
        return value if value in self.audiences else self.audiences[-1]


class PageForm(EditForm):
    """With no page, it is for a new one."""

    name = forms.CharField(label=_("Title"), max_length=LONGEST_NAME)
    text = NoteField(label=_("Page"), required=False)

    def __init__(self, member: Member, page: Page | None, data: Any = None) -> None:
        names = ("name", "text", "audience")
        initial = {name: getattr(page, name) for name in names} if page else {}
        super().__init__(data, initial=initial, auto_id="page-%s")
        if audiences := audiences_open_to(member, page):
            self.add_field("audience", AudienceField(audiences))
