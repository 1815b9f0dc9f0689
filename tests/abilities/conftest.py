import pytest

from tests.abilities.holder import Holder


@pytest.fixture
def holding(request, table):
    """Makes Kira, with one asset: `holding("path/ace", 2, momentum=5)` marks its second ability.

    The game is Starforged, unless the test also asks for another's fixture, such as `isles`.
    """
    others = [game for game in ("isles", "ironsworn") if game in request.fixturenames]
    for game in others or ["starforged"]:
        request.getfixturevalue(game)
    return lambda path, *abilities, **sheet: Holder(table, path, abilities or (1,), sheet)
