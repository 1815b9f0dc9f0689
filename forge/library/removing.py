"""Taking a pack off the site."""

from django.db import transaction
from django.db.models import ProtectedError
from django.utils.translation import gettext as _

from forge.rules.games import GAMES
from forge.rules.refusal import Refusal

from .models import Pack


def is_of_a_game(pack: Pack) -> bool:
    return any(pack.key in game.packs for game in GAMES.values())


def remove(pack: Pack) -> None:
    """A campaign that has it on, or holds one of its assets, protects it with its foreign key."""
    if is_of_a_game(pack):
        raise Refusal(_("%(pack)s is a game’s own pack, so it stays.") % {"pack": pack})
    try:
        with transaction.atomic():
            pack.delete()
    except ProtectedError:
        raise Refusal(
            _("%(pack)s is in use: a campaign has it on, or a character holds one of its assets.")
            % {"pack": pack}
        ) from None
