"""Things that happen inside an action, for the apps above to answer inside the same one."""

from django.db.models import Model
from django.dispatch import Signal

from campaigns.write_path.act import Act
from forge.rules.abilities.clauses import Event

happened = Signal()


def announce(act: Act, event: Event, to: Model | None = None) -> None:
    """`to` is the track or the character that it happened to."""
    happened.send(Event, act=act, event=event, to=to)
