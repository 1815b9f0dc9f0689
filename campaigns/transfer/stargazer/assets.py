from collections.abc import Iterator
from typing import Any

from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaigns.characters.controls import Control
from campaigns.characters.models import Character, HeldAsset
from campaigns.characters.own_assets.actions import write_asset
from campaigns.characters.own_assets.forms import ABILITIES, writable_kinds
from campaigns.transfer.stargazer import packs, schema
from campaigns.transfer.stargazer.prose import as_markdown, squashed, without_images
from campaigns.transfer.stargazer.report import Report
from campaigns.write_path.act import Act
from forge.library.markdown import plain
from forge.library.models import Asset
from forge.rules.characters import FULL_METER

LONGEST_VALUE = 100
HIGHEST_METER = 20


def give(
    act: Act, character: Character, cards: list[schema.Asset], troubles: list[str], report: Report
) -> None:
    """`troubles` are those that the sheet marks under "Current Vehicle"."""
    shelved = act.campaign.shelf.assets() if cards else []
    printed = {slugify(asset.name): asset for asset in shelved if not _own(asset)}
    held = []
    for card in cards:
        if card.title or any(item.text for item in card.items):
            if asset := None if card.id else printed.get(slugify(card.title)):
                _compare(card, asset, report)
            held.append(_hold(act, character, card, asset or _write(act, card, report), report))
    if troubles:
        _board(act, character, held, troubles, report)


def _own(asset: Asset) -> bool:
    return asset.key.startswith("asset:own/")


def _compare(card: schema.Asset, asset: Asset, report: Report) -> None:
    """Stargazer keeps a copy of the card, which may be from a draft of the rulebook."""
    ours = [asset.category, asset.requirement, *(one.text for one in asset.abilities.all())]
    theirs = [card.type, card.subtitle, *(item.text for item in card.items)]
    printed = squashed(" ".join(map(plain, ours)))
    if any(squashed(plain(as_markdown(text))) not in printed for text in theirs):
        report.left_out(_("wording that differs from the rulebook’s card"), asset.name)


def _write(act: Act, card: schema.Asset, report: Report) -> Asset:
    name = report.fit(card.title, 100, otherwise=_("Unnamed"))
    report.note(packs.why_own(card) % name)
    kind = slugify(card.type).replace("-", "_")
    if kind not in writable_kinds(act.campaign.game):
        kind = "path"
        if card.type:
            sentence = _("Forge has no “%(kind)s” assets, so “%(name)s” is a path.")
            report.note(sentence % {"kind": card.type[:100], "name": name})
    written = [without_images(text) for text in (card.subtitle, *(i.text for i in card.items))]
    if any(images for _text, images in written):
        report.left_out(_("pictures on assets"), name)
    requirement, *abilities = (as_markdown(text) for text, _images in written)
    texts = [text or "–" for text in abilities]
    if len(texts) > len(ABILITIES):
        report.note(_("A card has three abilities, so the last of “%s” are joined.") % name)
        texts[len(ABILITIES) - 1 :] = ["\n\n".join(texts[len(ABILITIES) - 1 :])]
    highest = card.track.max or (card.track.value and max(card.track.value, FULL_METER)) or 0
    face = {
        "name": name,
        "kind": kind,
        "requirement": requirement,
        "meter": _("track") if highest else "",
        "highest": min(highest, HIGHEST_METER) or FULL_METER,
        "mechanical": False,
        "count_as_impact": False,
    }
    return write_asset(act, {**face, **dict(zip(ABILITIES, texts, strict=False))})


def _hold(
    act: Act, character: Character, card: schema.Asset, asset: Asset, report: Report
) -> HeldAsset:
    last = asset.abilities.count() - 1
    ticked = [n for n, item in enumerate(card.items) if item.marked]
    marked = [n for n in ticked if n <= last]
    if marked != ticked:
        report.left_out(_("marks on abilities past a card’s last"), asset.name)
    shared = act.campaign.game.asset_kind(asset.kind).for_the_crew
    held = HeldAsset(
        campaign=act.campaign, character=character, asset=asset, shared=shared, marked=marked
    )
    held.values = dict(_marks(held, card, report))
    lost = []
    for prefix, given in [
        ("", card.input),
        *((f"{n}-", i.input) for n, i in enumerate(card.items)),
    ]:
        if given and given.text:
            values = dict(_written(held, prefix, given.text))
            held.values |= values
            if not values:
                lost.append(f"{asset.name}, {given.label}: {given.text}")
        elif given and given.label and _own(asset):
            report.left_out(_("empty lines on your own assets"), f"{asset.name}: {given.label}")
    if lost:
        act.change(character, notes="\n\n".join(filter(None, [character.notes, *lost])))
        report.note(_("What didn’t fit on the card “%s” is in the character’s notes.") % asset.name)
    return act.create(held)


def _marks(held: HeldAsset, card: schema.Asset, report: Report) -> Iterator[tuple[str, Any]]:
    name, track = held.asset.name, card.track
    meter = next((control for control in held.controls if control.is_number), None)
    low, high = (meter.low, meter.high) if meter else (0, 0)
    if meter and track.value is not None:
        yield meter.key, max(low, min(high, track.value))
    if not (track.min == low and track.max in (0, high) and low <= (track.value or low) <= high):
        words = {"name": name, "value": track.value or 0, "min": track.min, "max": track.max}
        which = _("%(name)s: %(value)d, on a track of %(min)d to %(max)d") % words
        report.left_out(_("assets’ tracks, where they differ from the card’s in Forge"), which)
    for trouble in ("battered", "cursed"):
        if getattr(card, trouble) and held.control(trouble):
            yield trouble, True
        elif getattr(card, trouble):
            report.left_out(_("marks that a card has no box for"), f"{name}: {trouble}")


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
