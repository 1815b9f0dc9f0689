from collections.abc import Iterator
from typing import Any

from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaigns.characters.controls import Control
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.own_assets.actions import write_asset
from campaigns.characters.own_assets.forms import ABILITIES, writable_kinds
from campaigns.transfer.stargazer import schema
from campaigns.transfer.stargazer.prose import as_markdown
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act
from forge.library.models import Asset
from forge.rules.characters import FULL_METER

LONGEST_VALUE = 100
HIGHEST_METER = 20


def give(
    act: Act, character: Character, cards: list[schema.Asset], troubles: list[str], report: Report
) -> None:
    """`troubles` are those that the sheet marks under "Current Vehicle"."""
    printed = {
        slugify(asset.name): asset for asset in act.campaign.shelf.assets() if not _own(asset)
    }
    held = []
    for card in cards:
        if card.title or any(item.text for item in card.items):
            asset = None if card.id else printed.get(slugify(card.title or ""))
            held.append(_hold(act, character, card, asset or _write(act, card, report), report))
    if troubles:
        _board(act, character, held, troubles, report)


def _own(asset: Asset) -> bool:
    return asset.key.startswith("asset:own/")


def _write(act: Act, card: schema.Asset, report: Report) -> Asset:
    name = report.fit(card.title, 100, otherwise=_("Unnamed"))
    report.note(_("“%s” isn’t a rulebook asset, so it is one of the campaign’s own.") % name)
    kind = slugify(card.type or "").replace("-", "_")
    texts = [as_markdown(item.text or "") or "–" for item in card.items]
    if len(texts) > len(ABILITIES):
        report.note(_("A card has three abilities, so the last of “%s” are joined.") % name)
        texts[len(ABILITIES) - 1 :] = ["\n\n".join(texts[len(ABILITIES) - 1 :])]
    highest = card.track.max if card.track else 0
    face = {
        "name": name,
        "kind": kind if kind in writable_kinds(act.campaign.game) else "path",
        "requirement": as_markdown(card.subtitle or ""),
        "meter": _("track") if highest else "",
        "highest": min(highest, HIGHEST_METER) or FULL_METER,
        "mechanical": False,
        "count_as_impact": False,
    }
    return write_asset(act, {**face, **dict(zip(ABILITIES, texts, strict=False))})


def _hold(
    act: Act, character: Character, card: schema.Asset, asset: Asset, report: Report
) -> HeldAsset:
    marked = [n for n, item in enumerate(card.items[: asset.abilities.count()]) if item.marked]
    shared = act.campaign.game.asset_kind(asset.kind).for_the_crew
    held = HeldAsset(
        campaign=act.campaign, character=character, asset=asset, shared=shared, marked=marked
    )
    held.values = dict(_marks(held, card))
    lost = []
    for prefix, given in [
        ("", card.input),
        *((f"{n}-", i.input) for n, i in enumerate(card.items)),
    ]:
        if given and given.text:
            values = dict(_written(held, prefix, given.text))
            held.values |= values
            if not values:
                lost.append(f"{asset.name}, {given.label or ''}: {given.text}")
    if lost:
        act.change(character, notes="\n\n".join(filter(None, [character.notes, *lost])))
        report.note(_("What didn’t fit on the card “%s” is in the character’s notes.") % asset.name)
    return act.create(held)


def _marks(held: HeldAsset, card: schema.Asset) -> Iterator[tuple[str, Any]]:
    meter = next((control for control in held.controls if control.is_number), None)
    if meter and card.track:
        yield meter.key, max(meter.low, min(meter.high, card.track.value))
    for trouble in ("battered", "cursed"):
        if getattr(card, trouble) and held.control(trouble):
            yield trouble, True


def _written(held: HeldAsset, prefix: str, text: str) -> Iterator[tuple[str, str]]:
    """Stargazer has one line for them all, as in "Name/Expertise". Gives all of it, or none."""
    own = [c for c in held.controls if c.is_written and c.key[0].isdigit() == bool(prefix)]
    lines = [control for control in own if control.key.startswith(prefix)]
    parts = [part.strip() for part in text.split("/", len(lines) - 1)]
    values = [(c.key, _value(c, part)) for c, part in zip(lines, parts, strict=False) if part]
    if all(value for _key, value in values):
        yield from values


def _value(control: Control, text: str) -> str:
    if control.choices:
        return next((key for key in control.choices if key == text.lower()), "")
    return text if len(text) <= LONGEST_VALUE else ""


def _board(
    act: Act, character: Character, held: list[HeldAsset], troubles: list[str], report: Report
) -> None:
    """In Forge a vehicle's troubles are on its card, and count for whoever is aboard."""
    vehicles = [one for one in held if all(map(one.control, troubles))]
    if not vehicles:
        words = {"name": character.name, "troubles": ", ".join(troubles)}
        report.note(_("%(name)s has no vehicle to be %(troubles)s, so it is an impact.") % words)
        act.change(character, impacts=[*character.impacts, *troubles])
        return
    vehicle = max(vehicles, key=lambda one: sum(key in one.values for key in troubles))
    act.change(vehicle, values=vehicle.values | dict.fromkeys(troubles, True))
    act.change(character, aboard=vehicle)
