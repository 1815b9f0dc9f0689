from django.utils.translation import gettext as _

from campaigns.characters.actions.legacies import spend_experience
from campaigns.characters.models import Character, HeldAsset
from campaigns.write_path.act import Act
from forge.library.parts import Section
from forge.rules.delving import rarities
from forge.rules.refusal import Refusal


def can_be_augmented(held: HeldAsset) -> bool:
    kind = held.kind
    return not (held.rarity or kind.is_companion or kind.is_vehicle or kind.is_module)


def buy_rarity(act: Act, character: Character, held: HeldAsset, name: str, cost: int) -> None:
    if Section.RARITIES not in act.campaign.shelf.rules.optional:
        raise Refusal(_("This campaign doesn’t play with rarities."))
    if held.rarity:
        raise Refusal(_("%s has a rarity already.") % held.title)
    if not can_be_augmented(held):
        raise Refusal(_("A rarity can’t augment %s.") % held.title)
    act.change(held, values={**held.values, rarities.KEY: name})
    words = {"rarity": name, "asset": held.title}
    act.tell(
        _("Gained the rarity “%(rarity)s”, which augments %(asset)s.") % words, about=character
    )
    spend_experience(act, character, cost, rarities.KEY)


def give_up_rarity(act: Act, held: HeldAsset) -> None:
    if not held.rarity:
        raise Refusal(_("%s has no rarity.") % held.title)
    act.tell(_("Gave up the rarity “%s”.") % held.rarity)
    act.change(held, values={**held.values, rarities.KEY: ""})
