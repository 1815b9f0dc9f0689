"""What a move leaves on a sheet for later, such as a boast."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.write_path.act import Act
from forge.rules.reminders import REMINDERS, UNARMED, Reminder, known


def set_reminder(act: Act, character: Character, key: str, *, on: bool) -> None:
    if (key in character.reminders) == on:
        return
    others = [one for one in character.reminders if one != key]
    act.change(character, reminders=[*others, key] if on else others)
    if key == UNARMED and not on:
        act.tell(_("Took up a deadly weapon."), about=character)
    else:
        sentence = "%s." if on else _("Cleared “%s”.")
        act.tell(sentence % _(REMINDERS[key].name), about=character)


def use_up(act: Act, character: Character, fits: Callable[[Reminder], bool]) -> list[Reminder]:
    used = {key: one for key, one in known(character.reminders).items() if fits(one)}
    if used:
        act.change(character, reminders=[key for key in character.reminders if key not in used])
    return list(used.values())


def forget_the_fight(act: Act, character: Character) -> None:
    use_up(act, character, lambda one: one.ends_with_the_fight)
