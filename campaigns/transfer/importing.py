"""Imports a file from Forge or from Stargazer: all of it, as new campaigns, or none of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import IO

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.transfer import document, stargazer
from campaigns.transfer.drafts import Draft, Drafts, drafting
from campaigns.transfer.reading import read_export
from campaigns.transfer.storing import store
from forge.accounts.models import User
from forge.rules.refusal import Refusal

Maker = Callable[[Drafts], tuple[Draft, list[str]]]


@dataclass(frozen=True)
class Imported:
    campaign: Campaign
    notes: list[str]


def import_file(file: IO[bytes], size: int, owner: User, *, token: str = "") -> list[Imported]:
    makers = _read(document.read(file, size))
    with drafting(owner, token=token, expected=len(makers)) as drafts:
        made = [make(drafts) for make in makers]
    return [Imported(Campaign.objects.get(pk=draft.campaign.pk), notes) for draft, notes in made]


def _read(data: bytes) -> list[Maker]:
    if re.match(rb"\s*\[", data):
        return [partial(stargazer.carry_over, campaign) for campaign in stargazer.read(data)]
    if re.match(rb"\s*\{", data):
        return [partial(store, read_export(data))]
    raise Refusal(
        _("The file is not a campaign from Forge or Stargazer, nor a zip of an Iron Vault folder.")
    )
