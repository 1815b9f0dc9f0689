"""Rolling on a table, and following its row to the end."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from django.db.models import Exists, F, QuerySet
from django.utils.translation import gettext as _

from forge.rules.curses import CursedDie
from forge.rules.dice import Dice
from forge.rules.refusal import Refusal

from . import cells, ids, wording
from .curses import CursedRoll, Twins
from .markdown import escape, linked_ids
from .models import OracleRow, OracleTable
from .notation import DiceExpression
from .wording import FurtherRoll

DEEPEST = 10
MOST_ROLLS = 100
LONGEST_TITLE = 255
COLUMNS = ("text", "text2", "text3")


@dataclass(frozen=True)
class Answer:
    """What an oracle said, in plain words that no later edit of the table can change."""

    table: str
    value: int
    text: str
    detail: str = ""
    links: tuple[str, ...] = ()
    steps: tuple["Answer", ...] = ()
    # The collections that tell its table from others of the same name, outermost first.
    inside: tuple[str, ...] = ()
    curse: CursedRoll | None = None

    @property
    def title(self) -> str:
        return " › ".join([*self.inside, self.table])[-LONGEST_TITLE:]

    @property
    def cursed_rolls(self) -> tuple[CursedRoll, ...]:
        """Every roll of the cursed die, its steps' too."""
        own = (self.curse,) if self.curse else ()
        return own + tuple(roll for step in self.steps for roll in step.cursed_rolls)


@dataclass(frozen=True)
class Reading:
    """Where one roll is read, once the cursed die has had its say."""

    table: OracleTable
    value: int
    curse: CursedRoll | None = None
    # The twin whose own roll is added.
    added: OracleTable | None = None


# The rows that led to a roll, outermost first.
Trail = tuple[OracleRow, ...]


class OracleRoller:
    """One question put to the oracle, with a count of all the rolls that it leads to."""

    def __init__(
        self,
        find_table: Callable[[str], OracleTable | None],
        dice: Dice,
        cursed_die: CursedDie | None = None,
        twins: Twins | None = None,
    ) -> None:
        self._cursed_die = cursed_die
        self._twins = twins or Twins(())
        self._find_table = cache(find_table)
        self._dice = dice
        self._rolls = 0

    def ask(
        self, table: OracleTable, value: int | None = None, cursed_face: int | None = None
    ) -> Answer:
        expression = DiceExpression.parse(table.dice)
        if value is None:
            value = self._roll(table, expression)
        elif not expression.lowest <= value <= expression.highest:
            raise Refusal(
                _("%(table)s is rolled from %(lowest)d to %(highest)d.")
                % {"table": table, "lowest": expression.lowest, "highest": expression.highest}
            )
        reading = self._reading(table, value, cursed_face)
        row = _row_at(reading.table, reading.value, _rows_with_their_place(reading.table))
        return replace(self._answer_with_curse(row, reading, ()), inside=_inside(row))

    def _reading(self, table: OracleTable, value: int, face: int | None = None) -> Reading:
        die = self._cursed_die
        twin = self._twins.of(table) if die else None
        if die is None or twin is None:
            return Reading(table, value)
        if face is None:
            face = self._dice.roll(die.sides)
        elif not 1 <= face <= die.sides:
            raise Refusal(_("The cursed die is rolled from 1 to %d.") % die.sides)
        cursed = self._find_table(twin.key) if die.curses(face) else None
        if cursed is None:
            return Reading(table, value, CursedRoll(die.sides, face))
        curse = CursedRoll(die.sides, face, cursed.name)
        if twin.adds:
            return Reading(table, value, curse, added=cursed)
        # After an edit of either's dice, the same roll may mean nothing on the twin.
        if cursed.dice != table.dice:
            value = self._roll(cursed, DiceExpression.parse(cursed.dice))
        return Reading(cursed, value, curse)

    def _answer_with_curse(self, row: OracleRow, reading: Reading, trail: Trail) -> Answer:
        answer = replace(self._answer(row, reading.value, trail), curse=reading.curse)
        if reading.added is None:
            return answer
        (more,) = self._follow(reading.added, FurtherRoll(), (*trail, row))
        return replace(answer, text=f"{answer.text}; {more.text}", steps=(*answer.steps, more))

    def _roll(self, table: OracleTable, expression: DiceExpression) -> int:
        self._rolls += 1
        if self._rolls > MOST_ROLLS:
            raise Refusal(
                _("%(table)s leads to more than %(most)d rolls.")
                % {"table": table, "most": MOST_ROLLS}
            )
        return expression.roll(self._dice)

    def _answer(self, row: OracleRow, value: int, trail: Trail) -> Answer:
        _check_depth(row, trail)
        trail = (*trail, row)
        steps: list[Answer] = []
        columns = [self._fill(row, column, trail, steps) for column in COLUMNS]
        results: list[str] = []
        for call, table in self._rolls_due(row):
            answers = self._follow(table, call, trail)
            steps += answers
            words = wording.listing([answer.text for answer in answers], call)
            if not (call.oracle and wording.write_over_link(columns, call.oracle, words)):
                results.append(words)

        text, *details = map(cells.plain, columns)
        text, detail = wording.followed_by(text, results), "; ".join(filter(None, details))
        return Answer(row.table.name, value, text, detail, _links(row), tuple(steps))

    def _rolls_due(self, row: OracleRow) -> Iterator[tuple[FurtherRoll, OracleTable]]:
        filled_in = {blank["key"] for blank in ids.EMBED.finditer("".join(row.template.values()))}
        for call in wording.further_rolls(row):
            if not call.oracle or call.oracle == row.table.key:
                yield call, row.table
            # Without `auto` it is a detail that the player may not want, so it stays a link.
            elif (
                call.auto
                and call.oracle not in filled_in
                and (table := self._find_table(call.oracle))
            ):
                yield call, table

    def _fill(self, row: OracleRow, column: str, trail: Trail, steps: list[Answer]) -> str:
        """A column's Markdown, with a roll in the place of each {{text>id}}."""
        printed: str = getattr(row, column)
        template: str = row.template.get(column) or printed
        blanks = [embed for embed in ids.EMBED.finditer(template) if embed["kind"] == "text"]
        for blank in blanks:
            table = self._find_table(blank["key"])
            if table is None:
                return printed
            steps += self._follow(table, FurtherRoll(), trail)
            template = template.replace(blank[0], escape(steps[-1].text), 1)
        return template

    def _follow(self, table: OracleTable, call: FurtherRoll, trail: Trail) -> list[Answer]:
        expression = DiceExpression.parse(call.dice or table.dice)
        reroll = call.duplicates == "reroll"
        # "Roll twice" is itself a duplicate if it comes up again.
        seen = {row.pk for row in trail}
        answers: list[Answer] = []
        while len(answers) < call.number_of_rolls:
            reading = self._reading(table, self._roll(table, expression))
            row = _row_at(reading.table, reading.value)
            if reroll and row.pk in seen and _has_other_rows(reading.table, expression, seen):
                continue
            seen.add(row.pk)
            answers.append(self._answer_with_curse(row, reading, trail))
        return answers


def _links(row: OracleRow) -> tuple[str, ...]:
    linked = [key for column in COLUMNS for key in linked_ids(getattr(row, column))]
    called = [call.oracle for call in wording.further_rolls(row) if call.oracle]
    return tuple(dict.fromkeys(linked + called))


def _rows_with_their_place(table: OracleTable) -> QuerySet[OracleRow]:
    """Read along with the row, so that naming the collection costs a roll no query."""
    if table.collection_id is None:
        return table.rows.all()
    namesakes = OracleTable.objects.filter(pack=table.pack_id, name=table.name, printed_in="")
    return table.rows.annotate(
        has_namesakes=Exists(namesakes.exclude(pk=table.pk)),
        inner=F("table__collection__name"),
        outer=F("table__collection__parent__name"),
    )


def _inside(row: Any) -> tuple[str, ...]:
    is_needed = getattr(row, "has_namesakes", False)
    return tuple(filter(None, (row.outer, row.inner))) if is_needed else ()


def _row_at(table: OracleTable, value: int, rows: QuerySet[OracleRow] | None = None) -> OracleRow:
    rows = table.rows.all() if rows is None else rows
    row = rows.filter(low__lte=value, high__gte=value).first()
    if row is None:
        raise Refusal(_("%(table)s has no row for %(value)d.") % {"table": table, "value": value})
    return row


def _has_other_rows(table: OracleTable, expression: DiceExpression, seen: set[int]) -> bool:
    in_reach = table.rows.filter(low__lte=expression.highest, high__gte=expression.lowest)
    return in_reach.exclude(pk__in=seen).exists()


def _check_depth(row: OracleRow, trail: Trail) -> None:
    if len(trail) <= DEEPEST:
        return
    if any(earlier.table == row.table for earlier in trail):
        raise Refusal(_("%(table)s calls itself without end.") % {"table": row.table})
    raise Refusal(
        _("%(table)s leads to rolls more than %(deepest)d tables deep.")
        % {"table": trail[0].table, "deepest": DEEPEST}
    )
