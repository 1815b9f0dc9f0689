import pytest
from django.template import Context, Template

from forge.library.markdown import escape, linked_ids, plain, render

JUMP = "move:drift/travel/jump"


def test_ordinary_markdown_is_rendered():
    assert render("__Bold__ and *quiet*") == "<p><strong>Bold</strong> and <em>quiet</em></p>\n"


@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[go](javascript:alert(1))",
        "[go](JaVaScRiPt:alert(1))",
        "[go](data:text/html,hi)",
        "<javascript:alert(1)>",
        '<a href="datasworn:move:a/b">x</a>',
    ],
)
def test_html_and_script_links_show_as_they_were_typed(typed):
    shown = typed.replace("<", "&lt;").replace(">", "&gt;")

    assert render(typed) == f"<p>{shown}</p>\n"
    assert plain(typed) == typed


def test_an_image_is_never_fetched():
    assert "<img" not in render("![map](https://example.com/map.png)")


def test_a_link_to_the_web_does_not_say_where_it_came_from():
    assert 'rel="nofollow noopener noreferrer"' in render("[home](https://example.com)")


def test_an_aligned_table_has_no_inline_style():
    html = render("Roll | Result\n:-:|--:\n1 | Dust")

    assert "<td>Dust</td>" in html
    assert "style" not in html


def test_an_id_becomes_the_callers_url_or_else_emphasis():
    text = f"[*Jump*](datasworn:{JUMP}) or [Wait](datasworn:move:drift/travel/wait)"

    html = render(text, link={JUMP: '/moves/?a=1&b="2"'}.get)

    assert html == (
        '<p><a href="/moves/?a=1&amp;b=&quot;2&quot;"><em>Jump</em></a> or <em>Wait</em></p>\n'
    )


def test_one_campaigns_links_are_not_cached_for_the_next():
    text = f"[Jump](datasworn:{JUMP})"
    render(text, link=lambda key: "/campaigns/1/")

    assert render(text) == "<p><em>Jump</em></p>\n"


@pytest.mark.parametrize(
    "address",
    [
        "datasworn:oracle_rollable:drift/core/omen",
        "oracle_rollable:drift/core/omen",
        "id:drift/oracles/core/omen",
        "drift/oracles/core/omen",
        "drift/core/omen",
    ],
)
def test_every_spelling_of_a_link_in_published_packs_is_understood(address):
    assert linked_ids(f"[Omen]({address})") == ("oracle_rollable:drift/core/omen",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"**Run**\nthen [Jump](datasworn:{JUMP})", "Run then Jump"),
        ("Choose:\n\n  * one\n  * two", "Choose: one two"),
        ("Roll: {{table>oracle_rollable:drift/core/omen}}", "Roll:"),
        ("{{table>oracle_rollable:drift/core/omen}}", ""),
        ("Salt &amp; iron", "Salt & iron"),
        ("1985.", "1985."),
        ("-", "-"),
    ],
)
def test_plain_leaves_only_the_words(text, words):
    assert plain(text) == words


def test_escaped_words_are_not_read_as_markup():
    assert plain(escape("*a* [b](c/d) `e`")) == "*a* [b](c/d) `e`"


def test_the_filters_leave_nothing_unescaped():
    template = Template("{% load markdown %}{{ text|markdown }}{{ text|plain }}")

    html = template.render(Context({"text": "*<b>*"}))

    assert html == "<p><em>&lt;b&gt;</em></p>\n&lt;b&gt;"
