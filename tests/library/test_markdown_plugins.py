import pytest

from forge.library import markdown
from forge.library.markdown import plain, render


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("    She *ran*.\n\n\tHe hid.", "<p>She <em>ran</em>.</p><p>He hid.</p>"),
        ("A ==red *sun*== set", "<p>A <mark>red <em>sun</em></mark> set</p>"),
        ("a == b, c == d", "<p>a == b, c == d</p>"),
        (r"\==a== `==b==` ===c===", "<p>==a== <code>==b==</code> ===c===</p>"),
        ("*a ==b* c==", "<p><em>a ==b</em> c==</p>"),
        (
            "- [ ] Rope\n- [x] Oil",
            '<ul><li class="task">Rope</li><li class="task task--done">Oil</li></ul>',
        ),
        (
            "> [!letter]- From *Oda*\n> Come home.",
            '<blockquote class="callout"><p class="callout__title">From <em>Oda</em></p>'
            "<p>Come home.</p></blockquote>",
        ),
        (
            "> [!WARNING]",
            '<blockquote class="callout callout--warning"><p class="callout__title">Warning</p>'
            "</blockquote>",
        ),
        (">", "<blockquote></blockquote>"),
    ],
)
def test_what_writers_bring_from_obsidian_is_drawn(text, html):
    assert render(text).replace("\n", "") == html


def test_their_marks_are_not_words():
    assert plain("> [!note] Gear\n> - [x] ==Rope==") == "Gear Rope"


def test_previews_leave_the_logs_passages_in_the_cache(monkeypatch):
    passage = "Rain. " * 2000
    render(passage)
    with markdown.drafting():
        for n in range(markdown.LONG_TEXTS_KEPT + 1):
            render("x" * (markdown.LONGEST_SHORT_TEXT + 1 + n))

    monkeypatch.setattr(markdown, "_parse", pytest.fail)
    assert render(passage).startswith("<p>Rain.")
