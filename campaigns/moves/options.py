"""The values that a character can roll: on their sheet, and for a given move."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.crew import everyone
from campaigns.characters.from_packs import special_track
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.sheet import Sheet
from campaigns.characters.words import name_of
from campaigns.tracks.models import Track
from forge.library import ids
from forge.library.models import Move
from forge.rules import legacies
from forge.rules.assets import HOLD
from forge.rules.characters import Meter, Stat
from forge.rules.conditions import OnCard, OnShip, Value
from forge.rules.legacies import Legacy
from forge.rules.moves.offers import UNLISTED, Rolls

Condition = Mapping[str, Any]

BASICS = (*map(str, Stat), *map(str, Meter))


@dataclass(frozen=True)
class RollOption:
    key: str
    label: str
    # A function is called only if this is rolled, so that a roll doesn't depend on the others.
    source: int | Callable[[], int]
    progress: bool = False
    note: str = ""
    approach: int = UNLISTED
    track: Track | None = None
    asset: HeldAsset | None = None
    former: Character | None = None
    # For the higher or the lower of several, the key of the one that it is.
    among: str = ""

    @property
    def rolled(self) -> str:
        """What is rolled, such as "iron", whichever approach or ability rolls it."""
        return self.among or self.key.rpartition(":")[2]

    @property
    def value(self) -> int:
        """A stat's value, or for a progress roll, the track's ticks."""
        return self.source() if callable(self.source) else self.source


def basic_options(sheet: Sheet) -> list[RollOption]:
    return [_basic(sheet.character, key) for key in BASICS]


def sheet_options(sheet: Sheet) -> Iterator[RollOption]:
    """Everything that can be rolled with no move. It is lazy, so a stat costs no query."""
    yield from basic_options(sheet)
    for held in sheet.assets:
        for control in held.controls:
            if control.rollable and control.is_number:
                yield from _control(held, control.key)
    for track in sheet.tracks:
        yield _progress(track)
        if track.kind == Track.Kind.CONNECTION:
            yield _rank(track)


def move_options(sheet: Sheet, move: Move) -> list[RollOption]:
    if move.roll_type == Move.RollType.PROGRESS:
        kind = sheet.game.track_kind(move.track_category)
        return [
            _progress(track) for track in sheet.tracks if track.kind == kind and not track.bonded
        ]
    rolls = sheet.character.campaign.rules_of(move.key).rolls
    if rolls is Rolls.RANK_OF_A_BOND:
        return [_rank(track) for track in sheet.tracks if track.bonded]
    holders = (
        (held for held in sheet.assets if held.asset_id == move.asset_id) if move.asset_id else ()
    )
    owner = next(iter(holders), None)
    options = [
        replace(option, key=f"{n}:{option.key}", approach=n, asset=owner or option.asset)
        for n, condition in enumerate(move.conditions)
        for option in from_condition(sheet, condition, owner)
    ]
    if rolls is Rolls.FORMER_LEGACIES:
        return _former_legacies(sheet.character) or options
    return options


def option_for(sheet: Sheet, held: HeldAsset, values: Iterable[Value]) -> RollOption | None:
    """The highest of the values that a declared ability rolls."""
    options: list[RollOption] = []
    for value in values:
        if isinstance(value, Stat | Meter):
            options.append(_basic(sheet.character, value.value))
        elif isinstance(value, int):
            options.append(RollOption(f"fixed{value}", held.asset.name, value))
        elif isinstance(value, OnShip) and (ship := sheet.ship_for(held, value.key)):
            options += _control(ship, value.key)
        elif isinstance(value, OnCard) and (control := held.control(value.key)):
            options += (
                [_basic(sheet.character, control.stat)]
                if control.stat
                else _control(held, value.key)
            )
    return max(options, key=lambda option: option.value, default=None)


def from_condition(sheet: Sheet, condition: Condition, owner: HeldAsset | None) -> list[RollOption]:
    """`owner` is the asset that the condition is printed on, if it is on one."""
    note = condition.get("text") or ""
    options = [
        replace(option, note=note)
        for printed in condition.get("roll_options") or ()
        for option in _resolve(sheet, printed, owner)
    ]
    method = condition.get("method")
    if method not in ("highest", "lowest") or not options:
        return options + [replace(one, note=note) for one in _hold_beside(sheet, options)]
    best = (max if method == "highest" else min)(options, key=lambda option: option.value)
    words = _("the higher of %s") if method == "highest" else _("the lower of %s")
    among = words % ", ".join(f"{option.label} {option.value}" for option in options)
    return [
        replace(
            best,
            key=method,
            among=best.key,
            note=f"{note} ({among})" if note else among.capitalize(),
        )
    ]


def _hold_beside(sheet: Sheet, options: list[RollOption]) -> Iterator[RollOption]:
    """Whatever is rolled with supply may be rolled with the hold."""
    keys = [option.key for option in options]
    if Meter.SUPPLY in keys and (ship := sheet.ship_with_hold):
        yield from (hold for hold in _control(ship, HOLD) if hold.key not in keys)


def _resolve(sheet: Sheet, printed: Condition, owner: HeldAsset | None) -> Iterator[RollOption]:
    match printed.get("using"):
        case "stat" | "condition_meter" as using:
            if printed.get(using) in BASICS:
                yield _basic(sheet.character, printed[using])
        case "asset_control" if printed.get("control") == HOLD and sheet.ship_with_hold:
            # Whichever ships the pack names: the crew's may be a card of the campaign's own.
            yield from _control(sheet.ship_with_hold, HOLD)
        case "asset_control":
            for held in _assets_named(sheet, printed.get("assets"), owner):
                yield from _control(held, printed.get("control", ""))
        case "attached_asset_control":
            # A module is fitted to the command vehicle.
            if sheet.ship:
                yield from _control(sheet.ship, printed.get("control", ""))
        case "asset_option":
            for held in _assets_named(sheet, printed.get("assets"), owner):
                control = held.control(printed.get("option", ""))
                if control and control.value in control.choices:
                    yield from _resolve(sheet, control.choices[control.value], held)
        case "custom":
            yield RollOption(f"fixed{printed['value']}", printed["label"], printed["value"])
        case str(track) if track.removesuffix("_legacy") in sheet.game.experience.legacies:
            yield _legacy(sheet.character, Legacy(track.removesuffix("_legacy")))
        case "bonds_track" if sheet.game.named_bonds:
            yield RollOption("bonds", name_of(Legacy.BONDS), sheet.bond_ticks, progress=True)
        case str(key) if special := special_track(sheet.character, key):
            yield RollOption(f"special-{key}", special.name, special.ticks, progress=True)


def _assets_named(
    sheet: Sheet, patterns: Iterable[str] | None, owner: HeldAsset | None
) -> list[HeldAsset]:
    if patterns is None:
        return [owner] if owner else sheet.assets
    # By kind as well as by id, for a campaign's own assets.
    return [
        held
        for held in sheet.assets
        if ids.matches(held.asset.key, patterns)
        or ids.matches(f"asset:own/{held.kind.rolls_as or held.kind.key}/own", patterns)
    ]


def _basic(character: Character, key: str) -> RollOption:
    if key in tuple(Meter):
        return RollOption(key, name_of(key), lambda: character.meter(Meter(key)))
    return RollOption(key, name_of(key), lambda: getattr(character, key))


def _control(held: HeldAsset, key: str) -> Iterator[RollOption]:
    control = held.control(key)
    if control and control.is_number:
        label = f"{held.values.get('name') or held.asset.name} {control.label}"
        yield RollOption(f"asset{held.pk}-{key}", label, lambda: control.value, asset=held)


def _progress(track: Track) -> RollOption:
    return RollOption(
        f"track{track.pk}", track.name, lambda: track.ticks, progress=True, track=track
    )


def _rank(track: Track) -> RollOption:
    return RollOption(
        f"rank{track.pk}", _("rank of %s") % track.name, lambda: track.rank, track=track
    )


def _legacy(character: Character, legacy: Legacy) -> RollOption:
    ticks = legacies.ticks_rolled(character.legacy(legacy))
    return RollOption(legacy.value, _("%s legacy") % name_of(legacy), ticks, progress=True)


def _former_legacies(character: Character) -> list[RollOption]:
    options = []
    for former in everyone(character.campaign):
        if former.retired and former.player_id in (character.player_id, None):
            for legacy in character.campaign.game.experience.legacies:
                option = _legacy(former, legacy)
                key, label = f"{former.pk}:{legacy}", f"{former.name}: {option.label}"
                options.append(replace(option, key=key, label=label, former=former))
    return options
