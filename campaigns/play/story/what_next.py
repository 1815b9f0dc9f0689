"""Under the log: the moves that fit the moment, and those that still call for something."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.characters.models import Character, HeldAsset, Stake
from campaigns.characters.sheet import Sheet
from campaigns.models import Campaign
from campaigns.moves.models import MoveMade, PinnedMove
from campaigns.refresh_path.screens import Widget
from campaigns.tracks.models import Track
from forge.rules.assets import HOLD
from forge.rules.characters import Meter
from forge.rules.suggestions import LOW, Moment, suggested
from forge.rules.tracks import full_boxes

WHAT_NEXT = Widget(
    "what-next",
    "play/what_next.html",
    {
        Character: (*Meter, "position", "impacts", "unprepared", "apart", "aboard_id"),
        Campaign: ("supply", "unprepared", "shared_supply"),
        **dict.fromkeys((Track, Stake, HeldAsset), ()),
    },
)
# Apart from that one, so that a miss need not read the tracks.
LESSON_READY = Widget("lesson-ready", "play/lesson_ready.html", {Character: ("failure_ticks",)})
WAITING = Widget("waiting", "play/waiting.html", {MoveMade: ("waiting",)})
PINNED_MOVES = Widget("pinned-moves", "moves/pinned.html", {PinnedMove: ()})

WAITING_SHOWN = 8
RECENT_SHOWN = 4
MOVES_THAT_ARE_RECENT = 30
POSITIONS: dict[str, Moment] = {
    Character.Position.IN_CONTROL: Moment.IN_CONTROL,
    Character.Position.BAD_SPOT: Moment.BAD_SPOT,
}
RUNNING_LOW = {
    Meter.HEALTH: Moment.HURT,
    Meter.SPIRIT: Moment.DISHEARTENED,
    Meter.SUPPLY: Moment.SHORT_OF_SUPPLY,
}


@dataclass(frozen=True)
class Waiting:
    """The latest, newest first. Older ones come up as those are dealt with."""

    moves: list[MoveMade]
    has_more: bool


def waiting(character: Character) -> Waiting:
    moves = list(character.moves.filter(waiting=True).order_by("-pk")[: WAITING_SHOWN + 1])
    return Waiting(moves[:WAITING_SHOWN], has_more=len(moves) > WAITING_SHOWN)


def suggestions(sheet: Sheet) -> list[tuple[str, str]]:
    """Each move's key and name."""
    boxes: dict[str, int] = {}
    for track in sheet.tracks:
        if not (track.bonded or track.located):
            boxes[track.kind] = max(boxes.get(track.kind, 0), full_boxes(track.ticks))
    keys = suggested(sheet.game.every_suggestion, set(_moments(sheet)), boxes)
    return _named(sheet.character, keys)


def pinned(character: Character) -> list[tuple[str, str]]:
    return _named(character, list(character.pinned_moves.values_list("key", flat=True)))


def recent(character: Character) -> list[tuple[str, str]]:
    made = character.moves.order_by("-pk").values_list("key", flat=True)[:MOVES_THAT_ARE_RECENT]
    return _named(character, list(dict.fromkeys(made)))[:RECENT_SHOWN]


def _named(character: Character, keys: list[str]) -> list[tuple[str, str]]:
    return list(character.campaign.shelf.move_names(keys).items()) if keys else []


def _moments(sheet: Sheet) -> Iterator[Moment]:
    character = sheet.character
    if character.position:
        yield POSITIONS[character.position]
    if any(track.located for track in sheet.tracks):
        yield Moment.OBJECTIVE_LOCATED
    for meter, moment in RUNNING_LOW.items():
        if character.meter(meter) <= LOW or character.impact_barring(meter):
            yield moment
    if (ship := sheet.ship_with_hold) and (sheet.in_the_hold <= LOW or ship.box_barring(HOLD)):
        yield Moment.SHORT_OF_SUPPLY
    for vehicle in sheet.vehicles:
        integrity = vehicle.meter
        if integrity and (integrity.value <= LOW or vehicle.box_barring(integrity.key)):
            yield Moment.VEHICLE_DAMAGED
