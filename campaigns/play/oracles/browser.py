"""What a screen's query asks to see of the oracles. The side panel and the page both use it."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from django.core.paginator import Page, Paginator
from django.utils.safestring import SafeString

from campaigns.moves.forms import odds_choices
from campaigns.play.oracles.own_tables import may_edit
from campaigns.refresh_path.screens import Screen, panel_url
from forge.library import cells, ids, markdown
from forge.library.chapters import Chapter, Listing
from forge.library.models import OracleRow, OracleTable
from forge.library.notation import DiceExpression
from forge.library.tables.draft import COLUMNS
from forge.library.tables.exporting import FORMATS

MOST_FOUND = 60
ROWS_A_PAGE = 100


class Browser:
    odds = staticmethod(odds_choices)
    formats = FORMATS

    def __init__(self, screen: Screen, *, in_panel: bool) -> None:
        self.screen, self.in_panel = screen, in_panel
        self.campaign, self.query = screen.campaign, screen.query
        self.words = self.query.get("q", "")[:200].split()

    def url(self, **query: object) -> str:
        if self.in_panel:
            return panel_url(self.screen.path, "oracles", **query)
        return f"{self.screen.path}?{urlencode(query)}".rstrip("?")

    @cached_property
    def chapters(self) -> list[Chapter]:
        return self.campaign.shelf.chapters()

    @cached_property
    def listings(self) -> list[Listing]:
        return list({t.key: t for chapter in self.chapters for t in chapter.tables}.values())

    @property
    def chapter(self) -> Chapter | None:
        return next((c for c in self.chapters if c.key == self.query.get("kind")), None)

    @cached_property
    def found(self) -> list[Listing]:
        """Those with the words in their own names come first."""
        found = [table for table in self.listings if table.mentions(self.words)]
        return sorted(
            found, key=lambda t: -sum(w.casefold() in t.name.casefold() for w in self.words)
        )

    @property
    def best_found(self) -> list[Listing]:
        return self.found[:MOST_FOUND]

    @cached_property
    def pins(self) -> list[str]:
        return list(self.campaign.pinned_oracles.values_list("key", flat=True))

    @cached_property
    def pinned(self) -> list[Listing]:
        return list(dict.fromkeys(filter(None, map(self.listing, self.pins))))

    def listing(self, key: str) -> Listing | None:
        return next((table for table in self.listings if table.answers_to(key)), None)

    @cached_property
    def opened(self) -> "Opened | None":
        key = self.query.get("key")
        table = self.campaign.shelf.table(key) if key else None
        return Opened(self, table) if table else None


@dataclass(frozen=True)
class Opened:
    """One table, with a page of its rows."""

    browser: Browser
    table: OracleTable

    @property
    def dice(self) -> DiceExpression:
        return DiceExpression.parse(self.table.dice)

    @cached_property
    def twin(self) -> OracleTable | None:
        shelf = self.browser.campaign.shelf
        twin = shelf.twins.of(self.table)
        return shelf.table(twin.key) if twin else None

    @property
    def twin_url(self) -> str:
        return self.browser.url(key=self.twin.key) if self.twin else ""

    @property
    def where(self) -> str:
        return self.table.collection.path if self.table.collection else ""

    @property
    def is_own(self) -> bool:
        return self.table.pack_id == self.browser.campaign.own_pack.pk

    @property
    def is_editable(self) -> bool:
        return self.is_own and may_edit(self.browser.screen.member, self.table)

    @property
    def is_pinned(self) -> bool:
        keys = [self.table.key, *self.table.replaces]
        return any(ids.matches(pin, keys) for pin in self.browser.pins)

    @property
    def about(self) -> SafeString:
        return self._drawn(f"{self.table.summary}\n\n{self.table.description}".strip())

    @cached_property
    def page(self) -> Page[OracleRow]:
        rows = self.table.rows.all()
        return Paginator(rows, ROWS_A_PAGE, orphans=20).get_page(self.browser.query.get("step"))

    @property
    def rows(self) -> list[tuple[OracleRow, list[SafeString]]]:
        return [
            (row, [self._drawn(cells.as_meant(t)) for name in COLUMNS if (t := getattr(row, name))])
            for row in self.page
        ]

    def _drawn(self, text: str) -> SafeString:
        def link(key: str) -> str | None:
            return self.browser.url(key=key) if "oracle_rollable:" in key else None

        return markdown.render(self.browser.campaign.shelf.expand(text), link=link)
