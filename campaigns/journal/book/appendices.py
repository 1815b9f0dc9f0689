"""The world and the notebook, at the back of a book: as they stand today, whatever is printed."""

from collections.abc import Iterator
from functools import cached_property

from django.db.models import QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.journal.book.contents import Appendix, Book
from campaigns.ledger.models import Ledger, ledger_of
from campaigns.notebook.models import Page
from campaigns.world import words
from campaigns.world.chart import Chart
from campaigns.world.models import Sector, SettledTruth, Subject, Whereabouts


class Appendices:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.world = book.campaign.game.world

    @property
    def headings(self) -> dict[str, str]:
        """Of those that were asked for and have something in them."""
        every = (
            (Appendix.TRUTHS, _("Truths"), self.truths),
            (Appendix.MAPS, capfirst(words.map_words(self.world)["maps"]), self.charts),
            (Appendix.PEOPLE, _("People met"), self.people),
            (Appendix.NOTEBOOK, _("Notebook"), self.pages),
            (Appendix.LEDGER, _("Ledger"), self.ledger),
        )
        return {key.value: heading for key, heading, rows in every if rows}

    @cached_property
    def truths(self) -> list[SettledTruth]:
        reader = self.book.reader
        if not reader or Appendix.TRUTHS not in self.book.appendices:
            return []
        return list(SettledTruth.objects.visible_to(reader))

    @cached_property
    def charts(self) -> list[Chart]:
        reader = self.book.reader
        if not reader or Appendix.MAPS not in self.book.appendices:
            return []
        known = Whereabouts.objects.filter(location__in=self._subjects()).first()
        crew_at = known.location if known else None
        return [
            Chart(reader, sector, crew_at, with_hidden=self.book.with_secrets)
            for sector in Sector.objects.visible_to(reader)
        ]

    @cached_property
    def people(self) -> list[Subject]:
        if Appendix.PEOPLE not in self.book.appendices:
            return []
        kinds = [kind.key for kind in self.world.stored_kinds if kind.can_be_connection]
        people = self._subjects().filter(kind__in=kinds).prefetch_related("details")
        return sorted(people, key=lambda one: one.name.casefold())

    @cached_property
    def pages(self) -> list[Page]:
        reader = self.book.reader
        if not reader or Appendix.NOTEBOOK not in self.book.appendices:
            return []
        pages = Page.objects.visible_to(reader)
        printed = pages if self.book.with_secrets else pages.public()
        return sorted(printed, key=lambda page: page.name.casefold())

    @cached_property
    def ledger(self) -> Ledger | None:
        if not self.book.reader or Appendix.LEDGER not in self.book.appendices:
            return None
        return ledger_of(self.book.campaign)

    def details(self, subject: Subject) -> Iterator[tuple[str, str]]:
        for detail in subject.details.all():
            yield words.detail_name(self.world, detail.key), detail.text

    def _subjects(self) -> QuerySet[Subject]:
        if not self.book.reader:
            return Subject.objects.none()
        subjects = Subject.objects.visible_to(self.book.reader)
        return subjects if self.book.with_secrets else subjects.filter(hidden=False)
