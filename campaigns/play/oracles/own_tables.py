"""The library's editor, on a campaign's private pack."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaigns.access import Forbidden, member_or_404, signed_in, taking_part
from campaigns.answering import refusal_page
from campaigns.models import Member
from campaigns.write_path.act import Act, AlreadyDone, perform
from campaigns.write_path.tokens import new_token, token_of
from forge.library.editor.base import Repeated, TableEditor
from forge.library.models import OracleTable, Pack
from forge.library.shelf import Shelf

URL_NAMES = {"list": "browse", "export": "export-own"}


def guiding(member: Member) -> None:
    taking_part(member)
    if not member.guides:
        raise Forbidden(_("Only the campaign’s owner or guide can change its oracles."))


def may_edit(member: Member, table: OracleTable) -> bool:
    """Of one of the campaign's own tables."""
    return member.guides or (member.takes_part and table.made_by_id == member.user_id)


def _require_may_edit(member: Member, table: OracleTable) -> None:
    if not may_edit(member, table):
        raise Forbidden(_("Only its maker, the campaign’s owner or a guide can change this table."))


class CampaignTableEditor(TableEditor):
    base_template = "campaigns/base.html"

    def __init__(self, request: HttpRequest, member: Member) -> None:
        super().__init__(request)
        self.member, self.campaign = member, member.campaign
        self.game = self.campaign.game
        # A stand-in changes what everybody rolls.
        self.offers_replacing = member.guides
        self._opened: OracleTable | None = None

    def table_or_404(self, table_id: int) -> OracleTable:
        self._opened = super().table_or_404(table_id)
        _require_may_edit(self.member, self._opened)
        return self._opened

    def tables(self) -> QuerySet[OracleTable]:
        return OracleTable.objects.filter(pack=self.campaign.own_pack)

    def original(self, key: str) -> OracleTable | None:
        return self.campaign.shelf.table(key)

    def new_tables_pack(self) -> Pack:
        return self.campaign.own_pack

    def shelf(self, table: OracleTable) -> Shelf:
        return self.campaign.shelf

    def url(self, page: str, *args: object) -> str:
        return reverse(f"oracles:{URL_NAMES.get(page, page)}", args=[self.campaign.pk, *args])

    def commit(self, change: Callable[[], object], sentence: str) -> None:
        def action(act: Act) -> None:
            taking_part(act.member)
            if self._opened:
                _require_may_edit(act.member, self._opened)
            # Thousands of rows have no place in an entry. The table's versions undo an edit.
            change()
            act.note_change(act.campaign.own_pack)
            act.tell(sentence)

        try:
            perform(self.campaign.pk, signed_in(self.request), action, token=token_of(self.request))
        except AlreadyDone:
            raise Repeated(_("That was already done, so it was not done again.")) from None

    def context(self) -> dict[str, Any]:
        return {"campaign": self.campaign, "member": self.member, "token": new_token()}


def with_editor(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @never_cache
    def checked(request: HttpRequest, campaign_id: int, **url_kwargs: Any) -> HttpResponse:
        editor = CampaignTableEditor(request, member_or_404(request, campaign_id))
        try:
            taking_part(editor.member)
            return view(editor, **url_kwargs)
        except Forbidden as refusal:
            return refusal_page(request, refusal, back=editor.url("list"))

    return checked
