from dataclasses import asdict

from django.utils.translation import gettext as _

from campaigns.act import Act
from campaigns.models import Entry
from campaigns.moves.models import OracleRoll
from campaigns.tracks.actions import advance_clock
from campaigns.tracks.models import Clock
from forge.library.shelf import Answer
from forge.rules import oracles
from forge.rules.moves import keys
from forge.rules.refusal import Refusal

ACTION = "oracle_rollable:starforged/core/action"
THEME = "oracle_rollable:starforged/core/theme"
# A table with too few rows must not be rolled for ever in search of a new one.
MOST_REROLLS = 20


def consult(act: Act, key: str, *, unlike: tuple[str, ...] = ()) -> OracleRoll:
    """Roll on a table, into the log. An answer in `unlike` is rolled again."""
    answer = _ask(act, key)
    for _attempt in range(MOST_REROLLS):
        if answer.text in unlike:
            answer = _ask(act, key)
    if act.entry.kind != Entry.Kind.MOVE:
        act.log_as(Entry.Kind.ORACLE, f"{answer.table}: {answer.text}")
    rolled = OracleRoll(
        entry=act.stored_entry(),
        key=key,
        table=answer.table,
        value=answer.value,
        text=answer.text,
        detail=answer.detail,
        steps=[asdict(step) for step in answer.steps],
    )
    return act.create(rolled)


def ask_about_clock(act: Act, clock: Clock, odds: str) -> None:
    answer = consult(act, keys.table_of(keys.ASK_THE_ORACLE, odds))
    advance_clock(act, clock, oracles.clock_segments(odds, answer.value))


def roll_twist(act: Act) -> list[str]:
    """A missing or broken table costs the roll its twist, and not the roll itself."""
    try:
        answers = [act.campaign.shelf.roll(key, act.dice) for key in (ACTION, THEME)]
    except Refusal:
        return []
    return [answer.text for answer in answers if answer]


def _ask(act: Act, key: str) -> Answer:
    if answer := act.campaign.shelf.roll(key, act.dice):
        return answer
    raise Refusal(_("This campaign has no such oracle table."))
