"""The truths. One at a time is opened, by `?open=`, to be chosen or written."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy as _

from campaigns.world.forms import TruthForm
from campaigns.world.models import SettledTruth
from campaigns.world.screens.base import WorldScreen, page_of
from forge.library import ids
from forge.library.models import OracleRow, Truth, TruthOption


@dataclass(frozen=True)
class Question:
    """A truth with no printed one behind it comes from a pack that has since been switched off."""

    key: str
    name: str
    printed: Truth | None
    settled: SettledTruth | None


@dataclass(frozen=True)
class Choice:
    option: TruthOption
    description: str
    rows: list[OracleRow]


class TruthsScreen(WorldScreen):
    title = _("Truths")
    tab = "truths"
    widgets = page_of("world/truths.html")

    @cached_property
    def questions(self) -> list[Question]:
        settled = {truth.key: truth for truth in SettledTruth.objects.visible_to(self.member)}
        printed = [
            Question(truth.key, truth.name, truth, settled.pop(truth.key, None))
            for truth in self.campaign.shelf.truths()
        ]
        return printed + [Question(key, one.name, None, one) for key, one in settled.items()]

    @property
    def unsettled(self) -> int:
        return sum(question.settled is None for question in self.questions)

    @cached_property
    def opened(self) -> Question | None:
        key = self.query.get("open") if self.member.takes_part else None
        return next((one for one in self.questions if one.printed and one.key == key), None)

    @property
    def choices(self) -> list[Choice]:
        if not (self.opened and self.opened.printed):
            return []
        return [
            Choice(option, ids.EMBED.sub("", option.description), self._rows(option))
            for option in self.opened.printed.options.all()
        ]

    @property
    def form(self) -> TruthForm:
        return TruthForm(self.opened.settled if self.opened else None)

    def _rows(self, option: TruthOption) -> list[OracleRow]:
        tables = self.campaign.shelf.tables(inside=option.key)
        return list(tables[0].rows.exclude(low=None)) if tables else []
