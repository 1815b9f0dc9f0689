"""Finding entries, a page at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from django import forms
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.characters.crew import everyone
from campaigns.journal import stream
from campaigns.journal.chapters import Chapter, chapter_numbered
from campaigns.journal.matching import patterns, within
from campaigns.models import Campaign, Entry, Session
from campaigns.moves.models import MoveMade, OracleRoll, OutcomeTaken, RollRevision

ENTRIES_A_PAGE = 100
FILTERS = ("q", "session", "character", "move", "result")


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Search"),
        max_length=200,
        required=False,
        widget=forms.SearchInput({"placeholder": _("Words, or “a phrase”")}),
    )
    session = forms.IntegerField(label=_("Session"), min_value=1, max_value=10**9, required=False)
    character = forms.ChoiceField(label=_("Character"), required=False)
    move = forms.ChoiceField(label=_("Move"), required=False)
    result = forms.ChoiceField(label=_("Result"), required=False)
    # Pages are found by position, which costs the same however long the log is.
    start = forms.FloatField(label=_("Page"), required=False, widget=forms.HiddenInput)
    until = forms.FloatField(label=_("Page"), required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        self.campaign = campaign
        moves = MoveMade.objects.filter(character__campaign=campaign).order_by("name")
        # Not read unless the form is drawn, or one of them was chosen.
        choices: dict[str, Callable[[], Iterable[tuple[Any, str]]]] = {
            "character": lambda: [(one.pk, one.name) for one in everyone(campaign)],
            "move": lambda: moves.values_list("name", "name").distinct(),
            "result": lambda: campaign.words.outcomes,
        }
        for name, listed in choices.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = cache(partial(_or_any, listed))

    def clean_session(self) -> Chapter | None:
        number = self.cleaned_data["session"]
        chapter = chapter_numbered(self.campaign, number) if number else None
        if number and chapter is None:
            raise forms.ValidationError(_("There is no session %d.") % number)
        return chapter

    @property
    def chapter(self) -> Chapter | None:
        return self.cleaned_data["session"] if self.is_valid() else None

    @property
    def narrows(self) -> bool:
        """Whether entries are left out from between those shown."""
        return any(self.data.get(name) for name in FILTERS if name != "session")

    def find(self, entries: QuerySet[Entry]) -> "Page":
        if not self.is_valid():
            return Page([])
        asked = self.cleaned_data
        entries = mentioning(entries, asked["q"])
        if asked["session"]:
            entries = entries.filter(asked["session"].entries)
        if asked["character"]:
            entries = entries.filter(character_id=asked["character"])
        if asked["move"]:
            made = MoveMade.objects.filter(entry=OuterRef("pk"), name=asked["move"])
            entries = entries.filter(Exists(made))
        if asked["result"]:
            entries = entries.filter(roll__outcome=asked["result"])
        start = asked["start"]
        if asked["session"] and start is None and asked["until"] is None:
            start = 0
        return _page(entries, start, asked["until"])

    @property
    def text(self) -> str:
        return self.cleaned_data["q"] if self.is_valid() else ""

    def sessions_found(self) -> list[Session]:
        wanted = [within(pattern, "title", "recap") for pattern in patterns(self.text)]
        return list(self.campaign.sessions.filter(*wanted)) if wanted else []


@dataclass(frozen=True)
class Page:
    entries: list[Entry]
    # The positions at which the pages on either side end and start, if there are any.
    earlier: str = ""
    later: str = ""


def mentioning(entries: QuerySet[Entry], text: str) -> QuerySet[Entry]:
    """Those that have every word of the text."""
    return entries.filter(*map(_mentions, patterns(text)))


def _or_any(listed: Callable[[], Iterable[tuple[Any, str]]]) -> list[tuple[Any, Any]]:
    return [("", _("Any")), *listed()]


def _page(entries: QuerySet[Entry], start: float | None, until: float | None) -> Page:
    """From `start` onwards, or else back from `until`, or else the latest."""
    if start is not None:
        wanted = entries.filter(position__gte=start).order_by("position")
    else:
        wanted = entries if until is None else entries.filter(position__lte=until)
        wanted = wanted.order_by("-position")
    shown = sorted(stream.with_cards(wanted)[:ENTRIES_A_PAGE], key=lambda entry: entry.position)
    if not shown:
        return Page([])
    positions = entries.order_by("position").values_list("position", flat=True)
    # A page that isn't full has already read to the end, and a search shouldn't do so twice.
    is_full, forwards = len(shown) == ENTRIES_A_PAGE, start is not None
    before = positions.filter(position__lt=shown[0].position)
    after = positions.filter(position__gt=shown[-1].position)
    earlier = before.last() if is_full or forwards else None
    later = after.first() if is_full or not forwards else None
    return Page(shown, *("" if one is None else repr(one) for one in (earlier, later)))


def _mentions(pattern: str) -> Q:
    has = partial(within, pattern)
    entry = OuterRef("pk")
    return Q(
        has("text", "headline", "roll__lesson__reflection", "roll__lesson__wrong_path"),
        Exists(OracleRoll.objects.filter(has("text", "detail", "question"), entry=entry)),
        Exists(OutcomeTaken.objects.filter(has("label"), move__entry=entry)),
        Exists(RollRevision.objects.filter(has("twist__0", "twist__1"), roll__entry=entry)),
        _connector=Q.OR,
    )
