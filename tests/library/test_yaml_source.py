import pytest
from django.core.management import call_command

from forge.library import install
from forge.library.models import OracleRow, OracleTable
from forge.rules.refusal import Refusal
from tests.library.test_many_tables import zipped

OPENING = "_id: drift\ndatasworn_version: 0.1.0\ntype: expansion\ndate: 2031-01-02\n"
TABLE = """oracles:
  port:
    _source: &Source {page: 1}
    contents:
      NAME:
        _source: &Source {page: 2}
        dice: 1d2
        rows:
          - &Row.0 {roll: {min: 1, max: 1}, text: No}
          - {<<: *Row.0, roll: {min: 2, max: 2}, text: 100}
"""
FILES = {f"{name}.yaml": OPENING + TABLE.replace("NAME", name) for name in ("fee", "toll")}


@pytest.mark.parametrize("given", ["folder", "files", "zip"])
def test_several_files_make_one_pack(no_content, tmp_path, monkeypatch, given):
    monkeypatch.setattr("forge.hosting.management.commands.add_content.prepare_database", print)
    for name, text in (FILES | {"site.yml": "theme: dark"}).items():
        (tmp_path / name).write_text(text, encoding="utf-8-sig")
    (tmp_path / "pack.zip").write_bytes(zipped(FILES))
    names = {"folder": [""], "files": [*FILES], "zip": ["pack.zip"]}[given]

    call_command("add_content", *(tmp_path / name for name in names))

    keys = [f"oracle_rollable:drift/port/{name}" for name in ("fee", "toll")]
    assert [table.key for table in OracleTable.objects.all()] == keys
    assert sorted(row.text for row in OracleRow.objects.all()) == ["100", "100", "No", "No"]


DOUBLING = "".join(f"k{n + 1}: &k{n + 1} {{<<: [*k{n}, *k{n}]}}\n" for n in range(40))
MISTAKES = {
    "z.yaml: .* at line 2": "_id: drift\n\tmoves: {}",
    "z.yaml: an earlier file has another `_id`": "_id: other",
    "another `oracles.port.contents.fee.rows`": FILES["fee.yaml"].replace("No}", "Yes}"),
    "constructor for the tag": "_id: !!python/name:print",
    "aliases repeat too much": f"k0: &k0 {{a: b}}\n{DOUBLING}",
    "holds itself": "oracles: &o [*o]",
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_mistake_names_its_file_and_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        install.load(zipped(FILES | {"z.yaml": MISTAKES[cause]}), print)
