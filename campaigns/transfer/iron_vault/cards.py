"""An asset that no installed pack has: one written as a note, or one known only from a sheet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from campaigns.characters.own_assets.actions import write_asset
from campaigns.characters.own_assets.forms import ABILITIES, LONGEST_ABILITY, writable_kinds
from campaigns.transfer.iron_vault.notes import Note, as_number, as_words, slug
from campaigns.write_path.act import Act
from forge.library import ids
from forge.library.models import Asset
from forge.rules.characters import FULL_METER

HIGHEST_METER = 20
LONGEST_REQUIREMENT = 500
MOST_FIELDS = 20

_TITLE = re.compile(r"# +([^()]*)(?:\((.*)\))?\s*")
_ABILITY = re.compile(r"[*+-] +\[([ xX])\](.*)")
_FIELD = re.compile(r"[*+-] +([^()]+)\((\w+)(.*)\)\s*")
_PARTS = {"abilities", "controls", "options"}


@dataclass
class Card:
    name: str
    kind: str
    requirement: str = ""
    abilities: list[str] = field(default_factory=list)
    # By key, as Datasworn has them.
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Whether its note says more than a card has room for.
    has_more: bool = False


def from_note(note: Note, text: str) -> Card:
    card = Card(note.text("name"), note.text("category"))
    requirement: list[str] = []
    is_in_ability = False
    for line in filter(str.strip, text.split("\n")):
        if not (requirement or card.abilities) and (title := _TITLE.fullmatch(line)):
            card.name, card.kind = card.name or title[1].strip(), card.kind or title[2] or ""
        elif ability := _ABILITY.fullmatch(line):
            card.abilities.append(ability[2].strip() or "–")
            is_in_ability = True
        elif line.startswith("#") and slug(line) in _PARTS:
            is_in_ability = False
        elif is_in_ability and not line.startswith("#"):
            card.abilities[-1] += f"\n{line.strip()}"
        elif one := _FIELD.fullmatch(line):
            limits = dict(re.findall(r"(\w++): *(\w+)", one[3]))
            card.fields[slug(one[1])] = _field(one[1], one[2], as_number(limits.get("max")))
        elif card.abilities:
            card.has_more = True
        else:
            requirement.append(line)
    card.name, card.requirement = card.name or note.title, "\n".join(requirement)
    last = len(ABILITIES) - 1
    if card.abilities[last + 1 :]:
        card.abilities[last:], card.has_more = ["\n\n".join(card.abilities[last:])], True
    card.has_more |= len(card.requirement) > LONGEST_REQUIREMENT or len(card.fields) > MOST_FIELDS
    card.has_more |= any(len(one) > LONGEST_ABILITY for one in card.abilities)
    return card


def from_sheet(key: str, abilities: int, values: Mapping[str, Any]) -> Card:
    """A sheet has no more of it than its id and what is marked."""
    *_pack, kind, name = ["", *key.partition(":")[2].split("/")]
    card = Card(ids.last_words(name.removesuffix("_md")), kind)
    words = _("Ability %d. Its words weren’t in the vault: edit this card to add them.")
    card.abilities = [words % (n + 1) for n in range(min(abilities, len(ABILITIES)))]
    for path, value in values.items():
        label = path.rpartition("/")[2]
        if isinstance(value, bool):
            card.fields[slug(label)] = _field(label, "checkbox")
        elif isinstance(value, int):
            card.fields[slug(label)] = _field(label, "condition_meter", max(value, FULL_METER))
        else:
            card.fields[slug(label)] = _field(label, "text")
    return card


def write(act: Act, card: Card) -> Asset:
    game = act.campaign.game
    kinds = writable_kinds(game)
    kind = game.asset_kind(slug(card.kind) if slug(card.kind) in kinds else "path")
    fields = dict(list(card.fields.items())[:MOST_FIELDS])
    meters = [key for key, one in fields.items() if one["field_type"] == "condition_meter"]
    meter = fields.pop(kind.meter or next(iter(meters), ""), {})
    face = {
        "name": " ".join(card.name.split())[:100] or _("Unnamed"),
        "kind": kind.key,
        "requirement": card.requirement[:LONGEST_REQUIREMENT],
        "meter": meter.get("label", ""),
        "highest": meter.get("max", FULL_METER),
        "mechanical": False,
        "count_as_impact": False,
    }
    texts = [text[:LONGEST_ABILITY] for text in card.abilities] or ["–"]
    asset = write_asset(act, face | dict(zip(ABILITIES, texts, strict=False)))
    built_in = {key for one in asset.controls.values() for key in one.get("controls", ())}
    # As options, since editing the card writes its controls afresh.
    more = {key: one for key, one in fields.items() if key and key not in built_in}
    act.change(asset, options=asset.options | more)
    return asset


def _field(label: str, kind: str, highest: int | None = None) -> dict[str, Any]:
    label = as_words(label).replace("_", " ").lower()[:30]
    if kind in ("condition_meter", "clock", "counter"):
        most = max(1, min(HIGHEST_METER, highest or FULL_METER))
        is_meter = kind == "condition_meter"
        limits = {"min": 0, "max": most if highest or kind != "counter" else None}
        start = {"value": most if is_meter else 0, "rollable": is_meter}
        return {"field_type": kind, "label": label, **limits, **start}
    if kind in ("checkbox", "card_flip"):
        return {"field_type": "checkbox", "label": label, "value": False}
    return {"field_type": "text", "label": label, "value": None}
