import pytest

from campaigns.models import Entry
from forge.library import markdown
from forge.rules.refusal import Refusal

WIDE_TABLE = "|a" * 200 + "|\n" + "|-" * 200 + "|\n" + "b\n" * 300
COSTLY = {
    "tables have more than 5000 cells": WIDE_TABLE,
    "more than 20 “.” that are not closed": "[" * 50_000,
    "nested more than 20 deep": "> " * 90 + "deep\n" + "lazy\n" * 3000,
    "more than 10000 line breaks and marks": "*a* " * 12_000,
    "links written out": f"[a]: https://example.com/{'x' * 20_000}\n\n" + "[a] " * 3000,
}


@pytest.fixture
def parsed(monkeypatch):
    texts, parse = [], markdown._parser.parse
    monkeypatch.setattr(markdown._parser, "parse", lambda text: texts.append(text) or parse(text))
    return texts


@pytest.mark.parametrize("reason", COSTLY)
def test_a_costly_passage_is_refused_by_name_and_handed_back(table, kira, reason):
    with pytest.raises(Refusal, match=reason):
        table.post(kira, "journal:write", text=COSTLY[reason])

    refused = table.client(kira).post(table.url("journal:write"), {"text": COSTLY[reason]})
    assert refused.context["typed"] == [COSTLY[reason]]
    assert not table.campaign.entries.exists()


def test_one_that_was_stored_anyway_is_shown_as_typed_without_being_parsed(table, kira, parsed):
    table.post(kira, "journal:write", text="Short.")
    usual = len(table.page(kira))
    stored = f"<b>[[Ash]]\n\n{WIDE_TABLE}"
    Entry.objects.update(text=stored)

    page = table.page(kira)

    assert f"<pre>&lt;b&gt;[[Ash]]\n\n{WIDE_TABLE}</pre>" in page
    assert len(page) < usual + len(stored) + 500
    assert not any(WIDE_TABLE in text for text in parsed)


def test_a_long_ordinary_passage_is_drawn_once_for_every_reader(table, kira, parsed):
    paragraph = "She *ran* - fast - to [the ship]: it was **gone**! " + "Dust fell again. " * 9
    text = "| a | b |\n|---|---|\n" + "| 1 | 2 |\n" * 100 + f"\n{paragraph.strip()}\n" * 230

    table.post(kira, "journal:write", text=text)

    assert all("<td>2</td>" in table.page(one) for one in (kira, table.ally(), kira))
    assert parsed.count(text.strip()) == 1
