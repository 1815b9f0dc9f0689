"""A meter or momentum moved on the sheet. Steps in a row read as one line of the log.

Each step is still an entry, and is undone alone. It tells the whole run so far, and takes the line
before it out of the stream by a recorded change, so that undoing it brings that line back.
"""

from collections.abc import Callable

from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.characters.actions import meters
from campaigns.characters.models import Character
from campaigns.characters.words import name_of
from campaigns.models import Entry
from campaigns.vocabulary import signed
from campaigns.write_path.act import Act
from campaigns.write_path.changes import label
from forge.rules.characters import Meter

# After this many steps, the next begins a new line.
LONGEST_RUN = 20


def step_momentum(act: Act, character: Character, by: int) -> None:
    was = character.momentum
    meters.step_momentum(act, character, by)
    _join_the_run(act, character, "momentum", _("momentum"), was, signed)


def step_meter(act: Act, character: Character, meter: Meter, by: int) -> None:
    was = character.meter(meter)
    meters.step_meter(act, character, meter, by)
    _join_the_run(act, character.holder_of(meter), meter.value, name_of(meter), was, str)


def set_momentum(act: Act, character: Character, to: int) -> None:
    if to != character.momentum:
        step_momentum(act, character, to - character.momentum)


def set_meter(act: Act, character: Character, meter: Meter, to: int) -> None:
    if to != character.meter(meter):
        step_meter(act, character, meter, to - character.meter(meter))


def _join_the_run(
    act: Act, row: Model, column: str, name: str, was: int, shown: Callable[[int], str]
) -> None:
    run = _run_so_far(act)
    befores = [
        change["before"][column]
        for entry in run
        for change in entry.changes
        if (change["model"], change["id"]) == (label(row), row.pk)
        and column in (change["before"] or ())
    ]
    start = befores[-1] if befores else was
    # Only a line that says just this, and nothing more, may be told again by the new one.
    if run and run[0].text == meters.moved(name, shown(start), shown(was)):
        act.entry.text = meters.moved(name, shown(start), shown(getattr(row, column)))
        act.change(run[0], kind=Entry.Kind.FOLLOW_UP, headline=run[0].text, text="")


def _run_so_far(act: Act) -> list[Entry]:
    """The last entry, if it is this player's bookkeeping, and the steps that it has taken in."""
    own = act.campaign.entries.standing().filter(
        user=act.user,
        character_id=act.entry.character_id,
        revision__gt=act.campaign.revision - LONGEST_RUN,
        kind__in=[Entry.Kind.BOOKKEEPING, Entry.Kind.FOLLOW_UP],
    )
    latest = list(own.defer("relied_on").order_by("-revision"))
    if not latest or latest[0].revision != act.campaign.revision:
        return []
    run = latest[:1] if latest[0].kind == Entry.Kind.BOOKKEEPING else []
    for entry in latest[1:]:
        if not (run and _takes_in(run[-1], entry)):
            break
        run.append(entry)
    return run if len(run) < LONGEST_RUN else []


def _takes_in(later: Entry, earlier: Entry) -> bool:
    return any((c["model"], c["id"]) == (label(Entry), earlier.pk) for c in later.changes)
