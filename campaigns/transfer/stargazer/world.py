import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec
from django.utils.text import capfirst, slugify
from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.tracks.models import Track
from campaigns.transfer.document import mistake
from campaigns.transfer.drafts import Draft
from campaigns.transfer.stargazer import schema, tracks
from campaigns.transfer.stargazer.report import Report
from campaigns.world.models import LONGEST_NAME, Detail, Sector, SettledTruth, Subject, Whereabouts
from campaigns.write_path.act import Act
from forge.library.markdown import escape
from forge.rules.hexes import COLUMNS, ROWS, Hex
from forge.rules.prompts import NAME
from forge.rules.refusal import Refusal
from forge.rules.starforged.generators import Kind
from forge.rules.starforged.world import WORLD

KINDS = {
    "stars": Kind.STAR,
    "planets": Kind.PLANET,
    "settlements": Kind.SETTLEMENT,
    "derelicts": Kind.DERELICT,
    "ships": Kind.STARSHIP,
    "npcs": Kind.PERSON,
    "creatures": Kind.CREATURE,
    "vaults": Kind.VAULT,
    "sightings": Kind.PLACE,
}
# Where Stargazer's name for a detail is not Forge's, the keys to try.
DETAILS = {
    "initial contact": "contact",
    "outer first look": "outer_look",
    "inner first look": "inner_look",
    "observed": "from_space",
    "behaviour": "behavior",
    "type": "class",
    "class": "type",
    "description": "type",
    "sphere": "focus",
    "current zone": "zone",
    "explore area": "area",
    "explore feature": "feature",
    "interior feature": "feature",
    "sanctum feature": "sanctum",
}
NOT_DETAILS = {"id", "name", "notes", "track", "colour", "image", "factionId"}
# A new card comes with these chosen, so they don't show that it was ever used.
PRESETS = {"type", "location", "environment", "current zone"}
SHORT_TRUTHS = {"ai": "artificialintelligence", "communication": "communicationanddata"}
# Hexes across and down on Stargazer's map.
THEIR_COLUMNS, THEIR_ROWS = 23, 13


def settle_truths(act: Act, truths: dict[str, str | None], report: Report) -> list[tuple[str, str]]:
    """Returns those that the rulebook has no place for, as a chapter for the log."""
    printed = {_squashed(truth.name): truth for truth in act.campaign.shelf.truths()}
    loose = []
    for name, text in sorted(truths.items()):
        if not (text and text.strip()):
            continue
        if truth := printed.pop(SHORT_TRUTHS.get(_squashed(name), _squashed(name)), None):
            act.create(
                SettledTruth(campaign=act.campaign, key=truth.key, name=truth.name, text=text)
            )
        else:
            loose.append(f"**{escape(capfirst(name[:100]))}:** {escape(text)}")
            report.note(_("Truths that match none in the rulebook are at the start of the log."))
    return [(_("Truths"), "\n\n".join(loose))]


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def chart(draft: Draft, source: schema.Campaign, crew: list[Character], report: Report) -> None:
    charting = _Charting(draft, crew, report)
    for card in source.factions:
        charting.add(Kind.FACTION, card)
    here = next((sheet.location for sheet in source.characters if sheet.location), None)
    marked = [place for sector in source.sectors if (place := charting.sector(sector).get(here))]
    # Stargazer keeps the crew's hex, but not which sector it is in.
    if len(marked) == 1:
        draft.quietly(
            lambda act: act.create(Whereabouts(campaign=act.campaign, location=marked[0]))
        )
    elif here:
        report.note(_("Not carried over: where the crew is."))
    if source.sectors or source.factions:
        report.note(_("Not carried over: portraits, and factions’ colours, territory and ships."))


class _Charting:
    def __init__(self, draft: Draft, crew: list[Character], report: Report) -> None:
        self.draft, self.crew, self.report = draft, crew, report

    def sector(self, source: schema.Sector) -> dict[str | None, Subject]:
        """Returns its locations, by Stargazer's names for their hexes."""
        named = (source.region or "").lower()
        region = next((one for one in WORLD.regions if one.key == named), WORLD.region())
        control = source.control and _("Control: %s") % source.control
        sector = Sector(
            campaign=self.draft.campaign,
            name=self.report.fit(source.name, LONGEST_NAME, otherwise=_("Unnamed")),
            region=region.key,
            notes="\n\n".join(filter(None, [control, source.notes])),
        )
        self.draft.quietly(lambda act: act.create(sector))
        if any(cell.stat == "passage" for cell in source.cells.values()):
            self.report.note(_("Not carried over: the passages in %s. Draw them again.") % sector)
        used = {
            key: cell
            for key, cell in sorted(source.cells.items())
            if cell.stat == "location" or cell.notes or any(cell.cards)
        }
        return {key: self._location(sector, key, cell) for key, cell in used.items()}

    def _location(self, sector: Sector, key: str, cell: schema.Cell) -> Subject:
        site = _hex_of(key)
        name = cell.name if cell.name and cell.name != key else _("Hex %s") % site
        where = {"sector": sector, "hex": str(site), "region": sector.region}
        place = self._subject(Kind.PLACE, name, cell.notes or "", **where)
        self.draft.quietly(lambda act: act.create(place))
        self.report.note(_("Forge’s map has fewer hexes, so neighbours may now share one."))
        within = _("In [[%s]].") % place.name
        held = [self.add(KINDS[shelf], card, within, sector.region) for shelf, card in cell.cards]
        links = ", ".join(f"[[{subject.name}]]" for subject in held if subject)
        notes = f"{place.notes}\n\n{links}".strip()
        self.draft.quietly(lambda act: act.change(place, notes=notes))
        return place

    def add(
        self, kind: Kind, card: schema.Card, within: str = "", region: str = WORLD.region().key
    ) -> Subject | None:
        lines = dict(_lines({k: v for k, v in card.items() if k not in NOT_DETAILS}))
        name, notes = (_text(card.get(key)) for key in ("name", "notes"))
        if not (name or notes or set(lines) - PRESETS or card.get("connection")):
            return None
        prompts = {prompt.key: prompt for prompt in WORLD.kind(kind).prompts if prompt.key != NAME}
        details, others = [], []
        for label, text in sorted(lines.items()):
            keys = (label.replace(" ", "_"), DETAILS.get(label, ""))
            if prompt := prompts.pop(keys[0], None) or prompts.pop(keys[1], None):
                words = slugify(text).replace("-", "_")
                branch = next((one for one in prompt.branches if words.startswith(one)), "")
                details.append(Detail(key=prompt.key, text=text, branch=branch, typed=True))
            else:
                others.append(f"{capfirst(label)}: {text}")
        everything = "\n\n".join(filter(None, [notes, *others, within]))
        if len(everything) > 4 * schema.LONGEST_NOTE:
            raise Refusal(_("The notes on “%s” are too long to import.") % name[:100])
        subject = self._subject(kind, name, everything, region=region)
        details.sort(key=lambda one: WORLD.kind(kind).prompt_keys.index(one.key))
        self.draft.quietly(partial(self._store, subject, details, card))
        return subject

    def _store(self, subject: Subject, details: list[Detail], card: schema.Card, act: Act) -> None:
        act.create(subject)
        for detail in details:
            detail.subject = subject
            act.create(detail)
        if subject.kind == Kind.PERSON and card.get("connection"):
            act.change(subject, connection=self._connection(act, subject.name, card))

    def _subject(self, kind: Kind, name: str, notes: str, **more: Any) -> Subject:
        name = self.report.fit(name, LONGEST_NAME, otherwise=_("Unnamed"))
        return Subject(campaign=self.draft.campaign, kind=kind, name=name, notes=notes, **more)

    def _connection(self, act: Act, name: str, card: schema.Card) -> Track:
        try:
            track = msgspec.convert(card.get("track") or {}, schema.Track, strict=False)
        except msgspec.ValidationError as error:
            raise mistake(f"Stargazer, {name}", error) from error
        track.name = name
        role = self.report.fit(_text(card.get("role")), 100)
        details = {"kind": Track.Kind.CONNECTION, "role": role, "bonded": card.get("bond") is True}
        return tracks.begin(act, track, self.crew, self.report, **details)


def _lines(card: schema.Card, inside: str = "") -> Iterator[tuple[str, str]]:
    for key, value in card.items():
        label = inside + re.sub("(?<=[a-z])(?=[A-Z])", " ", key[:50]).lower()
        if isinstance(value, dict) and not inside:
            yield from _lines(value, f"{label} ")
        elif text := _text(value):
            yield label, text


def _text(value: object) -> str:
    text = str(value).strip() if type(value) in (str, int) else ""
    if len(text) > schema.LONGEST_NOTE:
        raise mistake("Stargazer", _("a text is over %d characters") % schema.LONGEST_NOTE)
    return text


def _hex_of(key: str) -> Hex:
    found = re.fullmatch(r"h-([0-9]{1,4})-([0-9]{1,4})", key)
    across, down = map(int, found.groups()) if found else (0, 0)
    return Hex(
        min(COLUMNS - 1, across * COLUMNS // THEIR_COLUMNS),
        min(ROWS - 1, down * ROWS // THEIR_ROWS),
    )
