"""Writing the crew's meters on an asset's card, and putting them back. Spirit is left alone."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from campaigns.characters.actions.meters import moved
from campaigns.characters.crew import everyone
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.words import name_of
from campaigns.write_path.act import Act
from forge.rules.characters import Meter

NOTED = "noted"
METERS = (Meter.HEALTH, Meter.SUPPLY)


def note_meters(act: Act, card: HeldAsset, assets: Iterable[HeldAsset]) -> None:
    noted = {key: character.meter(meter) for key, character, meter in _of_characters(act)}
    noted |= {key: held.meter.value for key, held in _of_assets(act, assets) if held.meter}
    act.change(card, values={**card.values, NOTED: noted})
    act.tell(_("Noted the crew’s meters."))


def restore_meters(act: Act, card: HeldAsset, assets: Iterable[HeldAsset]) -> None:
    """It is as if nothing had happened, so no impact bars it."""
    noted = card.values[NOTED]
    for key, character, meter in _of_characters(act):
        if noted.get(key, now := character.meter(meter)) != now:
            act.change(character.holder_of(meter), **{meter.value: noted[key]})
            act.tell(moved(name_of(meter), now, noted[key]), about=character)
    for key, held in _of_assets(act, assets):
        if (control := held.meter) and noted.get(key, control.value) != control.value:
            act.change(held, values={**held.values, control.key: noted[key]})
            act.tell(moved(f"{held.title} {control.label}", control.value, noted[key]))


def _of_characters(act: Act) -> Iterator[tuple[str, Character, Meter]]:
    """By their order of joining, which an export keeps, as it doesn't their ids."""
    for place, character in enumerate(everyone(act.campaign)):
        for meter in () if character.retired else METERS:
            yield f"{place}:{meter}", character, meter


def _of_assets(act: Act, assets: Iterable[HeldAsset]) -> Iterator[tuple[str, HeldAsset]]:
    places = {character.pk: place for place, character in enumerate(everyone(act.campaign))}
    return ((f"{places[held.character_id]}:{held.asset.key}", held) for held in assets)
