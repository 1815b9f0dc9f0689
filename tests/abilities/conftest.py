import pytest

from tests.abilities.holder import Holder


@pytest.fixture
def holding(table, starforged):
    """Makes Kira, with one asset: `holding("path/ace", 2, momentum=5)` marks its second ability."""
    return lambda path, *abilities, **sheet: Holder(table, path, abilities or (1,), sheet)
