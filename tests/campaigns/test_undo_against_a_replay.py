"""Two allies act and undo at random. A twin campaign plays only the actions that still stand."""

from collections import Counter
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

import pytest
from django.db import transaction

from forge.rules.dice import FairDice
from tests.campaigns.undo_scene import DEEDS, THEMES, Scene, Turn

GAMES = 27
TURNS = 12


@pytest.fixture(autouse=True)
def _a_line_a_step(monkeypatch):
    """An undo between two steps ends their run, and a replay has no undos to do the same."""
    monkeypatch.setattr("campaigns.characters.actions.by_hand.LONGEST_RUN", 1)


class Played(NamedTuple):
    who: str
    deed: str
    seed: int

    @property
    def touches(self):
        return {self.who, *DEEDS[self.deed].touches.split()}


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Game:
    def __init__(self, scene, twin, monkeypatch, tally):
        self.scene, self.twin, self.monkeypatch, self.tally = scene, twin, monkeypatch, tally
        # By the revision of its entry.
        self.standing = {}
        self.story = []

    def act(self, played):
        self.story.append(played)
        self._play(self.scene, played)
        for revision in self._standing_revisions():
            self.standing.setdefault(revision, played)

    def undo(self, who):
        own = [revision for revision, played in self.standing.items() if played.who == who]
        if not own or self.standing[own[-1]].deed == "newcomer":
            return
        self.story.append(f"{who} undoes")
        latest = self.standing[own[-1]]
        since = [played for revision, played in self.standing.items() if revision > own[-1]]
        response = Turn(self.scene, who, 0).post("campaigns:undo")
        if response.status_code != 302:
            self.tally["refused"] += 1
            met = any(played.touches & latest.touches for played in since)
            assert met, (response.context["reason"], self.story)
            return
        self.tally["accepted past an ally" if since else "accepted"] += 1
        self.standing = {r: self.standing[r] for r in self._standing_revisions()}
        assert own[-1] not in self.standing
        self._check_against_a_replay()

    def _check_against_a_replay(self):
        with rolled_back():
            for played in self.standing.values():
                self._play(self.twin, played)
            assert self.scene.state() == self.twin.state(), self.story
        for character in self.scene.campaign.characters.all():
            assert character.momentum <= self.scene.table.limits(character)[0], self.story

    def _play(self, scene, played):
        dice = FairDice(Random(played.seed).randrange)
        self.monkeypatch.setattr("campaigns.write_path.act.SYSTEM_DICE", dice)
        DEEDS[played.deed].play(Turn(scene, played.who, played.seed))

    def _standing_revisions(self):
        return self.scene.campaign.entries.standing().values_list("revision", flat=True)


@pytest.mark.slow
@pytest.mark.one_database
def test_an_undo_leaves_what_a_replay_would_and_is_refused_only_where_allies_meet(
    starforged, dice, monkeypatch
):
    scene, twin, tally = Scene(dice), Scene(dice), Counter()
    for seed in range(GAMES):
        random, game = Random(seed), Game(scene, twin, monkeypatch, tally)
        deeds = THEMES[seed % len(THEMES)] + random.sample(list(DEEDS), 1)
        with rolled_back():
            who, other = random.sample(list(scene.allies), 2)
            for turn in range(TURNS):
                # Mostly by turns, since an undo with nothing after it shows little.
                if random.random() < 0.85:
                    who, other = other, who
                if turn > 1 and random.random() < 0.35:
                    game.undo(who)
                else:
                    game.act(Played(who, random.choice(deeds), random.randrange(10**6)))

    assert tally["refused"] >= 3
    assert tally["accepted past an ally"] >= 15
