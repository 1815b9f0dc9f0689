"""Taking a pack off the site."""

from django.db import transaction
from django.db.models import ProtectedError
from django.dispatch import Signal
from django.utils.translation import gettext as _

from forge.rules.refusal import Refusal

from .models import DEFAULT_PACK, Pack

# Sent with `pack`. A receiver that needs it, and has no foreign key to it, raises a `Refusal`.
about_to_remove = Signal()


def always_stays(pack: Pack) -> bool:
    """The site's own tables are kept in the default pack."""
    return pack.key == DEFAULT_PACK


def remove(pack: Pack) -> None:
    """A campaign that has it on, or holds one of its assets, protects it with its foreign key."""
    if always_stays(pack):
        raise Refusal(_("%(pack)s is a game’s own pack, so it stays.") % {"pack": pack})
    try:
        with transaction.atomic():
            about_to_remove.send(Pack, pack=pack)
            pack.delete()
    except ProtectedError:
        raise Refusal(
            _("%(pack)s is in use: a campaign has it on, or a character holds one of its assets.")
            % {"pack": pack}
        ) from None
