import pytest
from django.contrib.staticfiles.storage import staticfiles_storage

from forge.hosting import static_files


@pytest.fixture
def sources(settings, tmp_path):
    folder = tmp_path / "sources" / "js"
    folder.mkdir(parents=True)
    (folder / "main.js").write_text('import { roll } from "./dice.js";\n')
    (folder / "dice.js").write_text("export const roll = 6;\n")
    settings.STATICFILES_DIRS = [folder.parent]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = {"staticfiles": {"BACKEND": "forge.hosting.static_files.Storage"}}
    return folder


@pytest.mark.parametrize(
    "statement", ['import { roll } from "./%s";', 'import "./%s"', 'await import("../js/%s");']
)
def test_a_module_imports_another_by_its_hashed_name(sources, settings, statement):
    (sources / "main.js").write_text(statement % "dice.js")

    static_files.collect()

    main, dice = map(staticfiles_storage.stored_name, ["js/main.js", "js/dice.js"])
    assert dice != "js/dice.js"
    assert (settings.STATIC_ROOT / main).read_text() == statement % dice.removeprefix("js/")


def test_files_are_collected_again_only_when_one_changes(sources):
    assert static_files.collect()
    assert not static_files.collect()
    before = staticfiles_storage.stored_name("js/main.js")

    (sources / "dice.js").write_text("export const roll = 1;\n")

    assert static_files.collect()
    assert staticfiles_storage.stored_name("js/main.js") != before
