"""What the page and the command share in importing a vault. Each campaign is all or nothing."""

import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.transfer.drafts import drafting
from campaigns.transfer.importing import Imported
from campaigns.transfer.iron_vault import Found, carry_over, find
from campaigns.transfer.iron_vault.archive import Files
from campaigns.transfer.iron_vault.packs import title_of
from forge.accounts.models import User
from forge.hosting.full_disk import is_full_disk
from forge.library.models import Pack
from forge.library.sources import OFFICIAL
from forge.rules.game import Game
from forge.rules.refusal import Refusal

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lacking:
    """The packs that a campaign uses and the site doesn't have. As text, how to get them."""

    packs: list[str]
    stops_import: bool

    @classmethod
    def of(cls, game: Game, used: Iterable[str]) -> "Lacking":
        installed = set(Pack.objects.whole().values_list("key", flat=True))
        needed = [key for key in game.packs if key not in installed]
        return cls(needed or [key for key in used if key not in installed], bool(needed))

    def __str__(self) -> str:
        titles = [title_of(key) for key in self.packs]
        if self.stops_import:
            what = _("It can’t be imported without %s, which this site doesn’t have.")
        else:
            what = _("It uses %s, which this site doesn’t have. The rest of it can be imported.")
        sentences = [what % get_text_list(titles, _("and"))]
        for key in self.packs:
            if key in OFFICIAL:
                how = _(
                    "The site’s owner can get %(title)s from the home page, or with "
                    "“forge add_content %(key)s”."
                )
                sentences.append(how % {"title": title_of(key), "key": key})
        if not set(self.packs) <= set(OFFICIAL):
            sentences.append(_("A pack that isn’t official is added from its Datasworn file."))
        return " ".join(sentences)


def is_zip(beginning: bytes) -> bool:
    return beginning.startswith(b"PK")


def campaigns_in(files: Files) -> list[Found]:
    if found := find(files):
        return found
    raise Refusal(
        _(
            "No Iron Vault campaign is in it. Bring the folder that holds the campaign’s notes. "
            "A file from Forge or Stargazer is imported unzipped."
        )
    )


def import_found(
    found: Found,
    owner: User,
    progress: Callable[[int, int], None] = lambda done, total: None,
    *,
    token: str = "",
) -> Imported:
    if (lacking := Lacking.of(found.game, found.packs)).stops_import:
        raise Refusal(str(lacking))
    with drafting(owner, token=token) as drafts:
        draft, notes = carry_over(found, drafts, progress)
        # The last moment at which `progress` can stop it.
        progress(1, 1)
    return Imported(Campaign.objects.get(pk=draft.campaign.pk), notes)


def explain(error: Exception) -> str:
    """Why one campaign failed, whatever the cause, so that the others can go on."""
    if isinstance(error, Refusal):
        return printable(str(error))
    logger.error("A vault’s import failed.", exc_info=error)
    if is_full_disk(error):
        return _("The site’s disk is full.")
    return _("Something went wrong in Forge. The site’s owner can see what in its log.")


def by_file(notes: list[str], files: Files) -> list[tuple[str, list[str]]]:
    """A report's lines under their files' names. Those about no one file come first, under ""."""
    groups: dict[str, list[str]] = {"": []}
    # A line may also be about a folder.
    names = {*files, *(path.rpartition("/")[0] + "/" for path in files)}
    for note in notes:
        cuts = ((note[: colon.start()], note[colon.end() :]) for colon in re.finditer(": ", note))
        name, line = next((cut for cut in cuts if cut[0] in names), ("", note))
        groups.setdefault(name, []).append(printable(line))
    return [(name, lines) for name, lines in groups.items() if lines]


def printable(text: str) -> str:
    """A name in a stranger's file could hold a terminal's control codes."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
