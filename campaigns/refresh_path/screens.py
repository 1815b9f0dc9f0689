"""The one refresh path.

A screen is a page made of widgets. "What changed since revision N?" is answered with the widgets
that the entries since then have made stale. A page's URL says which screen it is, so neither an
action nor a poll needs to know anything about the page that it came from.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, ClassVar
from urllib.parse import urlencode, urlsplit

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import Resolver404, resolve
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.access import member_or_404
from campaigns.converters import whole_number
from campaigns.models import Campaign, Entry, Member, PackInUse, Session
from campaigns.write_path.act import Act
from campaigns.write_path.changes import Change, Changes, Logged, Watches
from campaigns.write_path.current_session import latest_session
from campaigns.write_path.tokens import new_token
from campaigns.write_path.undo import next_to_undo
from forge.htmx import htmx
from forge.library.models import Ability, Asset, Move, Pack

# A page that has missed more than this is simply drawn afresh.
MOST_ENTRIES_TO_CATCH_UP = 40
# These decide what every widget shows, or who may use it.
HOUSE_RULES = ("name", "game_key", "archived", "failure_track", "failure_variant", "vocabulary")


@dataclass(frozen=True)
class Widget:
    """A partial whose outermost element has this id."""

    id: str
    template: str
    # The changes that make it stale.
    watches: Watches = field(default_factory=dict)
    every_entry: bool = False
    own_entries: bool = False
    # A list that is sent only its new and changed items.
    merges: bool = False

    def is_stale(self, changes: Changes, reader: Member) -> bool:
        if self.every_entry or (self.own_entries and changes.made_by(reader.user_id)):
            return True
        return changes.touch_any(self.watches)


NAME = Widget("campaign-name", "campaigns/name.html")
UNDO = Widget("undo", "campaigns/undo.html", {Entry: ()}, own_entries=True)
PRESENCE = Widget("presence", "campaigns/presence.html")


class Screen:
    """Templates reach their data through `screen`, so only the widgets drawn make queries."""

    template: ClassVar[str]
    widgets: ClassVar[Sequence[Widget]]
    # Parts that links swap as the player looks around. Only new house rules or packs stale them.
    frames: ClassVar[Sequence[Widget]] = ()
    # The changes that make all of it stale. A campaign's own assets, moves and tables can be
    # rewritten, and appear all over its pages.
    watches: ClassVar[Watches] = {
        Campaign: HOUSE_RULES,
        **dict.fromkeys((Member, PackInUse, Pack, Asset, Ability, Move), ()),
    }

    def __init__(self, request: HttpRequest, member: Member, path: str, query: QueryDict) -> None:
        self.request = request
        self.member = member
        self.campaign = member.campaign
        self.path = path
        self.query = query
        # While catching up: the revision that the page has, and what has changed since.
        self.since: int | None = None
        self.changes = Changes()
        self.sends_frames = False
        # The action that this screen answers, if what it has in hand need not be read again.
        self.act: Act | None = None

    def load(self, **url_kwargs: Any) -> None:
        """Take the URL's other arguments, or raise Http404."""

    def context(self) -> dict[str, Any]:
        return {
            "screen": self,
            "campaign": self.campaign,
            "member": self.member,
            "token": new_token(),
            "next": self.url,
        }

    @property
    def url(self) -> str:
        return f"{self.path}?{self.query.urlencode()}" if self.query else self.path

    @property
    def present(self) -> str:
        return who_is_here(self.member)

    @property
    def just_logged(self) -> Entry | None:
        """The entry of the action that is being answered. One that changed nothing has none."""
        entry = self.act.entry if self.act else None
        return entry if entry and entry.revision == self.campaign.revision else None

    @cached_property
    def undoable(self) -> Entry | None:
        if self.just_logged and self.just_logged.is_play:
            return self.just_logged
        return next_to_undo(self.member)

    @cached_property
    def latest_session(self) -> Session | None:
        return (self.act and self.act.session) or latest_session(self.campaign)

    def stale_widgets(self, since: int | None) -> list[Widget]:
        if since is None:
            return list(self.widgets)
        if not 0 <= self.campaign.revision - since <= MOST_ENTRIES_TO_CATCH_UP:
            return [*self.frames, *self.widgets]
        if since == self.campaign.revision:
            return []
        changes = Changes(self._logged_since(since))
        if self.is_wholly_stale(changes):
            return [*self.frames, *self.widgets]
        self.since, self.changes = since, changes.keeping(self.shows)
        return [widget for widget in self.widgets if widget.is_stale(self.changes, self.member)]

    def _logged_since(self, revision: int) -> Iterable[Logged]:
        if self.just_logged and self.just_logged.revision == revision + 1:
            return [Logged._make(getattr(self.just_logged, name) for name in Logged._fields)]
        missed = self.campaign.entries.filter(revision__gt=revision)
        return map(Logged._make, missed.values_list(*Logged._fields))

    def shows(self, entry: Logged, change: Change) -> bool:
        """False for a change that no widget here could show, whatever it watches."""
        return True

    def is_wholly_stale(self, changes: Changes) -> bool:
        return changes.touch_any(self.watches)

    @classmethod
    def watch_lists(cls) -> Iterator[tuple[str, Watches]]:
        """Every list of fields that it goes by, and what each is for, for the system check."""
        yield "the whole screen", cls.watches
        for widget in (*cls.widgets, *cls.frames):
            yield f"the widget {widget.id!r}", widget.watches

    def refresh(
        self, since: int | None, *, also: Sequence[Widget] = (), status: int = 200, **extra: Any
    ) -> HttpResponse:
        self.sends_frames = any(widget in self.frames for widget in also)
        widgets = [*also, *(w for w in self.stale_widgets(since) if w not in also)]
        if self.request.headers.get("Forge-Present") != self.present and PRESENCE not in widgets:
            widgets += [widget for widget in self.widgets if widget is PRESENCE]
        context = {**self.context(), "widgets": widgets, **extra}
        response = render(self.request, "campaigns/refresh.html", context, status=status)
        response["Forge-Revision"] = self.campaign.revision
        response["Forge-Present"] = self.present
        # A campaign can change its game while its pages are open.
        response["Forge-Scenery"] = self.campaign.game.look.scenery
        return response

    @classmethod
    def as_view(cls) -> Callable[..., HttpResponse]:
        @require_safe
        @never_cache
        def view(request: HttpRequest, campaign_id: int, **url_kwargs: Any) -> HttpResponse:
            screen = cls(request, member_or_404(request, campaign_id), request.path, request.GET)
            screen.load(**url_kwargs)
            parts = {part.id: part.template for part in (*cls.widgets, *cls.frames)}
            template = parts.get(htmx(request).target or "", cls.template)
            return render(request, template, screen.context())

        view.screen_class = cls  # type: ignore[attr-defined]
        return view


def screen_at(
    url: str, request: HttpRequest, member: Member, *, after: Act | None = None
) -> Screen | None:
    """The screen that a URL shows, if it is one of this campaign's."""
    try:
        parts = urlsplit(url)
        match = resolve(parts.path)
    except (Resolver404, ValueError):
        return None
    screen_class: type[Screen] | None = getattr(match.func, "screen_class", None)
    url_kwargs = dict(match.kwargs)
    if screen_class is None or url_kwargs.pop("campaign_id") != member.campaign_id:
        return None
    screen = screen_class(request, member, parts.path, QueryDict(parts.query))
    screen.act = after
    screen.load(**url_kwargs)
    return screen


@lru_cache(maxsize=4096, typed=True)
def panel_url(path: str, panel: str, **query: object) -> str:
    """The screen at this path, with something open in its side panel."""
    return f"{path}?{urlencode({'open': panel, **query})}#side" if panel else f"{path}#side"


def revision_held(request: HttpRequest) -> int | None:
    return whole_number(request.headers.get("Forge-Revision", ""))


def who_is_here(member: Member) -> str:
    return "-".join(str(m.pk) for m in member.campaign.roster if m == member or m.is_here)
