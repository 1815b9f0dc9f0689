"""The palette's look into the story: the latest passages that have every word typed."""

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.journal.search import mentioning
from campaigns.models import Member
from campaigns.play.palette.search import Hit, Query

MOST_PASSAGES = 4
# Fewer letters than this are in every passage.
FEWEST_LETTERS = 3
WORDS_BEFORE = 3
WORDS_SHOWN = 12


def passages(member: Member, query: Query) -> list[Hit]:
    if len("".join(query.words)) < FEWEST_LETTERS:
        return []
    told = member.campaign.entries.visible_to(member).passages()
    found = mentioning(told, query.text).order_by("-position")[:MOST_PASSAGES]
    log = reverse("journal:log", args=[member.campaign_id])
    return [
        Hit(_excerpt(text, query), _("Story"), f"{log}?start={position!r}#entry-{pk}")
        for pk, position, text in found.values_list("pk", "position", "text")
    ]


def _excerpt(text: str, query: Query) -> str:
    words = text.replace("[[", "").replace("]]", "").split()
    first = next((at for at, word in enumerate(words) if query.mentions(word)), 0)
    start = max(0, first - WORDS_BEFORE)
    shown = Truncator(" ".join(words[start:])).words(WORDS_SHOWN, truncate="…")
    return f"…{shown}" if start else shown
