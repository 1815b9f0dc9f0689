"""The impacts and special tracks that a campaign's packs add to those of its game."""

from dataclasses import dataclass

from campaigns.characters.models import Character
from campaigns.models import Campaign
from forge.rules.legacies import Legacy


@dataclass(frozen=True)
class SpecialTrack:
    key: str
    name: str
    ticks: int


def impacts(campaign: Campaign) -> list[str]:
    """A pack may print one of the game's again."""
    known = campaign.game.impacts.values()
    return [name for name in campaign.shelf.rules.impacts if name.lower() not in known]


def special_tracks(character: Character) -> list[SpecialTrack]:
    """Their ticks are kept while the pack is off."""
    campaign = character.campaign
    return [
        SpecialTrack(key, name, character.special_tracks.get(key, 0))
        for key, name in campaign.shelf.rules.special_tracks.items()
        if key.removesuffix("_legacy") not in campaign.game.experience.legacies
        if not (key == Legacy.BONDS and campaign.game.named_bonds)
    ]


def special_track(character: Character, key: str) -> SpecialTrack | None:
    return next((track for track in special_tracks(character) if track.key == key), None)
