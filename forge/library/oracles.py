"""Rolling on a table, and following its row to the end."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from forge.rules.dice import Dice
from forge.rules.refusal import Refusal

from . import ids
from .markdown import escape, linked_ids, plain
from .models import OracleRow, OracleTable
from .notation import Handful

DEEPEST = 10
MOST_ROLLS = 100
# Rows that each quote a long row many times would otherwise multiply without end.
LONGEST_ANSWER = 20_000

_LINK = re.compile(r"\[[^\[\]]*\]\((?P<address>[^()\s]+)\)")
# "Roll twice" and "Two ships (roll twice)": once it is done, the instruction is only noise.
_INSTRUCTION = re.compile(r"^roll (twice|again|\w+ (more )?times)\b.*|\(roll [^()]*\)", re.I)


@dataclass(frozen=True)
class Answer:
    """What an oracle said, in plain words that no later edit of the table can change."""

    table: str
    value: int
    text: str
    detail: str = ""
    links: tuple[str, ...] = ()
    steps: tuple["Answer", ...] = ()


# The rows that led to a roll, outermost first.
Trail = tuple[OracleRow, ...]


class Consultation:
    """One question put to the oracle, with a count of all the rolls that it leads to."""

    def __init__(self, find_table: Callable[[str], OracleTable | None], dice: Dice) -> None:
        self._find_table = find_table
        self._dice = dice
        self._rolls = 0

    def ask(self, table: OracleTable, value: int | None = None) -> Answer:
        handful = Handful.parse(table.dice)
        if value is None:
            value = self._roll(table, handful)
        elif not handful.lowest <= value <= handful.highest:
            raise Refusal(
                _("%(table)s is rolled from %(lowest)d to %(highest)d.")
                % {"table": table, "lowest": handful.lowest, "highest": handful.highest}
            )
        return self._answer(_row_at(table, value), value, ())

    def _roll(self, table: OracleTable, handful: Handful) -> int:
        self._rolls += 1
        if self._rolls > MOST_ROLLS:
            raise Refusal(
                _("%(table)s leads to more than %(most)d rolls.")
                % {"table": table, "most": MOST_ROLLS}
            )
        return handful.roll(self._dice)

    def _answer(self, row: OracleRow, value: int, trail: Trail) -> Answer:
        _check_depth(row, trail)
        trail = (*trail, row)
        steps: list[Answer] = []
        columns = [self._fill(row, name, trail, steps) for name in ("text", "text2", "text3")]
        links = [key for text in (row.text, row.text2, row.text3) for key in linked_ids(text)]
        results: list[str] = []

        for call in row.oracle_rolls:
            key = call.get("oracle")
            table = self._find_table(key) if key else row.table
            if key and key not in links:
                links.append(key)
            # Without `auto`, another table is a detail that the player may or may not want.
            if not table or not (call.get("auto") or table == row.table):
                continue
            if key and any(f">{key}}}}}" in text for text in row.template.values()):
                continue
            answers = self._follow(table, call, trail)
            steps += answers
            words = _list(answers, make_it_worse=call.get("duplicates") == "make_it_worse")
            if not (key and _write_over_link(columns, key, words)):
                results.append(words)

        text, *details = map(plain, columns)
        if results:
            lead = _INSTRUCTION.sub("", text).strip(" .:")
            text = ": ".join(filter(None, [lead, "; ".join(results)]))
        detail = "; ".join(filter(None, details))
        if steps and len(text) + len(detail) > LONGEST_ANSWER:
            raise Refusal(_("%(table)s gives too long an answer.") % {"table": row.table})
        return Answer(row.table.name, value, text, detail, tuple(links), tuple(steps))

    def _fill(self, row: OracleRow, column: str, trail: Trail, steps: list[Answer]) -> str:
        """A column's Markdown, with a roll in the place of each {{text>id}}."""
        printed: str = getattr(row, column)
        template: str = row.template.get(column) or printed
        keys = {embed["key"] for embed in ids.EMBED.finditer(template) if embed["kind"] == "text"}
        if len(keys) > MOST_ROLLS:
            return printed
        tables = {key: table for key in keys if (table := self._find_table(key))}
        if len(tables) < len(keys):
            return printed

        def roll(embed: re.Match[str]) -> str:
            if embed["kind"] != "text":
                return ""
            steps.extend(self._follow(tables[embed["key"]], {}, trail))
            return escape(steps[-1].text)

        return ids.EMBED.sub(roll, template)

    def _follow(self, table: OracleTable, call: dict[str, Any], trail: Trail) -> list[Answer]:
        handful = Handful.parse(call.get("dice") or table.dice)
        reroll = call.get("duplicates", "reroll") == "reroll"
        # "Roll twice" is itself a duplicate if it comes up again.
        seen = {row.pk for row in trail}
        answers: list[Answer] = []
        while len(answers) < call.get("number_of_rolls", 1):
            value = self._roll(table, handful)
            row = _row_at(table, value)
            if reroll and row.pk in seen and _has_other_rows(table, handful, seen):
                continue
            seen.add(row.pk)
            answers.append(self._answer(row, value, trail))
        return answers


def _row_at(table: OracleTable, value: int) -> OracleRow:
    row = table.rows.filter(low__lte=value, high__gte=value).first()
    if row is None:
        raise Refusal(_("%(table)s has no row for %(value)d.") % {"table": table, "value": value})
    return row


def _has_other_rows(table: OracleTable, handful: Handful, seen: set[int]) -> bool:
    in_reach = table.rows.filter(low__lte=handful.highest, high__gte=handful.lowest)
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


def _list(answers: list[Answer], *, make_it_worse: bool) -> str:
    texts = [answer.text for answer in answers]
    if make_it_worse:
        worse = _("%(result)s (rolled again: make it worse)")
        texts = [worse % {"result": t} if texts.count(t) > 1 else t for t in dict.fromkeys(texts)]
    return "; ".join(texts)


def _write_over_link(columns: list[str], key: str, words: str) -> bool:
    """Turn "[Action] + [Theme]" into the words rolled. False if nothing links to that table."""
    for index, text in enumerate(columns):
        for link in _LINK.finditer(text):
            if ids.from_link(link["address"]) == key:
                columns[index] = text[: link.start()] + escape(words) + text[link.end() :]
                return True
    return False
