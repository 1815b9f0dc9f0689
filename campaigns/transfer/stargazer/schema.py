"""The parts of Stargazer's export that Forge uses. It has no version, and much may be absent."""

from collections.abc import Iterator, Sized
from typing import Annotated, Any, TypeVar

from django.utils.translation import gettext as _
from msgspec import Meta, Raw, Struct, field

from campaigns.characters.actions.lives import MOST_CHARACTERS
from campaigns.transfer.document import decode
from campaigns.transfer.stargazer.prose import as_markdown, without_images
from forge.hosting.uploads import MB
from forge.rules import momentum
from forge.rules.characters import FULL_METER, HIGHEST_STAT
from forge.rules.refusal import Refusal
from forge.rules.tracks import BOXES, TICKS_PER_BOX

T = TypeVar("T")

LONGEST_NOTE = 50_000
LONGEST_JOURNAL = 20 * MB
MOST_THINGS = 5_000

Few = Annotated[list[T], Meta(max_length=100)]
# A field that was cleared is null.
Words = Annotated[str, Meta(max_length=LONGEST_NOTE)] | None
Box = Annotated[int, Meta(ge=0, le=TICKS_PER_BOX)]
Count = Annotated[int, Meta(ge=0, le=100)]
Stat = Annotated[int, Meta(ge=0, le=HIGHEST_STAT)]
# A planet, a faction and so on: mostly a line of text for each oracle.
Card = dict[str, Any]


class Track(Struct):
    name: Words = ""
    difficulty: Annotated[int, Meta(ge=1, le=5)] = 1
    boxes: Annotated[list[Box], Meta(max_length=BOXES)] = []
    notes: Words = ""
    complete: bool | None = False

    @property
    def is_blank(self) -> bool:
        return not ((self.name or "").strip() or self.notes or any(self.boxes))


class Clock(Struct):
    name: Words = ""
    segments: Count = 4
    filled: Count = 0
    advance: Words = ""


class Stats(Struct):
    edge: Stat = 0
    heart: Stat = 0
    iron: Stat = 0
    shadow: Stat = 0
    wits: Stat = 0


class Meter(Struct):
    value: Annotated[int, Meta(ge=0, le=FULL_METER)] = FULL_METER


class Momentum(Struct):
    value: Annotated[int, Meta(ge=momentum.MINIMUM, le=momentum.MAXIMUM)] = momentum.START


class Meters(Struct):
    health: Meter = field(default_factory=Meter)
    spirit: Meter = field(default_factory=Meter)
    supply: Meter = field(default_factory=Meter)
    momentum: Momentum = field(default_factory=Momentum)


class LegacyBox(Struct):
    ticks: Box = 0
    xp: Few[bool] = []


class Legacy(Struct):
    plus10: bool = False
    boxes: Annotated[list[LegacyBox], Meta(max_length=BOXES)] = []


class Impact(Struct):
    name: Words = ""
    marked: bool = False


class Input(Struct):
    label: Words = ""
    text: Words = ""


class Ability(Struct):
    text: Words = ""
    marked: bool = False
    input: Input | None = None


class AssetMeter(Struct):
    value: Count = 0
    max: Count = 0


class Asset(Struct):
    # Only one that the player wrote has an id.
    id: Words = ""
    title: Words = ""
    subtitle: Words = ""
    type: Words = ""
    input: Input | None = None
    items: Few[Ability] = []
    track: AssetMeter | None = None
    battered: bool | None = False
    cursed: bool | None = False


class Character(Struct):
    stats: Stats
    name: Words = ""
    pronouns: Words = ""
    callsign: Words = ""
    characteristics: Words = ""
    gear: Words = ""
    location: Words = ""
    tracks: Meters = field(default_factory=Meters)
    legacies: dict[str, Legacy] = {}
    impacts: dict[str, Few[Impact]] = {}
    vows: list[Track] = []
    clocks: list[Clock] = []
    assets: Few[Asset] = []


class JournalEntry(Struct):
    title: Words = ""
    content: str | None = ""
    pinned: bool | None = False


class Cell(Struct):
    stat: Words = ""
    name: Words = ""
    notes: Words = ""
    factions: list[Any] = []
    stars: list[Card] = []
    planets: list[Card] = []
    settlements: list[Card] = []
    derelicts: list[Card] = []
    ships: list[Card] = []
    npcs: list[Card] = []
    creatures: list[Card] = []
    vaults: list[Card] = []
    sightings: list[Card] = []

    @property
    def cards(self) -> Iterator[tuple[str, Card]]:
        shelves = self.__struct_fields__[self.__struct_fields__.index("stars") :]
        return ((shelf, card) for shelf in shelves for card in getattr(self, shelf))


class Sector(Struct):
    name: Words = ""
    region: Words = ""
    control: Words = ""
    notes: Words = ""
    cells: dict[str, Cell] = {}


class Campaign(Struct, rename="camel"):
    # One up to Stargazer 1, and a list in its second version.
    character: Character | Annotated[list[Character], Meta(max_length=MOST_CHARACTERS)]
    name: Words = ""
    truths: dict[str, Words] = {}
    progress_tracks: list[Track] = []
    clocks: list[Clock] = []
    journal: list[JournalEntry] = []
    sectors: list[Sector] = []
    factions: list[Card] = []

    @property
    def characters(self) -> list[Character]:
        return self.character if isinstance(self.character, list) else [self.character]

    @property
    def size(self) -> int:
        cells = [cell for sector in self.sectors for cell in sector.cells.values()]
        sheets: list[Sized] = [
            part for c in self.characters for part in (c.vows, c.clocks, c.assets)
        ]
        own: list[Sized] = [
            self.progress_tracks,
            self.clocks,
            self.journal,
            self.sectors,
            self.factions,
        ]
        mapped = sum((cell.stat == "location") + len(list(cell.cards)) for cell in cells)
        return sum(map(len, sheets + own)) + len(self.truths) + mapped


class Read(Struct):
    """A campaign with its journal already in Markdown: that is slow, and needs no database."""

    campaign: Campaign
    # Oldest first, each a title and its prose.
    chapters: list[tuple[str, str]]
    images: int


def read(data: bytes) -> list[Read]:
    _check_kind(decode(data, list[Raw], "Stargazer"))
    # Not strict, since Stargazer keeps a number that was typed as a string.
    campaigns: list[Campaign] = decode(data, Few[Campaign], "Stargazer", strict=False)
    if sum(campaign.size for campaign in campaigns) > MOST_THINGS:
        raise Refusal(_("The file has over %d tracks, places and journal entries.") % MOST_THINGS)
    journals = [[without_images(e.content or "") for e in c.journal] for c in campaigns]
    if sum(len(html) for journal in journals for html, _images in journal) > LONGEST_JOURNAL:
        raise Refusal(_("The journal has over %d MB of text.") % (LONGEST_JOURNAL // MB))
    return [_with_prose(*pair) for pair in zip(campaigns, journals, strict=True)]


def _with_prose(campaign: Campaign, journal: list[tuple[str, int]]) -> Read:
    titles = ((entry.title or "").strip() for entry in campaign.journal)
    chapters = zip(titles, (as_markdown(html) for html, _images in journal), strict=True)
    return Read(campaign, list(chapters)[::-1], sum(images for _html, images in journal))


def _check_kind(items: list[Raw]) -> None:
    is_object = items and bytes(items[0]).startswith(b"{")
    keys = decode(items[0], dict[str, Raw], "Stargazer") if is_object else {}
    if "Table" in keys:
        raise Refusal(_("These are Stargazer’s custom oracles. Upload them on the Oracles page."))
    if "character" not in keys:
        raise Refusal(_("The file is not a campaign exported from Forge or from Stargazer."))
