"""What is known of a person or place, and what could still be rolled."""

from dataclasses import dataclass

from campaigns.world import words
from campaigns.world.forms import DetailForm
from campaigns.world.models import Subject
from forge.rules.generators import NAME, Kind, keys_of, prompt_for


@dataclass(frozen=True)
class Field:
    key: str
    text: str
    can_roll: bool

    @property
    def label(self) -> str:
        return str(words.DETAILS[self.key])

    @property
    def form(self) -> DetailForm:
        return DetailForm(self.key, self.text)


def fields_of(subject: Subject) -> list[Field]:
    details = list(subject.details.all())
    known = {NAME: subject.name} | {detail.key: detail.text for detail in details}
    branches = {detail.key: detail.branch for detail in details}
    kind = Kind(subject.kind)
    fields = (
        Field(key, known.get(key, ""), key == NAME or bool(prompt_for(kind, key, branches)))
        for key in dict.fromkeys([NAME, *keys_of(kind)])
    )
    return [field for field in fields if field.text or field.can_roll]
