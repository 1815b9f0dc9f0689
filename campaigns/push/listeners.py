"""An open page, and what the database now says of it."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime

from django.contrib.sessions.models import Session
from django.utils import timezone

from campaigns.models import Member
from campaigns.models.member import GONE_AFTER


@dataclass(frozen=True)
class SignIn:
    """What let a page in. Its socket is closed once any of it no longer holds."""

    campaign_id: int
    member_id: int
    session_key: str
    password_hash: str = field(repr=False)


@dataclass(eq=False)
class Listener:
    sign_in: SignIn
    # Sends the page a message, or closes its socket when given None. Any thread may call it.
    tell: Callable[[str | None], object]
    last_told: str = ""


@dataclass
class State:
    """Of one campaign."""

    revision: int = 0
    last_seen: dict[int, datetime | None] = field(default_factory=dict)
    password_hashes: dict[int, str] = field(default_factory=dict)

    def present(self, now: datetime) -> dict[int, datetime]:
        return {pk: at for pk, at in self.last_seen.items() if at and now - at < GONE_AFTER}

    def message_for(self, member_id: int, now: datetime) -> str:
        """`present` is written as the Forge-Present header is, for the page to compare."""
        present = "-".join(map(str, sorted({member_id, *self.present(now)})))
        return json.dumps({"revision": self.revision, "present": present})


def states_of(campaign_ids: Collection[int]) -> dict[int, State]:
    states: dict[int, State] = defaultdict(State)
    members = Member.objects.filter(campaign__in=campaign_ids, user__is_active=True).order_by()
    columns = ("campaign", "campaign__revision", "pk", "last_seen", "user__password")
    for campaign_id, revision, pk, last_seen, password_hash in members.values_list(*columns):
        state = states[campaign_id]
        state.revision = revision
        state.last_seen[pk], state.password_hashes[pk] = last_seen, password_hash
    return states


def still_allowed(listeners: Collection[Listener], states: dict[int, State]) -> set[Listener]:
    keys = {listener.sign_in.session_key for listener in listeners}
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    standing = set(sessions.values_list("pk", flat=True))

    def holds(sign_in: SignIn) -> bool:
        password_hash = states[sign_in.campaign_id].password_hashes.get(sign_in.member_id)
        return sign_in.session_key in standing and password_hash == sign_in.password_hash

    return {listener for listener in listeners if holds(listener.sign_in)}
