"""What a campaign's game asks of the site's packs."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from forge.library.models import Pack
from forge.rules.games import GAMES
from forge.rules.refusal import Refusal


def keep_while_played(pack: Pack, **kwargs: Any) -> None:
    for game in GAMES.values():
        if pack.key in game.packs and Campaign.objects.filter(game_key=game.key).exists():
            raise Refusal(
                _("%(pack)s is in use: a campaign on this site plays %(game)s.")
                % {"pack": pack, "game": game.name}
            )
