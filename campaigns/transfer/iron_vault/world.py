"""Truths, people and places, and the notebook."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain

from django.utils.translation import gettext as _

from campaigns.tracks.models import Track
from campaigns.transfer.iron_vault import truths
from campaigns.transfer.iron_vault.links import without_links
from campaigns.transfer.iron_vault.moving import Moving
from campaigns.transfer.iron_vault.notes import Note, slug
from campaigns.world.forms import LONGEST_DETAIL
from campaigns.world.models import Detail, SettledTruth, Subject
from campaigns.world.notation import folded
from forge.library.markdown import plain
from forge.library.models import Truth
from forge.rules.prompts import NAME
from forge.rules.world import World

# So much of an option's opening shows that it was the one chosen.
TELLING_LENGTH = 60

_FIRST_LINE = re.compile(r"^[^#\s].*", re.MULTILINE)
# As in "**Role:** Smuggler", or a table's row.
_ANSWER = re.compile(r"^[-*>| ]*+([^:|\n]{1,100}+)[:|][*: ]*+([^|\n]++)", re.MULTILINE)


def settle_truths(moving: Moving, notes: list[Note], kept_elsewhere: list[Note]) -> None:
    printed = moving.campaign.shelf.truths() if notes or kept_elsewhere else []
    for note in chain(moving.each(notes), kept_elsewhere):
        settled, rest = truths.split(note.with_properties(), printed)
        moving.store([_truth(moving, note, truth, text) for truth, text in settled.items()])
        printed = [truth for truth in printed if truth not in settled]
        if rest and note not in kept_elsewhere:
            moving.add_page(note, moving.prose.convert(note, rest))
            moving.report.note(
                note.path, _("What matches none of the rulebook’s truths is in the notebook.")
            )


def _truth(moving: Moving, note: Note, truth: Truth, written: str) -> SettledTruth:
    text = moving.as_notes(note, moving.prose.convert(note, written))
    openings = {slug(one.description)[:TELLING_LENGTH]: one for one in truth.options.all()}
    chosen = next((one for words, one in openings.items() if words and words in slug(text)), None)
    # The first line of prose is the truth, and the rest is more about it.
    first = _FIRST_LINE.search(text)
    end = first.end() if first else len(text)
    return SettledTruth(
        campaign=moving.campaign,
        key=truth.key,
        name=truth.name,
        option=chosen.key if chosen else "",
        quest_starter=chosen.quest_starter if chosen else "",
        text=text[:end],
        notes=text[end:].strip(),
    )


def add_subjects(moving: Moving, kinds: Mapping[Note, str], tracks: list[Track]) -> None:
    """A person is given the connection that has their name."""
    world = moving.campaign.game.world
    connections = {folded(one.name): one for one in tracks if one.kind == Track.Kind.CONNECTION}
    subjects = []
    for note in moving.each(kinds):
        text, portrait = moving.prose.with_portrait(note)
        subject = Subject(
            campaign=moving.campaign,
            kind=kinds[note],
            notes=moving.as_notes(note, text),
            portrait=portrait,
            **moving.named(note),
        )
        if world.kind(subject.kind).can_be_connection:
            subject.connection = connections.pop(folded(subject.name), None)
        subjects.append(subject)
    moving.store(subjects)
    moving.store([detail for subject in subjects for detail in _details(subject, world)])


def _details(subject: Subject, world: World) -> Iterator[Detail]:
    """What its notes already answer isn't offered to be rolled. The notes stay as written."""
    answers: dict[str, str] = {}
    for label, answer in _ANSWER.findall(subject.notes):
        answers.setdefault(slug(label.rpartition("/")[2]), answer)
    kind, branches = world.kind(subject.kind), dict[str, str]()
    for key in (key for key in kind.prompt_keys if key != NAME):
        prompt = kind.prompt(key, branches)
        written = answers.get(key) or answers.get(slug(world.label(key)), "")
        text = plain(without_links(written))[:LONGEST_DETAIL]
        if prompt and text:
            branches[key] = next((one for one in prompt.branches if slug(text).startswith(one)), "")
            yield Detail(subject=subject, key=key, text=text, branch=branches[key], typed=True)


def add_pages(moving: Moving, notes: list[Note]) -> None:
    for note in moving.each(notes):
        is_campaign = note.kind == "campaign"
        text = moving.prose.of(note, ["name"] if is_campaign else [])
        if text or not is_campaign:
            moving.add_page(note, text, moving.names.by_path[note.path])
        if note.text("type") == "move":
            moving.report.note(
                note.path, _("This move is a notebook page. To roll it, write it as your own move.")
            )
