"""A roll or an oracle's answer in words, the same on paper, in Markdown and in a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.characters.crew import character_or_404
from campaigns.journal.book.sentences import retold
from campaigns.models import Campaign
from campaigns.moves.boosts import Boost
from campaigns.moves.models import FailureMark, Lesson, OracleRoll, Roll, RollRevision
from campaigns.vocabulary import signed
from forge.rules import Outcome
from forge.rules.rolls import SCORE_CAP, ActionRoll, Result

Cause = RollRevision.Cause


@dataclass(frozen=True)
class RollWording:
    campaign: Campaign
    roll: Roll

    @cached_property
    def revisions(self) -> list[RollRevision]:
        return list(self.roll.revisions.all())

    @property
    def last(self) -> RollRevision:
        return self.revisions[-1]

    @cached_property
    def result(self) -> Result | None:
        return self.last.result

    @property
    def lesson(self) -> Lesson | None:
        return getattr(self.roll, "lesson", None)

    @property
    def title(self) -> str:
        move = self.roll.move
        title = str(self.roll)
        if self.lesson:
            return self.roll.label.capitalize()
        if move and self.roll.kind == Roll.Kind.PROGRESS:
            title = f"{move.name} ({self.roll.label})"
        if move and move.aided_id:
            return _("%(roll)s, aiding %(ally)s") % {
                "roll": title,
                "ally": self._name(move.aided_id),
            }
        return title

    @property
    def verdict(self) -> str:
        outcome = self._said(self.roll.outcome)
        return _("%s, match") % outcome if self.result and self.result.match else outcome

    @property
    def added(self) -> str:
        """What is added to the action die, as in "+ 2 + 1"."""
        terms = [self.roll.value, *([self.last.adds] if self.last.adds else [])]
        return " ".join(f"{'−' if term < 0 else '+'} {abs(term)}" for term in terms)

    @property
    def dice(self) -> str:
        """The arithmetic, where dice can't be drawn."""
        result = self.result
        if result is None:
            return _("automatic, with no dice")
        if not isinstance(result, ActionRoll):
            return _("progress %s") % _against(result)
        if result.burned is not None:
            return _("momentum %s") % _against(result)
        return f"{0 if result.cancelled else result.die} {self.added} = {_against(result)}"

    @property
    def twist(self) -> str:
        return " · ".join(self.last.twist)

    @cached_property
    def notes(self) -> list[str]:
        """Whatever made the result other than the plain dice would have it."""
        return [*self._boosts(), *self._history(), *self._rules()]

    @property
    def marks(self) -> list[FailureMark]:
        if not self.campaign.failure_track:
            return []
        marks = self.roll.marks.all() if self.roll.is_miss else ()
        return [mark for mark in marks if mark.due > 0 and mark.ticks]

    @property
    def ticks(self) -> list[tuple[FailureMark, str]]:
        sentences = []
        for mark in self.marks:
            ticks = ngettext("%d failure tick", "%d failure ticks", mark.ticks) % mark.ticks
            if mark.character_id != self.roll.character_id:
                words = {"ticks": ticks, "ally": self._name(mark.character_id)}
                ticks = _("%(ticks)s for %(ally)s") % words
            sentences.append((mark, f"{ticks}."))
        return sentences

    @property
    def lesson_result(self) -> str:
        """What came of a lesson."""
        results: dict[str, str] = {
            Outcome.STRONG_HIT: _("The lesson is learned, and it changes everything."),
            Outcome.WEAK_HIT: _("Part of the lesson is learned."),
            Outcome.MISS: _("The wrong lesson is learned."),
        }
        return results[self.roll.outcome]

    @property
    def reward(self) -> str:
        assert self.lesson
        ticks = self.lesson.quests_ticks
        reward = ngettext("%d tick on the quests legacy", "%d ticks on the quests legacy", ticks)
        if self.lesson.experience:
            reward, ticks = _("%d experience"), self.lesson.experience
        cleared = _("The failure track is cleared, for %s.") % (reward % ticks)
        if not self.lesson.choice:
            return cleared
        who = self._name(self.lesson.character_id)
        return f"{cleared} {retold(self.lesson.get_choice_display(), who)}"

    def _boosts(self) -> Iterator[str]:
        for boost in map(Boost.from_stored, self.roll.boosts):
            if boost.summary:
                yield f"{boost.name}: {boost.summary}."

    def _history(self) -> Iterator[str]:
        for before, after in pairwise(self.revisions):
            was = self._said(before.outcome)
            if result := before.result:
                was = f"{_against(result)}, {was}"
            changes: dict[str, str] = {
                Cause.BURNED: _("Burned momentum %s") % signed(after.burned or 0),
                Cause.ADDED: _("Added %s") % signed(after.adds - before.adds),
                Cause.COUNTED: _("Counted as %s") % self._said(after.outcome),
            }
            change = changes.get(after.cause, after.get_cause_display())
            change = f"{change}: {after.reason}" if after.reason else change
            yield _("%(change)s (was %(was)s).") % {"change": change, "was": was}

    def _rules(self) -> Iterator[str]:
        result = self.result
        if isinstance(result, ActionRoll) and result.burned is None:
            if result.cancelled:
                words = {"die": self.campaign.words.die, "momentum": signed(result.momentum)}
                yield _("%(die)s cancelled by momentum %(momentum)s.") % words
            if result.capped:
                yield _("%(total)d is capped at %(cap)d.") % {
                    "total": result.total,
                    "cap": SCORE_CAP,
                }
        if result and result.counted_as and self.last.cause != Cause.COUNTED:
            words = {
                "rolled": self._said(result.dice_outcome),
                "counts": self._said(result.outcome),
            }
            yield _("%(rolled)s on the dice, counted as %(counts)s.") % words
        if result and not result.counted_as and result.outcome != result.dice_outcome:
            yield _("%s on the dice, lowered by a bad spot.") % self._said(result.dice_outcome)

    def _said(self, outcome: str) -> str:
        return self.campaign.words.outcome(outcome)

    def _name(self, character_id: int) -> str:
        return character_or_404(self.campaign, character_id).name


def asked(rolled: OracleRoll) -> str:
    how = rolled.get_source_display() if rolled.source == rolled.Source.PICKED else rolled.value
    return f"{rolled.question} {rolled.table} ({how})".strip()


def beside_the_answer(rolled: OracleRoll) -> str:
    twist = _("Twist: %s.") % " · ".join(rolled.twist) if rolled.twist else ""
    curses = (rolled.cursed_roll, *(step["curse"] for step in rolled.every_step))
    dice = [f"{curse}." for curse in curses if curse]
    match = _("A match.") if rolled.match else ""
    after = " ".join(filter(None, [*dice, match, twist]))
    runs_on = after and rolled.detail[-1:].isalnum()
    return f"{rolled.detail}{'.' if runs_on else ''} {after}".strip()


def _against(result: Result) -> str:
    first, second = result.challenge
    words = {"score": result.score, "first": first, "second": second}
    return _("%(score)d vs %(first)d and %(second)d") % words
