import os
import stat
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from forge.hosting import data_folder, environment


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FORGE_DATA_DIR", str(tmp_path / "new" / "data"))
    return environment.data_dir()


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
def test_the_folder_and_its_secret_are_private(folder):
    data_folder.set_up()

    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert stat.S_IMODE(environment.secret_file().stat().st_mode) == 0o600


def test_starts_that_race_agree_on_one_secret():
    start = Barrier(8)

    def set_up(_):
        start.wait()
        data_folder.set_up()
        return environment.secret_key()

    with ThreadPoolExecutor(start.parties) as pool:
        [secret] = set(pool.map(set_up, range(start.parties)))

    assert len(secret) >= environment.SHORTEST_SECRET


def test_an_emptied_secret_is_made_again():
    data_folder.set_up()
    environment.secret_file().write_text("")

    data_folder.set_up()

    assert environment.secret_key()


def test_a_secret_from_the_environment_is_not_written_down(monkeypatch):
    monkeypatch.setenv("FORGE_SECRET_KEY", "$" + "s" * 50)

    data_folder.set_up()

    assert environment.secret_key() == "$" + "s" * 50
    assert not environment.secret_file().exists()
