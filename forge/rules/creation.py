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


@dataclass(frozen=True, kw_only=True)
class WriteNotes(_Step):
    """A paragraph of the sheet's backstory."""

    field: str
    label: str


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


Step = ChooseAssets | WriteNotes | SwearBackgroundVow | NameShip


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

    @property
    def slots(self) -> list[AssetSlot]:
        return [slot for s in self.steps if isinstance(s, ChooseAssets) for slot in s.slots]

    @property
    def ship(self) -> NameShip | None:
        return next((step for step in self.steps if isinstance(step, NameShip)), None)

    @property
    def vow(self) -> SwearBackgroundVow | None:
        return next((step for step in self.steps if isinstance(step, SwearBackgroundVow)), None)
