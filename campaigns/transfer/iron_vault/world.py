"""Truths, people and places, and the notebook."""

from collections.abc import Mapping
from itertools import chain

from django.utils.translation import gettext as _

from campaigns.tracks.models import Track
from campaigns.transfer.iron_vault import truths
from campaigns.transfer.iron_vault.moving import Moving
from campaigns.transfer.iron_vault.notes import Note, slug
from campaigns.world.models import SettledTruth, Subject
from campaigns.world.notation import folded
from forge.library.models import Truth

# So much of an option's opening shows that it was the one chosen.
TELLING_LENGTH = 60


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
    return SettledTruth(
        campaign=moving.campaign,
        key=truth.key,
        name=truth.name,
        option=chosen.key if chosen else "",
        quest_starter=chosen.quest_starter if chosen else "",
        text=text,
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
