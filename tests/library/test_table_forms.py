"""The forms in which players keep tables: notes, Foundry, two dice, workbooks and plain columns."""

import csv
import io
import json
from collections import Counter
from contextlib import suppress
from html import escape
from itertools import accumulate, product

import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from forge.library.tables import coverage
from forge.library.tables.reading import read_file, read_tables, read_text
from forge.library.tables.reading.cell_formats import shown
from forge.rules.refusal import Refusal
from tests.library.test_table_reader import rows_of

seeded = settings(max_examples=40, deadline=None, database=None)
words = st.sampled_from(["Ice", "Crème", "Ore, warm", "Low", "3 moons", "A & B", "No", "Eggs; six"])
weighted = st.lists(st.tuples(st.integers(1, 30), words), min_size=2, max_size=6)


def ranged(weights):
    ends = accumulate(weight for weight, _text in weights)
    return [(end - w + 1, end, text) for end, (w, text) in zip(ends, weights, strict=True)]


def as_csv(rows, delimiter=","):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue()


def chances(draft):
    counted = Counter()
    for row in draft.rows:
        counted[row.text] += row.high - row.low + 1
    return counted


@seed(1)
@seeded
@given(st.lists(st.tuples(words, words, words), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_without_ranges_the_header_is_no_row_and_columns_stay_columns(rows, delimiter):
    draft = read_text(as_csv([("Cargo", "Owner", "Risk"), *rows], delimiter))

    assert [tuple(row.texts) for row in draft.rows] == rows
    assert (draft.headings, draft.dice) == (["Cargo", "Owner", "Risk"], f"1d{len(rows)}")


@seed(1)
@seeded
@given(weighted, st.sampled_from(["{:.3f}", "{:.1%}"]))
def test_a_chance_beside_the_ranges_is_not_the_result(weights, style):
    rows = ranged(weights)
    cells = [(f"{a}-{b}", style.format((b - a + 1) / rows[-1][1]), text) for a, b, text in rows]
    draft = read_text(as_csv([("Roll", "Chance", "Cargo"), *cells]))

    assert (rows_of(draft), draft.headings) == (rows, ["Cargo"])


@seed(1)
@seeded
@given(
    st.lists(weighted, min_size=2, max_size=3),
    st.sampled_from(["", "^it\n", "\n^it\n"]),
    st.sampled_from(["", "> "]),
)
def test_a_note_gives_each_table_under_its_heading(tables, label, quoted):
    note = "---\nname: Docks\ntags:\n  - port\n---\n#port #sea\n- [[#Part 0]]\n- [[#Part 1]]\n"
    for number, weights in enumerate(tables):
        lines = [
            "| Roll | What |",
            "|-|:-:|",
            *(f"| {a}-{b} | {t} |" for a, b, t in ranged(weights)),
        ]
        note += f"\n## Part {number} #tag\n1 in 6 ships, or more.\n\n"
        note += "".join(f"{quoted}{line}\n" for line in lines) + label

    assert [
        (f.path, f.draft.description, rows_of(f.draft)) for f in read_tables(note.encode())
    ] == [
        (f"Docks › Part {n}", "1 in 6 ships, or more.", ranged(each))
        for n, each in enumerate(tables)
    ]


@seed(1)
@seeded
@given(weighted, st.sampled_from(["text", "name", "description"]), st.randoms())
def test_foundrys_results_are_read_in_order_with_no_html(weights, field, random):
    rows = ranged(weights)
    results = [
        {"range": [a, b], field: f"<p>@UUID[Item.x]{{<b>{escape(t)}</b>}}</p>"} for a, b, t in rows
    ]
    random.shuffle(results)
    table = {"name": "Cargo", "formula": f"d{rows[-1][1]}", "results": results}
    [draft] = read_file(json.dumps(table).encode())

    assert (draft.name, rows_of(draft), coverage.faults(draft)) == ("Cargo", rows, [])


@seed(1)
@seeded
@given(
    st.integers(1, 5), st.integers(1, 5), st.sampled_from(["listed", "columns", "square", "d66"])
)
def test_two_dice_keep_each_rows_chance(down, across, layout):
    sides, tops = ([(1, cut), (cut + 1, 6)] for cut in (down, across))
    areas = dict(zip(["Ice", "Ash", "Ore", "Tin"], product(sides, tops), strict=True))
    span = lambda ends: "{}-{}".format(*ends)  # noqa: E731
    rows = {
        "listed": [
            ("1d6;1d6", "What"),
            *((f"{span(a)};{span(b)}", t) for t, (a, b) in areas.items()),
        ],
        "columns": [("d6", "d6", "What"), *((span(a), span(b), t) for t, (a, b) in areas.items())],
        "square": [
            ("d66", *map(span, tops)),
            (span(sides[0]), "Ice", "Ash"),
            (span(sides[1]), "Ore", "Tin"),
        ],
        "d66": [
            ("d66", "What"),
            *(
                (f"{n}{b[0]}-{n}{b[1]}", t)
                for t, (a, b) in areas.items()
                for n in range(a[0], a[1] + 1)
            ),
        ],
    }[layout]
    draft = read_text(as_csv(rows))

    assert (draft.dice, coverage.faults(draft)) == ("1d36", [])
    assert chances(draft) == {
        t: (a[1] - a[0] + 1) * (b[1] - b[0] + 1) for t, (a, b) in areas.items()
    }


PIECES = [
    *"\n\n\n|,;>#",
    *(
        "\n|a|b|\n|-|-|\n",
        "\n|1|x|",
        "## A\n",
        "- x\n",
        "^l",
        "---\n",
        "name: [\n",
        "[[a|b]]",
        "Ice",
    ),
    *("d66", "1d6;1d6", "d6", "1;1-6", "6;9", "11-66", "1", "2", "0", "-1", "Chance", "0.5", "20%"),
]


@pytest.mark.slow
@seed(1)
@settings(max_examples=600, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_scraps_of_these_forms_give_tables_or_a_refusal(text):
    with suppress(Refusal):
        assert all(found.problem or found.draft.rows for found in read_tables(text.encode()))


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        ("Item,Cost\nRope,5\nLamp,200", "1d2", [(1, 1, "Rope"), (2, 2, "Lamp")]),
        ("Sky,Chance\nAsh,25%\nIce,75%", "1d100", [(1, 25, "Ash"), (26, 100, "Ice")]),
        ("Sky,Weight\nAsh,2\nIce,3", "1d5", [(1, 2, "Ash"), (3, 5, "Ice")]),
        ("d66,Sky\n1-60,Ash\n61-66,Ice", "1d66", [(1, 60, "Ash"), (61, 66, "Ice")]),
        (
            "| Sky |\n|---|\n| Ash |\n| [[Weather\\|Ice]] |\n^sky",
            "1d2",
            [(1, 1, "Ash"), (2, 2, "Ice")],
        ),
    ],
)
def test_numbers_are_taken_for_what_they_are(text, dice, rows):
    draft = read_text(text)

    assert (draft.dice, rows_of(draft)) == (dice, rows)


@pytest.mark.parametrize(
    ("text", "dice", "gap"),
    [("1-20 Ice\n21-45 Ash", "1d100", (46, 100)), ("1,A\n2,B\n3,C\n4,D\n5,E", "1d6", (6, 6))],
)
def test_rows_that_stop_short_are_a_likely_gap_unless_the_dice_are_given(text, dice, gap):
    draft = read_text(text)

    assert (draft.dice, [(f.low, f.high) for f in coverage.faults(draft)]) == (dice, [gap])
    assert "likely a gap" in draft.notes[0]
    assert read_text(text, dice=f"1d{gap[0] - 1}").notes == []


def test_a_cell_reads_as_it_shows():
    cases = {
        (0.125, "0.0%"): "12.5%",
        (2500, '#,##0" kg"'): "2,500 kg",
        (-3.5, "[$€-407]0.00;[Red]\\(0.00\\)"): "(3.50)",
        (7, "000"): "007",
        (2, "+0;-0"): "+2",
        (0.1 + 0.2, "General"): "0.3",
        (0.5, "# ?/?"): None,
    }

    assert {case: shown(*case) for case in cases} == cases


def test_a_workbook_names_the_sheets_left_out_and_the_cells_read_otherwise():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for number, code in enumerate(["0%", "# ?/?"], start=1):
        book.active.append([number, 0.5])
        book.active.cell(number, 2).number_format = code
    book.create_sheet("Secrets").sheet_state = "hidden"
    book.save(file)
    [draft] = read_file(file.getvalue())

    assert rows_of(draft) == [(1, 1, "50%"), (2, 2, "0.5")]
    assert draft.notes[0].endswith("check them: B2.")
    assert draft.notes[1] == "Left out “Secrets”: The sheet is hidden."
