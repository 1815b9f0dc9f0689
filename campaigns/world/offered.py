from dataclasses import replace

from campaigns.models import Campaign
from forge.rules.world import World


def world_on_offer(campaign: Campaign) -> World:
    """Its game's, with the optional kinds whose oracles the campaign has switched on."""
    world = campaign.game.world
    optional = world.optional.kinds if world.optional else ()
    taken = campaign.shelf.added_collections([kind.oracles for kind in optional])
    return replace(world, kinds=(*world.kinds, *(k for k in optional if k.oracles in taken)))
