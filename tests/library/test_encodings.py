import json
from contextlib import suppress
from html import unescape
from re import findall

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from forge.library.models import OracleTable
from forge.library.tables.reading import read_file
from forge.rules.refusal import Refusal
from forge.text import json_as_utf8

from .packs import group, load, rulebook, table

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

WORDS = {
    "cp1252": ["Crème fraîche", "“Live” cargo", "An épave, adrift"],
    "cp1251": ["Пираты", "Буря в море", "Сигнал бедствия"],
    "cp932": ["海賊のふね", "遭難信号", "デブリの嵐"],
    "cp1250": ["Żółta łódź", "Gęsta mgła", "Źródło"],
    "utf-8": ["▶Action", "→ ↳ †‡ ⚔️", "★☆☆ 🎲"],
}
POLISH = WORDS["cp1250"]


def as_file(words, encoding, title=""):
    return (title + "".join(f"{n}\t{word}\n" for n, word in enumerate(words, 1))).encode(encoding)


def texts(draft):
    return [row.text for row in draft.rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("words", WORDS.values())
def test_unicode_is_read_without_remark(words, encoding):
    [draft] = read_file(as_file(words, encoding))

    assert (texts(draft), draft.notes) == (words, [])


@pytest.mark.parametrize("encoding", ["cp1252", "cp1251", "cp932"])
def test_a_guess_at_the_encoding_is_owned_up_to(encoding):
    [draft] = read_file(as_file(WORDS[encoding], encoding))

    assert texts(draft) == WORDS[encoding]
    assert f"read as {encoding}" in draft.notes[0]


@pytest.mark.parametrize(("saved", "named"), [("cp1250", "Windows-1250"), ("utf-8-sig", "utf8")])
def test_a_named_encoding_is_taken_at_its_word(saved, named):
    [draft] = read_file(as_file(POLISH, saved), encoding=named)

    assert (texts(draft), draft.notes) == (POLISH, [])


@pytest.mark.parametrize("name", ["elvish", "hex", "punycode", "unicode_escape", "a\0b", "\ud800"])
def test_a_name_that_is_no_encoding_is_refused(name):
    with pytest.raises(Refusal, match="isn’t an encoding"):
        read_file(b"1 Ice", encoding=name)


def test_an_encoding_that_does_not_fit_is_refused_by_line():
    with pytest.raises(Refusal, match="isn’t utf-8: line 2"):
        read_file(as_file(["Ice", "Café"], "cp1252"), encoding="utf-8")


def test_a_picture_is_not_text():
    with pytest.raises(Refusal, match="isn’t text"):
        read_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\x06\0\0\0\x1f\x15\xc4\x89")


@seed(1)
@settings(max_examples=300, deadline=None)
@given(st.text(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
@example("\x7f\x7f", "utf-8")
def test_json_keeps_its_text_whatever_it_holds(text, encoding):
    document = json.dumps({"name": text}, ensure_ascii=False)

    assert json_as_utf8(document.encode(encoding)) == document.encode()


@pytest.mark.parametrize("name", ["A café", "A cafés"])
def test_json_that_is_not_unicode_never_passes_for_utf_16(name):
    assert json_as_utf8(f'{{"name": "{name}"}}'.encode("cp1252")) is None


@seed(1)
@settings(max_examples=200, deadline=None)
@given(st.sampled_from([b"", b"\xef\xbb\xbf", b"\xff\xfe", b"1 "]), st.binary())
def test_any_bytes_are_read_or_refused(start, data):
    with suppress(Refusal):
        assert read_file(start + data)
    if utf8 := json_as_utf8(start + data):
        assert utf8.decode().encode() == utf8


def test_import_oracle_takes_an_encoding(tmp_path, capsys):
    (file := tmp_path / "sea.tsv").write_bytes(as_file(POLISH, "cp1250"))

    call_command("import_oracle", file, "--dry-run", "--encoding", "cp1250")
    assert [line.split("\t")[2] for line in capsys.readouterr().out.splitlines()] == POLISH

    with pytest.raises(CommandError, match="isn’t an encoding"):
        call_command("import_oracle", file, "--dry-run", "--encoding", "elvish")


@pytest.fixture
def post(no_content, admin_client):
    load(rulebook(oracles=group("core", omen=table("Ash"))))
    return lambda **fields: admin_client.post(reverse("admin:library_oracletable_add"), fields)


def upload(post, encoding="cp1250", **typed):
    file = SimpleUploadedFile("sea.txt", as_file(POLISH, encoding, title="Żegluga\n"))
    return post(file=file, do="preview", **typed)


def fields_on(page):
    form = page.context["form"]
    fields = {name: [form[name].value() or ""] for name in ("name", "dice", "rows")}
    for name, value in findall(r'name="(upload\w*|encoding)" value="([^"]*)"', page.text):
        fields.setdefault(name, []).append(unescape(value))
    return fields


@pytest.mark.parametrize("button", ["read_again", "save"])
def test_the_preview_reads_a_file_again_in_the_encoding_named(post, button):
    guessed = upload(post)
    assert POLISH[0] not in guessed.text

    again = post(**fields_on(guessed) | {"encoding": "cp1250", "do": button})
    assert not OracleTable.objects.filter(official=False).exists()
    post(**fields_on(again) | {"do": "save"})

    saved = OracleTable.objects.get(official=False)
    assert (saved.name, [row.text for row in saved.rows.all()]) == ("Żegluga", POLISH)


def test_a_wrong_name_loses_neither_the_file_nor_what_was_typed(post):
    refused = post(**fields_on(upload(post, name="Mine")) | {"encoding": "elvish"})
    assert "isn’t an encoding" in refused.text

    draft = post(**fields_on(refused) | {"encoding": "cp1250"}).context["preview"].draft
    assert (draft.name, texts(draft)) == ("Mine", POLISH)


def test_no_encoding_is_asked_of_a_unicode_file(post):
    assert 'name="encoding"' not in upload(post, "utf-8").text


def test_a_damaged_copy_of_the_file_is_refused(post):
    assert "Choose it again" in post(upload="é!", do="read_again").text
