"""Whatever is played, in whatever order, the failure track is what its history explains."""

from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaigns.characters.actions.meters import step_momentum
from campaigns.characters.crew import own_character
from campaigns.moves.actions import failure, lessons, revisions, rolls
from campaigns.moves.actions.rolls import Throw
from campaigns.moves.models import Roll
from campaigns.moves.options import RollOption
from campaigns.write_path import undo
from campaigns.write_path.act import perform
from forge.rules import Outcome
from forge.rules.refusal import Refusal
from tests.fixtures.table import LoadedDice, Table

d6, d10 = st.integers(1, 6), st.integers(1, 10)
challenges = st.fixed_dictionaries({"first": d10, "second": d10})


class Play(RuleBasedStateMachine):
    """Keeps its own story of events, which knows nothing of Forge's marks, and replays it."""

    lessons_learned = 0

    def __init__(self):
        super().__init__()
        self.savepoint = transaction.savepoint()
        self.table = Table(LoadedDice())
        self.kira = self.table.character(failure_ticks=20)
        self.story = [("by hand", 20)]
        # The story as it was before each entry that still stands.
        self.undo_stack = []

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    def act(self, action):
        """Whether it went through."""
        campaign, before = self.table.campaign, list(self.story)
        revision = campaign.revision
        with suppress(Refusal):
            perform(
                campaign.pk,
                self.table.owner,
                lambda act: action(act, own_character(act, self.kira.pk)),
            )
        self.table.refresh()
        if campaign.revision > revision:
            self.undo_stack.append(before)
        return campaign.revision > revision

    def note_result(self):
        roll = self.kira.rolls.get(current=True)
        miss = (roll.pk, 3 if roll.kind == "progress" else 1)
        if roll.outcome != "miss":
            self.story = [event for event in self.story if event != miss]
        elif miss not in self.story and not hasattr(roll, "lesson"):
            self.story.append(miss)

    def revise(self, change):
        if self.act(lambda act, kira: change(act, kira.rolls.get(current=True))):
            self.note_result()

    has_rolled = precondition(lambda self: self.kira.rolls.exists())

    @rule(die=d6, dice=challenges)
    def action_roll(self, die, dice):
        throw = Throw(typed={"die": die, **dice})
        assert self.act(
            lambda act, kira: rolls.roll(act, kira, RollOption("iron", "iron", 1), throw)
        )
        self.note_result()

    @rule(ticks=st.integers(0, 40), dice=challenges)
    def progress_roll(self, ticks, dice):
        track = RollOption("vow", "A vow", ticks, progress=True)
        assert self.act(lambda act, kira: rolls.roll(act, kira, track, Throw(typed=dice)))
        self.note_result()

    @has_rolled
    @rule(dice=challenges)
    def reroll(self, dice):
        self.revise(lambda act, roll: revisions.reroll(act, roll, list(dice), dice))

    @has_rolled
    @rule(momentum=st.integers(0, 8))
    def burn(self, momentum):
        self.act(lambda act, kira: step_momentum(act, kira, momentum))
        self.revise(revisions.burn_momentum)

    @has_rolled
    @rule(more=st.integers(-4, 4))
    def add(self, more):
        self.revise(lambda act, roll: revisions.add(act, roll, more))

    @has_rolled
    @rule(outcome=st.sampled_from(Outcome))
    def count_as(self, outcome):
        self.revise(lambda act, roll: revisions.count_as(act, roll, outcome))

    @rule(by=st.integers(-10, 20))
    def correct_by_hand(self, by):
        before = self.kira.failure_ticks
        self.act(lambda act, kira: failure.correct_by_hand(act, kira, by))
        self.story.append(("by hand", max(0, min(40, before + by)) - before))

    @rule(dice=challenges)
    def learn(self, dice):
        able = self.kira.failure_ticks >= 24
        assert self.act(lambda act, kira: lessons.learn(act, kira, throw=Throw(typed=dice))) == able
        if able:
            self.story.append(("lesson", -40))
            Play.lessons_learned += 1

    @precondition(lambda self: self.undo_stack)
    @rule()
    def undo(self):
        perform(self.table.campaign.pk, self.table.owner, undo.undo)
        self.table.refresh()
        self.story = self.undo_stack.pop()

    @invariant()
    def the_track_is_what_the_story_adds_up_to(self):
        ticks = 0
        for _cause, more in self.story:
            ticks = max(0, min(40, ticks + more))
        assert self.kira.failure_ticks == ticks

    @invariant()
    def the_marks_explain_every_tick_and_point_at_every_miss(self):
        marks = self.kira.failure_marks.all()
        assert sum(mark.ticks for mark in marks) == self.kira.failure_ticks
        misses = Roll.objects.filter(character=self.kira, outcome="miss", lesson=None)
        assert sorted(m.roll_id for m in marks if m.cause == "miss") == [roll.pk for roll in misses]

    @invariant()
    def lessons_have_paid_what_their_results_are_worth(self):
        worth = {"strong_hit": 4, "weak_hit": 2, "miss": 1}
        results = self.kira.lessons.values_list("roll__outcome", flat=True)
        assert self.kira.quests == sum(worth[outcome] for outcome in results)


@pytest.mark.slow
def test_the_track_always_equals_what_the_history_explains(db):
    how = settings(max_examples=40, stateful_step_count=30, deadline=None, database=None)

    run_state_machine_as_test(seed(2022)(Play), settings=how)

    assert Play.lessons_learned > 0
