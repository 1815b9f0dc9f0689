"""A sector as it is drawn: where each hex, name and passage falls in the SVG."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from textwrap import wrap

from campaigns.drawings.globe import Globe
from campaigns.drawings.island import Island, island
from campaigns.drawings.scenery import Scenery, map_scenery
from campaigns.models import Member
from campaigns.world.globes import globe_of
from campaigns.world.models import Passage, Sector, Subject
from forge.rules.game import Game
from forge.rules.hexes import COLUMNS, HEXES, ROWS, Edge, Hex

# Whole numbers close to a regular hexagon. templates/world/symbols.html draws one this size.
HEX_WIDTH = 70
ROW_HEIGHT = 60
MARGIN = 24
WIDTH = COLUMNS * HEX_WIDTH + HEX_WIDTH // 2 + 2 * MARGIN
HEIGHT = ROWS * ROW_HEIGHT + ROW_HEIGHT // 3 + 2 * MARGIN
LABEL_LETTERS = 12

Point = tuple[int, int]


def centre(site: Hex) -> Point:
    across = site.column * HEX_WIDTH + (site.row % 2 + 1) * HEX_WIDTH // 2
    return MARGIN + across, MARGIN + site.row * ROW_HEIGHT + ROW_HEIGHT * 2 // 3


@dataclass(frozen=True)
class Cell:
    site: Hex
    locations: list[Subject]
    has_crew: bool
    game: Game

    @cached_property
    def globe(self) -> Globe | None:
        """A planet is drawn under whatever shares its hex."""
        return next(filter(None, (globe_of(one, self.game) for one in self.locations)), None)

    @cached_property
    def island(self) -> Island | None:
        """And so is an island."""
        kind = self.game.look.island_kind
        return next((island(one.name) for one in self.locations if one.kind == kind), None)

    @property
    def symbol(self) -> str:
        return self.game.world.kind(self.locations[0].kind).symbol

    @property
    def shows_symbol(self) -> bool:
        first, look = self.locations[0], self.game.look
        is_drawn = first.kind == look.island_kind or (self.globe and first.kind == look.globe_kind)
        # Its ring is what marks a secret.
        return not is_drawn or (first.hidden and not self.globe)

    @property
    def transform(self) -> str:
        return "translate({} {})".format(*centre(self.site))

    @property
    def label(self) -> list[str]:
        return wrap(self.locations[0].name, LABEL_LETTERS, max_lines=2, placeholder="…")


@dataclass(frozen=True)
class Line:
    passage: Passage
    path: str

    @property
    def hidden(self) -> bool:
        return any(end.hidden for end in (self.passage.start, self.passage.end) if end)


class Chart:
    """One sector, as one member may see it."""

    view_box = f"0 0 {WIDTH} {HEIGHT}"

    def __init__(
        self, member: Member, sector: Sector, crew_at: Subject | None, *, with_hidden: bool = True
    ) -> None:
        self.game = member.campaign.game
        self.sector = sector
        self.crew_at = crew_at
        locations = sector.locations.visible_to(member).prefetch_related("details")
        if not with_hidden:
            locations = locations.filter(hidden=False)
        # A hex is drawn as its first location: the crew's, or else the oldest that isn't hidden.
        self.locations = sorted(locations, key=lambda one: (one != crew_at, one.hidden, one.pk))
        passages = Passage.objects.visible_to(member).filter(start__sector=sector)
        if not with_hidden:
            passages = passages.exclude(start__hidden=True).exclude(end__hidden=True)
        self.passages = list(passages.select_related("start", "end"))

    @cached_property
    def cells(self) -> dict[str, Cell]:
        by_hex = defaultdict(list)
        for location in self.locations:
            by_hex[location.hex].append(location)
        return {
            name: Cell(site, by_hex[name], self.crew_at in by_hex[name], self.game)
            for name, site in HEXES.items()
        }

    @cached_property
    def scenery(self) -> Scenery | None:
        return map_scenery(self.game.look, self.sector.name, self.sector.region, WIDTH, HEIGHT)

    @property
    def occupied(self) -> list[Cell]:
        return [cell for cell in self.cells.values() if cell.locations]

    @property
    def lines(self) -> list[Line]:
        return [Line(passage, _path(passage)) for passage in self.passages]

    def is_charted(self, start: str, end: str) -> bool:
        """Whether passages lead from one hex to another, by however many stops."""
        legs = [{p.start.hex, p.end.hex} for p in self.passages if p.end]
        reached = {start}
        while further := {stop for leg in legs if leg & reached for stop in leg} - reached:
            reached |= further
        return end in reached


def _path(passage: Passage) -> str:
    start = centre(HEXES[passage.start.hex])
    end = centre(HEXES[passage.end.hex]) if passage.end else _off_the_edge(start, passage.edge)
    return "M{} {}L{} {}".format(*start, *end)


def _off_the_edge(start: Point, edge: str) -> Point:
    x, y = start
    inset = MARGIN // 2
    ends: dict[str, Point] = {
        Edge.TOP: (x, inset),
        Edge.RIGHT: (WIDTH - inset, y),
        Edge.BOTTOM: (x, HEIGHT - inset),
        Edge.LEFT: (inset, y),
    }
    return ends.get(edge, start)
