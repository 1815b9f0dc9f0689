from collections.abc import Iterable, Sequence
from dataclasses import asdict

from django.utils.translation import gettext as _

from campaigns.models import Entry
from campaigns.moves.models import OracleRoll, PinnedOracle
from campaigns.tracks.actions import advance_clock
from campaigns.tracks.models import Clock
from campaigns.write_path.act import Act
from forge.library import ids
from forge.library.curses import CursedRoll
from forge.library.shelf import Answer
from forge.rules import oracles
from forge.rules.refusal import Refusal

MOST_SUGGESTIONS = 6
# A table with too few rows must not be rolled for ever in search of a new one.
MOST_REROLLS = 20


def consult(act: Act, key: str, *, unlike: tuple[str, ...] = ()) -> OracleRoll:
    """Roll on a table, into the log. An answer in `unlike` is rolled again."""
    answer = _ask(act, key)
    for _attempt in range(MOST_REROLLS):
        if answer.text in unlike:
            answer = _ask(act, key)
    return _log(act, key, answer)


def consult_together(act: Act, table_keys: Sequence[str]) -> None:
    """Roll on several tables as one answer, such as Action and Theme."""
    rolled = [consult(act, key) for key in table_keys]
    tables, texts = " + ".join(r.table for r in rolled), " · ".join(r.text for r in rolled)
    act.entry.headline = f"{tables}: {texts}"


def look_up(
    act: Act,
    key: str,
    value: int | None,
    *,
    source: OracleRoll.Source,
    cursed_face: int | None = None,
) -> OracleRoll:
    """Read a table at a row that the player picked, or at their own dice. Forge rolls the rest."""
    picked = source == OracleRoll.Source.PICKED
    answer = act.campaign.shelf.roll(
        key, act.dice, value=value, cursed_face=cursed_face, picked=picked
    )
    if answer is None:
        raise _no_such_table(act)
    return _log(act, key, answer, source=source)


def tell_curses(act: Act, rolls: Iterable[CursedRoll], *, every_die: bool = False) -> None:
    """For answers that have no line of their own. Of many, only the dice that cursed are told."""
    for roll in rolls:
        if roll.twin:
            act.tell(f"{roll} ({roll.twin}).")
        elif every_die:
            act.tell(f"{roll}.")


def ask(act: Act, odds: str, *, question: str = "", value: int | None = None) -> OracleRoll:
    """Ask the Oracle for a yes or a no."""
    key = _yes_or_no(act, odds)
    answer = _ask(act, key, value)
    act.log_as(Entry.Kind.ORACLE, f"{question} {answer.table}: {answer.text}".strip())
    twist = roll_twist(act) if act.campaign.twists and oracles.is_match(answer.value) else []
    source = OracleRoll.Source.ROLLED if value is None else OracleRoll.Source.OWN_DICE
    return _log(act, key, answer, source=source, question=question, twist=twist)


def pin(act: Act, key: str, *, on: bool) -> None:
    table = act.campaign.shelf.table(key)
    if table is None:
        raise _no_such_table(act)
    pins = act.campaign.pinned_oracles.all()
    pinned = [each for each in pins if ids.matches(each.key, [key, table.key, *table.replaces])]
    if on and not pinned:
        act.create(PinnedOracle(campaign=act.campaign, key=key))
        act.tell(_("Pinned the oracle “%(name)s”.") % {"name": table})
    elif pinned and not on:
        for each in pinned:
            act.delete(each)
        act.tell(_("Unpinned the oracle “%(name)s”.") % {"name": table})


def ask_about_clock(act: Act, clock: Clock, odds: str) -> None:
    answer = consult(act, _yes_or_no(act, odds))
    high_is_yes = act.campaign.game.oracles.high_is_yes
    advance_clock(act, clock, oracles.clock_segments(odds, answer.value, high_is_yes=high_is_yes))


def roll_twist(act: Act) -> list[str]:
    """A missing or broken table costs the roll its twist, and not the roll itself."""
    tables = act.campaign.game.oracles.twist
    try:
        answers = [act.campaign.shelf.roll(key, act.dice) for key in tables]
    except Refusal:
        return []
    return [answer.text for answer in answers if answer]


def _yes_or_no(act: Act, odds: str) -> str:
    if key := act.campaign.game.oracles.yes_or_no.get(odds):
        return key
    raise _no_such_table(act)


def _ask(act: Act, key: str, value: int | None = None) -> Answer:
    if answer := act.campaign.shelf.roll(key, act.dice, value=value):
        return answer
    raise _no_such_table(act)


def log_answer(act: Act, key: str, answer: Answer, *, source: OracleRoll.Source) -> OracleRoll:
    """For one that was put together from more than a table."""
    return _log(act, key, answer, source=source)


def _no_such_table(act: Act) -> Refusal:
    if not act.campaign.shelf.is_stocked():
        return Refusal(_("There is no such oracle table: the rulebook is not installed."))
    return Refusal(_("This campaign has no such oracle table."))


def _log(act: Act, key: str, answer: Answer, **details: object) -> OracleRoll:
    if act.entry.kind != Entry.Kind.MOVE:
        act.log_as(Entry.Kind.ORACLE, f"{answer.title}: {answer.text}")
    picked = details.get("source") == OracleRoll.Source.PICKED
    is_question = key in act.campaign.game.oracles.yes_or_no.values()
    rolled = OracleRoll(
        entry=act.stored_entry(),
        key=key,
        table=answer.title,
        value=answer.value,
        text=answer.text,
        detail=answer.detail,
        steps=[asdict(step) for step in answer.steps],
        curse=asdict(answer.curse) if answer.curse else None,
        suggestions=_suggestions(act, answer),
        match=is_question and oracles.is_match(answer.value) and not picked,
        **details,
    )
    return act.create(rolled)


def _suggestions(act: Act, answer: Answer) -> list[dict[str, str]]:
    """The tables that the row points to, and that were not rolled for it."""
    linked = [key for key in answer.links if "oracle_rollable:" in key][:MOST_SUGGESTIONS]
    rolled = {step.table for step in answer.steps}
    tables = filter(None, map(act.campaign.shelf.table, linked))
    return [{"key": table.key, "name": table.name} for table in tables if table.name not in rolled]
