import pytest

from forge.library.models import Pack
from forge.library.shelf import Shelf
from tests.fixtures.content import stock
from tests.fixtures.database import fingerprint


@pytest.mark.parametrize("flushes_before", [0, 1])
def test_the_rulebook_is_there_even_after_a_flush(starforged, transactional_db, flushes_before):
    assert len(Shelf().moves()) == 56


def test_a_test_that_asks_for_no_rulebook_has_none(db):
    assert not Pack.objects.exists()


def test_a_pack_made_before_the_rulebook_is_copied_in_keeps_its_own_id(db):
    own = Pack.objects.create_private("Ours")

    assert stock("starforged").pk != own.pk


@pytest.mark.parametrize("name", ["campaigns/moves/migrations/0099_a.py", "forge/library/a/b.py"])
def test_the_kept_database_is_outdated_by_a_change_to_what_built_it(tmp_path, name):
    (source := tmp_path / name).parent.mkdir(parents=True)
    source.write_text("one")
    before = fingerprint(tmp_path)

    source.write_text("two")

    assert fingerprint(tmp_path) != before
