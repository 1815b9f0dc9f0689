"""Where `[[Name]]` has been written. It is read from the prose, so no index can go stale."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from django.db.models import Q

from campaigns.models import Entry, Member
from campaigns.world.models import Subject
from campaigns.world.notation import folded, names_in


def in_the_story(member: Member, names: Collection[str]) -> Iterator[Entry]:
    """The passages that the member can read, newest first."""
    wanted = set(map(folded, names))
    passages = (
        member.campaign.entries.visible_to(member)
        .passages()
        .filter(_may_link("text", names))
        .defer("changes", "relied_on")
        .order_by("-position")
    )
    # Matched here, because SQLite ignores case only in ASCII.
    return (entry for entry in passages.iterator(50) if wanted & names_in(entry.text))


def in_notes(member: Member, names: Collection[str]) -> Iterator[Subject]:
    wanted = set(map(folded, names))
    subjects = Subject.objects.visible_to(member).filter(_may_link("notes", names))
    return (subject for subject in subjects.iterator(50) if wanted & names_in(subject.notes))


def _may_link(field: str, names: Iterable[str]) -> Q:
    """Has the database pass over texts that lack a name's plain letters. "ss" may be a "ß"."""
    spelled = (unicodedata.normalize("NFKC", name).lower() for name in names)
    each = (
        Q(*((f"{field}__icontains", run) for run in re.split("ss|[^a-z0-9]", name) if run))
        & Q((f"{field}__contains", "[["))
        for name in spelled
    )
    return Q(*each, _connector=Q.OR)


def paragraphs_about(text: str, names: Iterable[str]) -> str:
    """Only the parts of a passage that link to one of the names."""
    wanted = set(map(folded, names))
    return "\n\n".join(part for part in text.split("\n\n") if wanted & names_in(part))
