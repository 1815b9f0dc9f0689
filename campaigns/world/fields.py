"""What is known of a person or place, and what could still be rolled."""

from dataclasses import dataclass

from campaigns.world import words
from campaigns.world.forms import DetailForm
from campaigns.world.models import Subject
from forge.rules.prompts import NAME
from forge.rules.world import World


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    text: str
    can_roll: bool

    @property
    def form(self) -> DetailForm:
        return DetailForm(self.key, self.label, self.text)


def fields_of(world: World, subject: Subject) -> list[Field]:
    details = list(subject.details.all())
    known = {NAME: subject.name} | {detail.key: detail.text for detail in details}
    branches = {detail.key: detail.branch for detail in details}
    kind = world.kind(subject.kind)
    fields = (
        Field(
            key,
            words.detail_name(world, key),
            known.get(key, ""),
            can_roll=key in kind.prompt_keys if key == NAME else bool(kind.prompt(key, branches)),
        )
        for key in dict.fromkeys([NAME, *kind.prompt_keys, *known])
    )
    return [field for field in fields if field.text or field.can_roll]
