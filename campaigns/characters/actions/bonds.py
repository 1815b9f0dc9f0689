"""Named bonds, in a game that has them in place of connections."""

from django.utils.translation import gettext as _

from campaigns.characters.actions.legacies import announce_bonds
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
    bond = act.create(Bond(character=character, name=name, ticks=ticks))
    _announce(act, character, bonds, ticks)
    return bond


def mark_latest_again(act: Act, character: Character) -> None:
    if bonds := list(character.named_bonds.order_by("pk")):
        act.tell(_("Marked the bond with %s again.") % bonds[-1].name, about=character)
        _announce(act, character, bonds, 1)
        act.change(bonds[-1], ticks=bonds[-1].ticks + 1)


def rename_bond(act: Act, bond: Bond, name: str) -> None:
    if name != bond.name:
        _check_name(list(bond.character.named_bonds.exclude(pk=bond.pk)), name)
        words = {"before": bond.name, "after": name}
        act.tell(_("The bond with %(before)s is now with %(after)s.") % words, about=bond.character)
        act.change(bond, name=name)


def clear_bond(act: Act, bond: Bond) -> None:
    act.tell(_("Cleared the bond with %s.") % bond.name, about=bond.character)
    act.delete(bond)


def _announce(act: Act, character: Character, bonds: list[Bond], more: int) -> None:
    before = sum(bond.ticks for bond in bonds)
    announce_bonds(act, character, before, min(FULL_TRACK, before + more))


def _check_name(others: list[Bond], name: str) -> None:
    if any(bond.name.casefold() == name.casefold() for bond in others):
        raise Refusal(_("You already share a bond with %s.") % name)
