import pytest

from tests.moves.outcomes.playing import Player


@pytest.fixture
def play(table, starforged):
    return Player(table)
