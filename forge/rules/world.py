"""What a game's setting is made of. Keys are stored, and words are translated when shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forge.rules.prompts import Prompt
from forge.rules.words import gettext_noop as _

PIN = "M0 11C-15-5-6-11 0-11S15-5 0 11Z"


@dataclass(frozen=True)
class Region:
    key: str
    name: str
    # How many a starting map has here. Passages are at most as many as settlements.
    settlements: int = 1
    passages: int = 0


@dataclass(frozen=True)
class BranchChoice:
    """A prompt that the player may answer before the rest is rolled, such as a planet's class."""

    prompt: str
    # The form's field.
    field: str
    label: str
    # The words for each branch.
    options: Mapping[str, str]


@dataclass(frozen=True)
class Within:
    """The kind of place that holds a starting settlement, and is generated with it."""

    kind: str
    # Not when that prompt took that branch.
    unless: tuple[str, str] | None = None


@dataclass(frozen=True)
class SubjectKind:
    """A kind of person or place. With no prompt for its name, the name must be typed."""

    key: str
    name: str
    prompts: tuple[Prompt, ...] = ()
    # Makes a rolled word into a name, where the book has no names for the kind.
    name_pattern: str = "%s"
    choice: BranchChoice | None = None
    # An SVG path about 24 across, centred on 0,0. With none, it can't be put on a map.
    symbol: str = PIN
    within: Within | None = None
    can_be_connection: bool = False
    # Whether it can become a site to delve, with the theme that its `theme` prompt gave.
    can_be_site: bool = False
    # For an optional kind, the id of the collection of oracles that a campaign must have on.
    oracles: str = ""

    @property
    def can_be_mapped(self) -> bool:
        return bool(self.symbol)

    @property
    def prompt_keys(self) -> list[str]:
        return list(dict.fromkeys(prompt.key for prompt in self.prompts))

    def prompt(self, key: str, branches: Mapping[str, str]) -> Prompt | None:
        """The prompt with this key, if it is one to ask given the branches taken so far."""
        for prompt in self.prompts:
            if prompt.key == key and (
                not prompt.only or branches.get(prompt.only[0]) == prompt.only[1]
            ):
                return prompt
        return None


@dataclass(frozen=True)
class Maps:
    # What the game calls one map, and a charted way across it.
    sector: str = _("map")
    sectors: str = _("maps")
    passage: str = _("route")
    passages: str = _("routes")
    # The oracle for a map's `name`, `trouble` and `incident`. Several paths make one phrase.
    tables: Mapping[str, str] = field(default_factory=dict)
    # The kind that a starting map is settled with. With none, every map begins empty.
    settlement: str = ""
    # The deeper prompts that are asked of each starting settlement, and then of the crew's.
    settlement_prompts: tuple[str, ...] = ()
    home_prompts: tuple[str, ...] = ()
    # What it calls the drawing itself, and what the table for `trouble` gives.
    map: str = _("map")
    maps: str = _("maps")
    trouble: str = _("trouble")


@dataclass(frozen=True)
class World:
    """`World()` has no people, places or maps."""

    # As in "what your world is like".
    name: str = _("world")
    # The pack that a table's path lies in. For another pack's table, write its whole id.
    pack: str = ""
    kinds: tuple[SubjectKind, ...] = ()
    # The label for each prompt's key.
    labels: Mapping[str, str] = field(default_factory=dict)
    # The paths of answers that only point at another oracle, and the table that is then rolled.
    followed: Mapping[str, str] = field(default_factory=dict)
    regions: tuple[Region, ...] = ()
    maps: Maps = field(default_factory=Maps)
    # That of a game whose campaigns can become this one's. What they made in it still opens.
    former: "World | None" = None
    # More kinds, from a pack that a campaign may switch on. What it made outlasts the pack.
    optional: "World | None" = None
    # What the game calls its ready-made foes, and the button that starts a fight with one.
    encounters: str = _("Encounters")
    start_a_fight: str = _("Make a fight objective")

    @property
    def has_maps(self) -> bool:
        """Every map lies in a region."""
        return bool(self.regions)

    @property
    def stored_kinds(self) -> tuple[SubjectKind, ...]:
        """Its own, and those that only the optional or the former world has."""
        kinds = {kind.key: kind for kind in self.kinds}
        for other in self._others:
            kinds |= {kind.key: kind for kind in other.stored_kinds if kind.key not in kinds}
        return tuple(kinds.values())

    @property
    def _others(self) -> list["World"]:
        return [other for other in (self.optional, self.former) if other]

    @property
    def stored_regions(self) -> tuple[Region, ...]:
        return (*(self.former.stored_regions if self.former else ()), *self.regions)

    def stored_details(self, kind: str) -> set[str]:
        """The keys that a subject's details may have. Both worlds may have asked about it."""
        own = {key for each in self.kinds if each.key == kind for key in each.prompt_keys}
        return own.union(*(other.stored_details(kind) for other in self._others))

    def former_branches(self, kind: str) -> set[tuple[str, str]]:
        """The prompts' keys and branches that only the former world has tables for."""

        def branches(world: World) -> set[tuple[str, str]]:
            prompts = (p for each in world.kinds if each.key == kind for p in each.prompts)
            return {(prompt.key, branch) for prompt in prompts for branch in prompt.branches}

        return branches(self.former) - branches(self) if self.former else set()

    def that_generates(self, kind: str) -> "World":
        if self.optional and any(each.key == kind for each in self.optional.kinds):
            return self.optional
        if self.former and all(own.key != kind for own in self.kinds):
            return self.former.that_generates(kind)
        return self

    def region_to_roll_in(self, key: str) -> Region:
        """Its tables know nothing of another world's region, so its first stands in."""
        return next((own for own in self.regions if own.key == key), None) or self.region()

    def label(self, key: str) -> str:
        if self.optional and key not in self.labels and key in self.optional.labels:
            return self.optional.labels[key]
        return (
            self.former.label(key) if self.former and key not in self.labels else self.labels[key]
        )

    def kind(self, key: str) -> SubjectKind:
        return {kind.key: kind for kind in self.stored_kinds}[key]

    def region(self, key: str = "") -> Region:
        """With no key, the first, or a nameless one in a world that has none."""
        if not key:
            return next(iter(self.regions), Region("", ""))
        return {region.key: region for region in self.stored_regions}[key]

    def table(self, path: str) -> str:
        return path if ":" in path else f"oracle_rollable:{self.pack}/{path}"
