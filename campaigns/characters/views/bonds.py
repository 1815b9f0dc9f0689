from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.answering import action_view
from campaigns.characters.actions import bonds
from campaigns.characters.bond_forms import BondForm, RenameBondForm
from campaigns.characters.crew import own_character
from campaigns.characters.models import Bond
from campaigns.forms import cleaned
from campaigns.write_path.act import Act


@action_view()
def mark(request: HttpRequest, act: Act, character_id: int) -> None:
    character = own_character(act, character_id)
    bonds.mark_bond(act, character, cleaned(BondForm(request.POST))["name"])


@action_view()
def rename(request: HttpRequest, act: Act, character_id: int, bond_id: int) -> None:
    bond = _own_bond(act, character_id, bond_id)
    bonds.rename_bond(act, bond, RenameBondForm(bond, request.POST).edits().get("name", bond.name))


@action_view()
def clear(request: HttpRequest, act: Act, character_id: int, bond_id: int) -> None:
    bonds.clear_bond(act, _own_bond(act, character_id, bond_id))


def _own_bond(act: Act, character_id: int, bond_id: int) -> Bond:
    return get_object_or_404(own_character(act, character_id).named_bonds, pk=bond_id)
