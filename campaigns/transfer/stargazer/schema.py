"""Stargazer's export. It has no version, and much may be absent: see `fields`."""

from collections.abc import Iterator, Sized
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, field

from campaigns.characters.actions.lives import MOST_CHARACTERS
from forge.rules.characters import FULL_METER, HIGHEST_STAT
from forge.rules.momentum import MINIMUM, START
from forge.rules.tracks import BOXES, TICKS_PER_BOX

T = TypeVar("T")

LONGEST_NOTE = 50_000
MOST_THINGS = 5_000

Few = Annotated[list[T], Meta(max_length=100)]
Words = Annotated[str, Meta(max_length=LONGEST_NOTE)]
Box = Annotated[int, Meta(ge=0, le=TICKS_PER_BOX)]
Count = Annotated[int, Meta(ge=0, le=100)]
Number = Annotated[int, Meta(ge=-100, le=100)]
Stat = Annotated[int, Meta(ge=0, le=HIGHEST_STAT)] | None
# A planet, a faction and so on: mostly a line of text for each oracle.
Card = dict[str, Any]


class Track(Struct):
    name: Words = ""
    difficulty: Annotated[int, Meta(ge=1, le=5)] = 1
    boxes: Annotated[list[Box], Meta(max_length=BOXES)] = []
    notes: Words = ""
    complete: bool = False
    # Their ids.
    clocks: Few[Words] = []

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.notes or any(self.boxes))


class Clock(Struct):
    id: Words = ""
    name: Words = ""
    segments: Count | None = None
    filled: Count = 0
    advance: Words = ""
    # The die that it last showed, and whether the journal has been told that it is full.
    roll: Any = None
    complete: Any = None


class Stats(Struct):
    edge: Stat = None
    heart: Stat = None
    iron: Stat = None
    shadow: Stat = None
    wits: Stat = None


class Meter(Struct):
    value: Annotated[int, Meta(ge=0, le=FULL_METER)] = FULL_METER
    min: Number = 0
    max: Number = FULL_METER


class Momentum(Struct):
    value: Number = START
    min: Number = MINIMUM
    max: Number | None = None
    reset: Number | None = None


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


class Legacies(Struct):
    quests: Legacy = field(default_factory=Legacy)
    bonds: Legacy = field(default_factory=Legacy)
    discoveries: Legacy = field(default_factory=Legacy)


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
    value: Number | None = None
    min: Number = 0
    max: Count = 0


class Asset(Struct):
    # Only one that the player wrote has an id.
    id: Words = ""
    icon: Any = None
    title: Words = ""
    subtitle: Words = ""
    type: Words = ""
    input: Input | None = None
    items: Few[Ability] = []
    track: AssetMeter = field(default_factory=AssetMeter)
    battered: bool = False
    cursed: bool = False


class Character(Struct):
    stats: Stats = field(default_factory=Stats)
    name: Words = ""
    pronouns: Words = ""
    callsign: Words = ""
    characteristics: Words = ""
    gear: Words = ""
    location: Words = ""
    tracks: Meters = field(default_factory=Meters)
    legacies: Legacies = field(default_factory=Legacies)
    impacts: dict[str, Few[Impact]] = {}
    vows: list[Track] = []
    clocks: list[Clock] = []
    assets: Few[Asset] = []


class JournalEntry(Struct):
    title: Words = ""
    content: str = ""
    pinned: bool = False


class CardHead(Struct, rename="camel"):
    """What a card has besides its lines of text."""

    id: Any = None
    name: Words = ""
    notes: Words = ""
    image: str = ""
    colour: Any = None
    faction_id: Words = ""
    track: Track = field(default_factory=Track)
    # Older saves don't say, since every person had a connection's track.
    connection: bool | None = None
    bond: bool = False

    @property
    def is_blank(self) -> bool:
        written = self.name or self.notes or self.image or self.connection or self.bond
        return not written and self.track.is_blank


class Cell(Struct):
    id: Any = None
    stat: Words = ""
    name: Words = ""
    notes: Words = ""
    factions: Few[Words] = []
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

    def is_location(self, key: str) -> bool:
        """A hex is named for its key until the player names it."""
        is_named = self.name not in ("", key)
        return bool(self.stat == "location" or is_named or self.notes or any(self.cards))


class Sector(Struct):
    name: Words = ""
    region: Words = ""
    control: Words = ""
    notes: Words = ""
    cells: dict[str, Cell] = {}


class Campaign(Struct, rename="camel"):
    # One up to Stargazer 1, and a list in its second version.
    character: Character | Annotated[list[Character], Meta(max_length=MOST_CHARACTERS)] = []
    id: Any = None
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
        cells = [each for sector in self.sectors for each in sector.cells.items()]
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
        mapped = sum(cell.is_location(key) + len(list(cell.cards)) for key, cell in cells)
        return sum(map(len, sheets + own)) + len(self.truths) + mapped
