"""How every importer makes campaigns: unseen, in short transactions, and then shown all at once.

with drafting(owner) as drafts:
    draft = drafts.begin("The Long Thaw")
    draft.perform(an_action)
    with draft.step():
        ...  # a few rows, in bulk
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from django.db import DatabaseError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.actions.erasing import erase_unfinished
from campaigns.actions.founding import new_campaign
from campaigns.actions.long_writes import LongWrite
from campaigns.models import Campaign, Entry, Member, PackInUse, Unfinished
from campaigns.transfer.history import SUMMED_UP
from campaigns.write_path.act import Act, AlreadyDone, perform
from forge.accounts.models import User
from forge.library.models import Pack
from forge.rules.game import Game
from forge.rules.games import DEFAULT_GAME
from forge.rules.refusal import Refusal

T = TypeVar("T")

MOST_CAMPAIGNS = 200


class Draft:
    """A campaign with its own pack, and as yet no member."""

    def __init__(self, campaign: Campaign, drafts: "Drafts") -> None:
        self.campaign = campaign
        self.owner = drafts.owner
        self.step = drafts.step

    def perform(self, action: Callable[[Act], T]) -> T:
        """As its owner, in one step. It can't be undone."""

        def as_owner(act: Act) -> T:
            act.member = Member(campaign=act.campaign, user=act.user, role=Member.Role.OWNER)
            act.forbid_undo()
            result = action(act)
            _leave_out_of_the_summary(act)
            return result

        with self.step():
            return perform(self.campaign.pk, self.owner, as_owner)

    def quietly(self, action: Callable[[Act], T]) -> T:
        """As `perform`, but with no line in the log."""

        def untold(act: Act) -> T:
            result = action(act)
            act.entry.kind, act.entry.text = Entry.Kind.FOLLOW_UP, ""
            return result

        return self.perform(untold)


class Drafts:
    def __init__(self, owner: User) -> None:
        self.owner = owner
        self.ids: list[int] = []
        self._work = LongWrite()

    def begin(self, name: str, game: Game = DEFAULT_GAME) -> Draft:
        with self.step():
            campaign = new_campaign(name, game)
            Unfinished.objects.create(campaign=campaign, last_written=timezone.now())
            PackInUse.objects.create(campaign=campaign, pack=Pack.objects.create_private(name))
        self.ids.append(campaign.pk)
        return Draft(campaign, self)

    @contextmanager
    def step(self) -> Iterator[None]:
        """One short transaction, which also shows that the import is still alive."""
        with self._work.step():
            alive = Unfinished.objects.filter(campaign__in=self.ids, last_written__isnull=False)
            if alive.update(last_written=timezone.now()) < len(self.ids):
                raise Refusal(_("The import was held up for too long. Nothing was imported."))
            yield


@contextmanager
def drafting(owner: User, *, token: str = "", expected: int = 1) -> Iterator[Drafts]:
    """Use it outside any transaction. The owner gets every campaign that was begun, or none."""
    _require_room(owner, token, expected)
    drafts = Drafts(owner)
    try:
        yield drafts
        _hand_over(drafts, token)
    except Exception:
        # If the database is what failed, they are given up on in time.
        with suppress(DatabaseError), transaction.atomic():
            Unfinished.objects.filter(campaign__in=drafts.ids).update(last_written=None)
        erase_unfinished()
        raise


def _leave_out_of_the_summary(act: Act) -> None:
    """Copying a sheet in is not play, and the book would tell it as the first session's."""
    others = [change for change in act.entry.changes if change["model"] not in SUMMED_UP]
    if len(others) < len(act.entry.changes):
        act.entry.changes = others
        act.note_change(act.campaign)


def _hand_over(drafts: Drafts, token: str) -> None:
    with drafts.step():
        # The user's row stands in for the campaign's, so that a double click makes just one.
        if not User.objects.select_for_update().filter(pk=drafts.owner.pk, is_active=True):
            raise Refusal(_("The account is closed. Nothing was imported."))
        _require_room(drafts.owner, token, len(drafts.ids))
        for campaign_id in drafts.ids:
            Member.objects.create(
                campaign_id=campaign_id, user=drafts.owner, role=Member.Role.OWNER
            )
        Unfinished.objects.filter(campaign__in=drafts.ids).delete()
        first = Entry.objects.filter(campaign__in=drafts.ids[:1]).values("pk")[:1]
        Entry.objects.filter(pk__in=first).update(token=token)


def _require_room(owner: User, token: str, more: int) -> None:
    owned = owner.memberships.filter(role=Member.Role.OWNER).values("campaign")
    if token and (seen := Entry.objects.filter(campaign__in=owned, token=token).first()):
        raise AlreadyDone(seen)
    if owned.count() + more > MOST_CAMPAIGNS:
        raise Refusal(_("An import can’t take you past %d campaigns.") % MOST_CAMPAIGNS)
