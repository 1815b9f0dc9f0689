import pytest


@pytest.fixture
def kira(table):
    return table.character(name="Kira")
