import pytest

from forge.library.shelf import Shelf


@pytest.mark.parametrize("flushes_before", [0, 1])
def test_the_rulebook_is_there_even_after_a_flush(starforged, transactional_db, flushes_before):
    assert len(Shelf().moves()) == 56
