"""Turning a campaign into one of another game, and keeping the packs that its game needs."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.write_path.act import Act
from forge.library.models import Pack
from forge.rules.game import Game
from forge.rules.games import GAMES
from forge.rules.refusal import Refusal


def games_it_can_become(campaign: Campaign, switched_on: Iterable[Pack]) -> list[Game]:
    games = [game for game in GAMES.values() if campaign.game_key in game.converts_from]
    has = {*campaign.game.packs, *(pack.key for pack in switched_on)}
    return [game for game in games if has.issuperset(game.packs)]


def convert(act: Act, game_key: str) -> None:
    """Nothing that was made changes: the new game's world can still read the old one's."""
    campaign = act.campaign
    if game_key == campaign.game_key:
        return
    games = games_it_can_become(campaign, (one.pack for one in campaign.packs.all()))
    game = next((one for one in games if one.key == game_key), None)
    if game is None:
        raise Refusal(_("This campaign can’t become that game. Is its pack switched on?"))
    for in_use in campaign.packs.filter(pack__key__in=game.whole_packs):
        act.delete(in_use)
    act.change(campaign, game_key=game.key)
    act.tell(_("The campaign now plays %(game)s.") % {"game": game.name})


def keep_while_played(pack: Pack, **kwargs: Any) -> None:
    for game in GAMES.values():
        if pack.key in game.packs and Campaign.objects.filter(game_key=game.key).exists():
            raise Refusal(
                _("%(pack)s is in use: a campaign on this site plays %(game)s.")
                % {"pack": pack, "game": game.name}
            )
