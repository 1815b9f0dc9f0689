"""People, planets, factions and the like, from Stargazer's cards."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.utils.text import capfirst, slugify
from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.transfer.drafts import Draft
from campaigns.transfer.stargazer import fields, pictures, schema, tracks
from campaigns.transfer.stargazer.report import Report
from campaigns.world.models import LONGEST_NAME, Detail, Subject
from campaigns.write_path.act import Act
from forge.rules.prompts import NAME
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
NOT_DETAILS = {"id", "name", "notes", "colour", "image", "factionId"}
OF_A_CONNECTION = {"track", "connection", "bond"}
# A new card comes with these chosen, so they don't show that it was ever used.
PRESETS = {"type", "location", "environment", "current zone"}


class Subjects:
    def __init__(self, draft: Draft, crew: list[Character], report: Report) -> None:
        self.draft, self.crew, self.report = draft, crew, report
        # By Stargazer's ids.
        self._factions: dict[str, Subject] = {}

    def new(self, kind: Kind, name: str, notes: str, **more: Any) -> Subject:
        name = self.report.fit(name, LONGEST_NAME, otherwise=_("Unnamed"))
        return Subject(campaign=self.draft.campaign, kind=kind, name=name, notes=notes, **more)

    def add_faction(self, card: schema.Card) -> None:
        if (faction := self.add(Kind.FACTION, card)) and isinstance(card.get("id"), str):
            self._factions[card["id"]] = faction

    def factions_among(self, ids: list[str]) -> list[Subject]:
        """One that was deleted leaves its id behind."""
        return [self._factions[one] for one in ids if one in self._factions]

    def add(
        self, kind: Kind, card: schema.Card, within: str = "", region: str = WORLD.region().key
    ) -> Subject | None:
        """A card that was never filled in gives none."""
        where = fields.Where((self.draft.campaign.name,), (kind.value,)).inside(card)
        known = NOT_DETAILS | OF_A_CONNECTION if kind is Kind.PERSON else NOT_DETAILS
        common = {key: value for key, value in card.items() if key in known}
        head = fields.read_as(schema.CardHead, common, where, self.report)
        lines = dict(self._lines({k: v for k, v in card.items() if k not in known}, where))
        owners = [_("Belongs to [[%s]].") % one for one in self.factions_among([head.faction_id])]
        if head.is_blank and not (owners or set(lines) - PRESETS):
            return None
        details, others = _details(kind, lines)
        if head.connection is False and head.bond:
            others.append(_("Shares a bond."))
        notes = "\n\n".join(filter(None, [head.notes, *others, *owners, within]))
        notes = fields.text_of(notes, 4 * schema.LONGEST_NOTE, where, self.report)
        subject = self.new(kind, head.name, notes, region=region)
        if head.image:
            subject.portrait = pictures.keep(self.draft, head.image, subject.name, self.report)
        self.draft.quietly(partial(self._store, subject, details, head, lines.get("role", "")))
        return subject

    def _store(
        self, subject: Subject, details: list[Detail], head: schema.CardHead, role: str, act: Act
    ) -> None:
        if subject.kind == Kind.PERSON:
            subject.connection = tracks.begin_for(
                act, subject.name, role, head, self.crew, self.report
            )
        act.create(subject)
        for detail in details:
            detail.subject = subject
            act.create(detail)

    def _lines(
        self, card: schema.Card, where: fields.Where, inside: str = ""
    ) -> Iterator[tuple[str, str]]:
        for key, value in sorted(card.items()):
            label, at = inside + fields.in_words(key), where.at(key)
            if isinstance(value, dict) and not inside:
                yield from self._lines(value, at, f"{label} ")
            elif type(value) not in (str, int, float):
                fields.report_unknown(value, at, self.report)
            elif text := fields.text_of(value, schema.LONGEST_NOTE, at, self.report).strip():
                yield label, text


def _details(kind: Kind, lines: dict[str, str]) -> tuple[list[Detail], list[str]]:
    """Those that answer one of the kind's prompts, and the others as lines for its notes."""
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
    details.sort(key=lambda one: WORLD.kind(kind).prompt_keys.index(one.key))
    return details, others
