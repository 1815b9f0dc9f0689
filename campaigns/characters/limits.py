"""The limit that an ally's action can move: see `campaigns.write_path.limits`."""

from campaigns.characters.crew import crew
from campaigns.characters.models import Character
from campaigns.characters.sheet import Sheet, assets_in
from campaigns.models import Campaign


def over_max_momentum(campaign: Campaign) -> list[Character]:
    assets = assets_in(campaign)
    return [one for one in crew(campaign) if one.momentum > Sheet(one, assets).limits.maximum]
