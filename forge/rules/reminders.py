"""What a move leaves on a sheet for a later move to use. Their keys are stored."""

from collections.abc import Iterable
from dataclasses import dataclass

from forge.rules.words import gettext_noop as _

DEADLY_HARM, SIMPLE_HARM = 2, 1

UNARMED = "unarmed"
NO_IRON, BARED, TO_THE_DEATH = "no_iron", "bared", "to_the_death"
RISKING_ALL, TIDE_TURNED = "risking_all", "tide_turned"
PREPARED = "prepared"
OPPORTUNITY = "opportunity"


@dataclass(frozen=True)
class Reminder:
    name: str
    ends_with_the_fight: bool = False
    # With an add, it joins the next action roll and is gone. It may wait for one move.
    adds: int = 0
    momentum_on_a_hit: int = 0
    waits_for: str = ""
    disarms: bool = False
    more_harm_suffered: int = 0

    def joins(self, move_key: str) -> bool:
        return bool(self.adds) and self.waits_for in ("", move_key.rpartition("/")[2])


REMINDERS = {
    UNARMED: Reminder(_("No deadly weapon"), disarms=True),
    NO_IRON: Reminder(_("Boast: your harm is 1"), ends_with_the_fight=True, disarms=True),
    BARED: Reminder(
        _("Boast: you suffer 1 more harm"), ends_with_the_fight=True, more_harm_suffered=1
    ),
    TO_THE_DEATH: Reminder(_("Boast: to the death"), ends_with_the_fight=True),
    RISKING_ALL: Reminder(
        _("All at risk: a miss is dire"), ends_with_the_fight=True, adds=1, momentum_on_a_hit=1
    ),
    TIDE_TURNED: Reminder(_("The tide has been turned"), ends_with_the_fight=True),
    OPPORTUNITY: Reminder(_("An opportunity"), adds=1, momentum_on_a_hit=1),
    PREPARED: Reminder(_("Ready to travel"), adds=1, waits_for="undertake_a_journey"),
}


def known(keys: Iterable[str]) -> dict[str, Reminder]:
    """An imported file may hold keys that this version doesn't know."""
    return {key: REMINDERS[key] for key in keys if key in REMINDERS}


def weapon_harm(keys: Iterable[str]) -> int:
    return SIMPLE_HARM if any(one.disarms for one in known(keys).values()) else DEADLY_HARM


def more_harm_suffered(keys: Iterable[str]) -> int:
    return sum(one.more_harm_suffered for one in known(keys).values())
