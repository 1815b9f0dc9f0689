import pytest

from tests.moves.outcomes.playing import Player


@pytest.fixture
def play(table, ironsworn):
    return Player(table)


@pytest.fixture
def kira(table, ironsworn):
    table.house_rules(supply=3)
    return table.character(health=2, spirit=2)
