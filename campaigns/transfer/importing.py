"""Imports a file from Forge or from Stargazer: all of it, as new campaigns, or none of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import IO

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Entry, Member
from campaigns.transfer import document, stargazer
from campaigns.transfer.reading import read_export
from campaigns.transfer.storing import store
from campaigns.write_path.act import AlreadyDone
from forge.accounts.models import User
from forge.rules.refusal import Refusal

MOST_CAMPAIGNS = 200

Maker = Callable[[User], tuple[Campaign, list[str]]]


@dataclass(frozen=True)
class Imported:
    campaign: Campaign
    notes: list[str]


def import_file(file: IO[bytes], size: int, owner: User, *, token: str = "") -> list[Imported]:
    makers = _read(document.read(file, size))
    with transaction.atomic():
        # The user's row stands in for the campaign's, so that a double click makes just one.
        User.objects.select_for_update().get(pk=owner.pk)
        owned = owner.memberships.filter(role=Member.Role.OWNER).values("campaign")
        if token and (seen := Entry.objects.filter(campaign__in=owned, token=token).first()):
            raise AlreadyDone(seen)
        if owned.count() + len(makers) > MOST_CAMPAIGNS:
            raise Refusal(_("An import can’t take you past %d campaigns.") % MOST_CAMPAIGNS)
        imported = [Imported(*make(owner)) for make in makers]
        first = imported[0].campaign.entries.values("pk")[:1]
        Entry.objects.filter(pk__in=first).update(token=token)
    return imported


def _read(data: bytes) -> list[Maker]:
    if re.match(rb"\s*\[", data):
        return [partial(stargazer.carry_over, campaign) for campaign in stargazer.read(data)]
    if re.match(rb"\s*\{", data):
        return [partial(store, read_export(data))]
    raise Refusal(_("The file is not a campaign exported from Forge or from Stargazer."))
