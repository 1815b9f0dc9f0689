from uuid import uuid4

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.moves.models import MoveMade
from campaigns.moves.own_moves import printing
from campaigns.write_path.act import Act
from forge.library.models import Move
from forge.rules.refusal import Refusal

MOST_OWN_MOVES = 200
# What a rewording keeps of the printed move. With the same key, it has its outcomes and abilities.
KEPT = (
    *("key", "position", "replaces", "category", "kind"),
    *("roll_type", "conditions", "track_category", "allow_burn"),
)


def editable(campaign: Campaign, key: str) -> Move | None:
    """A move that is printed on an asset is a part of that card."""
    move = campaign.shelf.move(key)
    return move if move and move.asset_id is None else None


def write_move(act: Act, written: printing.Written) -> Move:
    count = Move.objects.filter(pack=act.campaign.own_pack).count()
    if count >= MOST_OWN_MOVES:
        raise Refusal(_("A campaign holds %d moves of its own at most.") % MOST_OWN_MOVES)
    move = Move(
        pack=act.campaign.own_pack,
        key=f"{Move.HOME_MADE}{uuid4().hex}",
        position=count,
        category=_("This campaign’s moves"),
        kind="own",
        roll_type=Move.RollType.ACTION,
        allow_burn=True,
        **printing.own(written, act.campaign.shelf.moves()),
    )
    act.tell(_("Wrote the move %s.") % move.name)
    return act.create(move)


def rewrite_move(act: Act, move: Move, written: printing.Written) -> None:
    if move.is_home_made:
        act.change(move, **printing.own(written, act.campaign.shelf.moves()))
    elif move.pack_id == act.campaign.own_pack.pk:
        act.change(move, **printing.reworded(move, written))
    elif written != printing.as_written(move):
        kept = {name: getattr(move, name) for name in KEPT}
        act.create(Move(pack=act.campaign.own_pack, **kept, **printing.reworded(move, written)))
    if act.entry.changes:
        act.tell(_("Rewrote the move %s.") % written["name"])


def remove_move(act: Act, move: Move) -> None:
    if move.pack_id != act.campaign.own_pack.pk:
        raise Refusal(_("%s is already as it is printed.") % move.name)
    if move.is_home_made:
        made = MoveMade.objects.filter(character__campaign=act.campaign, key=move.key)
        # Nothing is left to say what they call for.
        for one in made.filter(waiting=True):
            act.change(one, waiting=False)
        act.tell(_("Removed the move %s.") % move.name)
    else:
        act.tell(_("Put the move %s back as it is printed.") % move.name)
    act.delete(move)
