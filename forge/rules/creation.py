"""The steps of making a character. Tables are paths in the game's world, as a prompt's are."""

from dataclasses import dataclass

from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _


@dataclass(frozen=True)
class AssetSlot:
    # The form's field.
    field: str
    label: str
    kinds: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class _Step:
    key: str
    title: str
    hint: str
    # What "Ask the oracle" rolls. Several paths, with spaces between, make one phrase.
    tables: str = ""


@dataclass(frozen=True, kw_only=True)
class ChooseAssets(_Step):
    """The oracle suggests the assets that its answer links to, and otherwise any."""

    slots: tuple[AssetSlot, ...]
    # With these, the answer's own words have a field too, and are kept in the backstory.
    field: str = ""
    label: str = ""
    # The ids of assets that the story has to earn. A player may choose one, and the dice never do.
    earned: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class WriteNotes(_Step):
    """A paragraph of the sheet's backstory."""

    field: str
    label: str
    # Then it is asked only of whoever brings the crew its ship, and is kept under its label.
    of_the_ship: bool = False


@dataclass(frozen=True, kw_only=True)
class SwearBackgroundVow(_Step):
    # With several, the player chooses, and the oracles take the first.
    ranks: tuple[Rank, ...] = (Rank.EPIC,)


@dataclass(frozen=True, kw_only=True)
class NameShip(_Step):
    """The character gains `asset`, unless the crew already shares one of its `kind`."""

    asset: str
    kind: str
    label: str
    # The kind of subject under which the world keeps the notes that are `of_the_ship`.
    subject_kind: str = ""
    # Where the game has a `plain_ship`, the choice: None for `asset`, or a plain one's integrity.
    options: tuple[tuple[int | None, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class NameBonds(_Step):
    """A bond for each name that is written. Each has one of `tables` to itself."""

    labels: tuple[str, ...]

    @property
    def fields(self) -> dict[str, str]:
        return {f"bond_{n}": label for n, label in enumerate(self.labels, 1)}


Step = ChooseAssets | WriteNotes | SwearBackgroundVow | NameShip | NameBonds


@dataclass(frozen=True)
class Creation:
    """Stats and a name always follow the steps, and `Creation()` asks for nothing else."""

    steps: tuple[Step, ...] = ()
    name_tables: str = ""
    callsign_tables: str = ""
    # Quick start names the campaign too.
    campaign_name_tables: str = ""
    # Said when one asset is chosen twice.
    repeated_asset: str = _("Choose each asset only once.")
    # What the game calls a character's other name. With no word for it, they have none.
    callsign: str = _("Callsign")

    @property
    def slots(self) -> list[AssetSlot]:
        return [slot for s in self.steps if isinstance(s, ChooseAssets) for slot in s.slots]

    @property
    def ship(self) -> NameShip | None:
        return next((step for step in self.steps if isinstance(step, NameShip)), None)

    @property
    def bonds(self) -> NameBonds | None:
        return next((step for step in self.steps if isinstance(step, NameBonds)), None)

    @property
    def vow(self) -> SwearBackgroundVow | None:
        return next((step for step in self.steps if isinstance(step, SwearBackgroundVow)), None)
