"""Where `[[Name]]` has been written. It is read from the prose, so no index can go stale."""

from collections.abc import Iterable

from campaigns.models import Entry, Member
from campaigns.world.models import Subject
from campaigns.world.notation import folded, names_in


def in_the_story(member: Member, names: Iterable[str]) -> list[Entry]:
    """The passages that the member can read, newest first."""
    wanted = set(map(folded, names))
    passages = (
        member.campaign.entries.visible_to(member)
        .passages()
        .filter(text__contains="[[")
        .defer("changes", "relied_on")
        .order_by("-position")
    )
    # Matched here, because SQLite ignores case only in ASCII.
    return [entry for entry in passages.iterator() if wanted & names_in(entry.text)]


def in_notes(member: Member, names: Iterable[str]) -> list[Subject]:
    wanted = set(map(folded, names))
    subjects = Subject.objects.visible_to(member).filter(notes__contains="[[")
    return [subject for subject in subjects if wanted & names_in(subject.notes)]


def paragraphs_about(text: str, names: Iterable[str]) -> str:
    """Only the parts of a passage that link to one of the names."""
    wanted = set(map(folded, names))
    return "\n\n".join(part for part in text.split("\n\n") if wanted & names_in(part))
