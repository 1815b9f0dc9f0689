# Each file reads best on one line.
# ruff: noqa: E501
import io
import json
from contextlib import suppress
from datetime import datetime

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from forge.library.models import OracleTable
from forge.library.tables import coverage, shorthand
from forge.library.tables.draft import Draft, Row
from forge.library.tables.reading import read_file, read_text
from forge.rules.refusal import Refusal

CARGO = [
    (1, 12, "Crème fraîche"),
    (13, 60, "Ore, still warm"),
    (61, 99, "Mail"),
    (100, 100, "Eggs"),
]
CSV = 'Roll,Result\n1-12,Crème fraîche\n13-60,"Ore, still warm"\n61-99,Mail\n100,Eggs\n'
LAYOUTS = {
    "csv": CSV,
    "no header": CSV.partition("\n")[2],
    "title and empty rows": f"Cargo,\n,\n{CSV},\n\n",
    "unquoted comma": CSV.replace('"', ""),
    "ruled header": CSV.replace("Result\n", "Result\n---,---\n"),
    "a stray remark": CSV.replace("Result", "Result,Remark") + ",,checked",
    "code fence": f"```csv\n{CSV}```",
    "excel's hint": f"sep=,\n{CSV}",
    "date": CSV.replace("1-12", "12-Jan"),
    "full date": CSV.replace("1-12", "01/12/2031"),
    "count of days": CSV.replace("1-12", "47860"),
    "two ends": "1;12;Crème fraîche\n13;60;Ore, still warm\n61;99;Mail\n100;;Eggs",
    "result first": "Crème fraîche\t1-12\nOre, still warm\t13-60\nMail\t61-99\nEggs\t00",
    "counted rows": ',min,max,text\n0,1.0,12.0,Crème fraîche\n1,13,60,"Ore, still warm"\n2,61,99,Mail\n3,100,100,Eggs',
    "weights": "Result;Weight\nCrème fraîche;12\nOre, still warm;48\nMail;39\nEggs;1",
    "side by side": "1-12;Crème fraîche;61-99;Mail\n13-60;Ore, still warm;100;Eggs",
    "pdf": "CARGO\r\nd100 Result\r\n01–12 Crème fraîche\r\n13–60 Ore,\r\nstill warm\r\n61—99 Mail\r\n00 Eggs",
    "pdf in columns": "1-12 Crème fraîche 61-99 Mail\n13-60 Ore, still warm 100 Eggs",
    "a line a cell": "1-12\nCrème fraîche\n13-60\nOre, still warm\n61-99\nMail\n100\nEggs",
    "bullets": "- **1-12:** Crème fraîche\n- 13 to 60: Ore, still warm\n- 61-99. Mail\n- 100) Eggs",
    "markdown": "## Cargo\n\n|d100|What|\n|-:|---|\n|1 – 12|Crème fraîche|\n|13-60|Ore, still warm|\n|61-99|Mail|\n|100|Eggs|\n\nBy us.",
    "shorthand, in part": "1-12 | Crème fraîche\n13-60 Ore, still warm\n61-99 | Mail\n100|Eggs",
}


def rows_of(draft):
    return [(row.low, row.high, row.text) for row in draft.rows]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.worksheets[0].append(row)
    book.create_sheet("About", 0).append(["Typed up last week"])
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_table(layout):
    draft = read_text(LAYOUTS[layout])

    assert (rows_of(draft), draft.dice) == (CARGO, "1d100")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"]
)
def test_every_usual_encoding_gives_the_same_table(encoding):
    assert rows_of(*read_file(CSV.encode(encoding))) == CARGO


def test_a_workbook_is_read_with_its_title_and_its_spoiled_range():
    rows = [["Roll", "Result"], [datetime(2031, 1, 12), "Crème fraîche"], ["13-60", CARGO[1][2]]]  # noqa: DTZ001
    [draft] = read_file(workbook(["Cargo"], [], *rows, ["61-99", "Mail"], [100.0, "Eggs"]))

    assert (draft.name, rows_of(draft)) == ("Cargo", CARGO)
    assert "Line 4: read “2031-01-12” as 1-12" in draft.notes[0]
    assert "“About” has no ranges" in draft.notes[1]


@pytest.mark.parametrize("wrapping", ["{}", "```json\n{}\n```", "// saved today\n{}"])
def test_stargazers_custom_oracles_are_read(wrapping):
    rows = [{"Floor": low, "Ceiling": str(high), "Result": text} for low, high, text in CARGO]
    oracles = [{"Name": name, "Dice": "1d100", "Table": rows} for name in ("Cargo", "More")]
    drafts = read_file(wrapping.format(json.dumps(oracles)).encode())

    assert [(draft.name, rows_of(draft)) for draft in drafts] == [("Cargo", CARGO), ("More", CARGO)]


def test_a_cleared_box_in_stargazers_oracle_is_absent():
    def read(**last):
        rows = [{"Floor": low, "Ceiling": high, "Result": text} for low, high, text in CARGO]
        oracle = {"Name": "Cargo", "Dice": "", "Table": [*rows[:3], {**rows[3], **last}]}
        [draft] = read_file(json.dumps([oracle]).encode())
        return rows_of(draft)

    assert read(Ceiling="") == CARGO
    assert read(Floor="", Ceiling="") == [*CARGO[:3], (None, None, "Eggs")]
    with pytest.raises(Refusal, match="Row 4: its Ceiling isn’t a whole number"):
        read(Ceiling="ten")


@pytest.mark.parametrize(
    "text",
    [
        "Ice\n3 moons\nDust, mostly",
        "Skies\n\n• Ice\n• 3 moons\n• Dust, mostly",
        "1. Ice\n2. 3 moons\n3. Dust, mostly",
        "1. Ice\n1. 3 moons\n1. Dust, mostly",
        'Result\nIce\n3 moons\n"Dust, mostly"',
    ],
)
def test_a_list_gets_a_die_with_a_face_for_each_item(text):
    draft = read_text(text)

    assert draft.dice == "1d3"
    assert rows_of(draft) == [(1, 1, "Ice"), (2, 2, "3 moons"), (3, 3, "Dust, mostly")]


def test_spreading_shares_the_dice_and_passes_over_a_row_that_is_never_rolled():
    draft = read_text("- | Cold\n1-90 | Ice\nSnow\n7 | Hail", dice="1d100", evenly=True)

    assert [row.span for row in draft.rows] == ["", "1–33", "34–66", "67–100"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-50,Ice\n60-51,Dust", "Line 2: the range “60-51” runs backwards"),
        ("1-50,Ice\n51-99,Ash\nlots,Dust", "Line 3: “lots” is not a range"),
        ("1-50,Ice\n51-100,", "Line 2: “51-100” has no result"),
        ("1-50 | Ice\nDust", "Line 2: “Dust” has no range"),
        ("3-Feb,Ice\n51-100,Dust", "Line 1: “3-Feb” looks like a range that a spreadsheet"),
        ('1-50,Ice\n51-60,"Ash\n61-100,Dust', "Line 2: a quotation mark"),
        ("1 Ice\n2 Du\0st", "Line 2: this holds a NUL"),
        ("1 | Ice | @roll this often", "Line 1: Write a further roll as"),
        (" \n", "There are no rows"),
        pytest.param("1-9 Ice\n" + "and ice\n" * 2000, "Line 1: a row can have", id="long row"),
        pytest.param("Ice\n" * 5001, "5,000 rows at most", id="too many rows"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read_text(text)


def test_gaps_and_overlaps_are_named_by_row():
    draft = read_text("1-20 Ice\n26-60 Ash\n55-104 Dust", dice="1d100")

    assert list(map(str, coverage.faults(draft))) == [
        "Gap: no row has 21–25, between line 1 (“Ice”) and line 2 (“Ash”).",
        "Overlap: 55–60 is in both line 2 (“Ash”) and line 3 (“Dust”).",
        "The dice can’t roll 101–104, which is in line 3 (“Dust”).",
    ]


def test_the_editors_shorthand_loses_nothing_of_any_official_table(starforged):
    for table in OracleTable.objects.prefetch_related("rows"):
        draft = Draft.of(table)
        read = read_text(shorthand.write(draft.rows), dice=draft.dice)

        assert (read.rows, read.notes) == (draft.rows, []), table.key


def test_import_oracle_prints_the_rows_and_saves_them_unless_it_is_a_dry_run(
    starforged, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("forge.hosting.management.commands.import_oracle.prepare", print)
    (file := tmp_path / "Cargo.csv").write_bytes(CSV.encode())

    call_command("import_oracle", file, "--dry-run")
    assert capsys.readouterr().out == "".join("{}\t{}\t{}\n".format(*row) for row in CARGO)
    assert not OracleTable.objects.filter(name="Cargo").exists()

    call_command("import_oracle", file)
    assert rows_of(Draft.of(OracleTable.objects.get(name="Cargo"))) == CARGO


def test_import_oracle_refuses_a_gap(tmp_path):
    (file := tmp_path / "gap.txt").write_text("1-20 Ice\n31-100 Dust")

    with pytest.raises(CommandError, match="no row has 21–30"):
        call_command("import_oracle", file, "--dry-run")


PIECES = [
    *"\n\n\n\t,;|-– \"'#\\.²٣\0",
    *("1", "2", "00", "0", "-3", "1-20", "21-100", "999999", "20-Jan", "46042", "d6", "0d1"),
    *("Roll", "Result", "min", "max", "weight", "Ice", "---", " | ", "@roll this", "@text "),
]
scraps = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
documents = st.recursive(
    st.none() | st.integers() | scraps,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["Table", "Dice", "Floor", "Ceiling", "Result"]), inner)
    ),
    max_leaves=8,
)


@pytest.mark.slow
@seed(1)
@settings(max_examples=600, deadline=None, database=None)
@given(
    (scraps | st.text() | documents.map(json.dumps)).map(str.encode)
    | st.binary()
    | st.binary().map(lambda tail: b"PK\x03\x04" + tail)
)
def test_any_file_gives_a_table_that_can_be_stored_or_a_refusal(data):
    with suppress(Refusal):
        for draft in read_file(data):
            coverage.faults(draft)
            assert draft.rows
            for row in draft.rows:
                assert row.low is None or row.low <= row.high < 2**31
                assert "\0" not in "".join(row.texts)


words = st.text("ab é1-,;|\"'#<\\*", min_size=1).map(str.strip).filter(bool)


@pytest.mark.slow
@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(st.lists(st.tuples(words, words | st.just("")), min_size=1, max_size=5))
def test_whatever_the_editor_shows_it_reads_back_unchanged(texts):
    rows = [Row(n, n, *cells) for n, cells in enumerate(texts, start=1)]

    assert read_text(shorthand.write(rows)).rows == rows
