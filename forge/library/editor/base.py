"""All that differs between the admin's table editor and a campaign's."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from forge.library import ids
from forge.library.models import OracleCollection, OracleTable, Pack
from forge.library.shelf import Shelf
from forge.rules.games import DEFAULT_GAME
from forge.rules.refusal import Refusal


class Repeated(Refusal):
    """This very change has been made already, as by the first of two clicks."""


class TableEditor(ABC):
    base_template: str
    # Whether a copy can take its original's place, which only a later pack can do.
    offers_replacing = False
    game = DEFAULT_GAME

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.author = request.user.get_username()

    @abstractmethod
    def tables(self) -> QuerySet[OracleTable]:
        """Those that may be edited here."""

    @abstractmethod
    def original(self, key: str) -> OracleTable | None:
        """A table that may be copied here."""

    @abstractmethod
    def new_tables_pack(self) -> Pack: ...

    @abstractmethod
    def shelf(self, table: OracleTable) -> Shelf:
        """Where a test roll finds the tables that this one calls."""

    @abstractmethod
    def url(self, page: str, *args: object) -> str:
        """`page` is "list", "new", "many", "edit", "versions", "export" or "delete"."""

    @abstractmethod
    def commit(self, change: Callable[[], object], sentence: str) -> None:
        """Make a change, and record it in these words. One person's changes take turns."""

    def collections(self, table: OracleTable) -> QuerySet[OracleCollection] | None:
        """Where the table may be moved to, or None if tables aren't sorted here."""
        return None

    def can_roll(self, key: str) -> bool:
        """Whether a row that is saved here may call on this table."""
        return key.isprintable() and any(map(self.original, ids.spellings(key)))

    def context(self) -> dict[str, Any]:
        return {}

    def table_or_404(self, table_id: int) -> OracleTable:
        return get_object_or_404(self.tables().select_related("pack", "collection"), pk=table_id)

    def render(self, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        urls = {page: self.url(page) for page in ("list", "new", "many")}
        if (table := context["table"]).pk:
            urls |= {page: self.url(page, table.pk) for page in ("edit", "versions", "delete")}
        context = {**self.context(), "editor": self, "urls": urls, **context}
        return render(self.request, f"library/editor/{template}.html", context, status=status)
