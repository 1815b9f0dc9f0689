"""What a player keeps at hand: pinned moves, and dice."""

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.models import Entry
from campaigns.moves.models import OracleRoll, PinnedMove
from campaigns.write_path.act import Act
from forge.library import ids
from forge.library.models import Move
from forge.library.notation import DiceExpression


def pins_of(character: Character, move: Move) -> list[PinnedMove]:
    known_as = [move.key, *move.replaces]
    return [pin for pin in character.pinned_moves.all() if ids.matches(pin.key, known_as)]


def pin_move(act: Act, character: Character, move: Move, *, on: bool) -> None:
    pins = pins_of(character, move)
    if on and not pins:
        act.create(PinnedMove(character=character, key=move.key))
        act.tell(_("Pinned the move “%s”.") % move.name, about=character)
    elif pins and not on:
        for pin in pins:
            act.delete(pin)
        act.tell(_("Unpinned the move “%s”.") % move.name, about=character)


def use_own_dice(act: Act, *, on: bool) -> None:
    if act.member.own_dice != on:
        act.change(act.member, own_dice=on)
        act.tell(_("Now rolls real dice.") if on else _("Now lets Forge roll the dice."))


def roll_plain_dice(act: Act, notation: str) -> None:
    """They are kept as an answer from no table, and so are read and printed as one."""
    dice = DiceExpression.parse(notation)
    faces = [act.dice.roll(dice.sides) for _die in range(dice.count)]
    total = sum(faces) + dice.modifier
    name, added = f"{dice.count}d{dice.sides}", " + ".join(map(str, faces))
    if dice.modifier:
        sign = "+" if dice.modifier > 0 else "−"
        name, added = f"{name}{sign}{abs(dice.modifier)}", f"{added} {sign} {abs(dice.modifier)}"
    text = added if added == str(total) else f"{added} = {total}"
    act.log_as(Entry.Kind.ORACLE, f"{name}: {total}")
    act.create(OracleRoll(entry=act.stored_entry(), table=name, value=total, text=text))
