"""Named bonds, in a game that has them in place of connections."""

from django.utils.translation import gettext as _

from campaigns.characters.models import Bond, Character
from campaigns.write_path.act import Act
from forge.rules.refusal import Refusal
from forge.rules.tracks import FULL_TRACK


def mark_bond(act: Act, character: Character, name: str, ticks: int = 1) -> Bond:
    if not act.campaign.game.named_bonds:
        raise Refusal(_("This game has no bonds track."))
    bonds = list(character.named_bonds.all())
    if len(bonds) >= FULL_TRACK:
        raise Refusal(_("A sheet holds %d bonds at most.") % FULL_TRACK)
    _check_name(bonds, name)
    act.tell(_("Marked a bond with %s.") % name, about=character)
    return act.create(Bond(character=character, name=name, ticks=ticks))


def rename_bond(act: Act, bond: Bond, name: str) -> None:
    if name != bond.name:
        _check_name(list(bond.character.named_bonds.exclude(pk=bond.pk)), name)
        words = {"before": bond.name, "after": name}
        act.tell(_("The bond with %(before)s is now with %(after)s.") % words, about=bond.character)
        act.change(bond, name=name)


def clear_bond(act: Act, bond: Bond) -> None:
    act.tell(_("Cleared the bond with %s.") % bond.name, about=bond.character)
    act.delete(bond)


def _check_name(others: list[Bond], name: str) -> None:
    if any(bond.name.casefold() == name.casefold() for bond in others):
        raise Refusal(_("You already share a bond with %s.") % name)
