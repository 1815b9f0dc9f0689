import pytest


@pytest.fixture
def holding(isles, holding):
    return holding
