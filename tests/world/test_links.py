import re

import pytest

from campaigns.world.links import render_prose


def test_a_name_links_to_a_person_a_sector_or_a_track(table, world):
    person, sector, vow = world.subject("Émile O’Hara"), world.sector(), table.track()

    html = render_prose(
        "**[[émile o'hara]]** left [[Cinder Reach|home]] to [[Find the lost convoy]].",
        world.member(table.owner),
    )

    assert f'<strong><a href="{person.get_absolute_url()}"' in html
    assert f'href="{sector.get_absolute_url()}"' in html
    assert ">home</a>" in html
    assert f"?open=track&amp;id={vow.pk}" in html


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("[[Ash]] and [[Ash|her]]", "<p>Ash and her</p>"),
        ("`[[Ash]]`", "<p><code>[[Ash]]</code></p>"),
        ("[[<b>*Ash*</b>]]", "<p>&lt;b&gt;*Ash*&lt;/b&gt;</p>"),
    ],
)
def test_with_no_reader_a_link_is_plain_words(text, html):
    assert render_prose(text, None).strip() == html


def test_a_page_of_passages_looks_names_up_once(table, world, guide, django_assert_num_queries):
    world.subject("Ash")
    member = world.member(guide)

    with django_assert_num_queries(0):
        render_prose("No links here.", member)
    with django_assert_num_queries(2):
        assert all("href" in render_prose(f"[[Ash]] {n}", member) for n in range(30))


def test_an_entry_lists_the_paragraphs_that_mention_it_under_any_of_its_names(table, world):
    person = world.subject("Ash")
    table.post(table.owner, "journal:write", text="Unrelated rain.\n\n[[ash]] waved.")
    table.post(table.owner, "journal:write", text="[[Ash]] never sang.")
    table.undo(table.owner)

    world.type_over(person, "name", "Cinder")

    page = world.get(table.owner, "world:subject", person).text.partition('class="status"')[0]
    assert "waved." in page
    assert "Unrelated rain" not in page
    assert "never sang" not in page
    in_the_log = re.search(r'href="([^"]*/log/\?[^"]*)"', page)[1]
    assert "Unrelated rain" in table.client(table.owner).get(in_the_log).text
    assert person.get_absolute_url() in render_prose("[[Ash]]", world.member(table.owner))


def test_the_palette_finds_people_and_places(table, world):
    world.subject("Old Reach", "settlement")
    world.subject("Reacher")

    def find(words):
        hits = (
            table.client(table.owner).get(table.url("palette:find"), {"q": words}).context["hits"]
        )
        return [hit.name for hit in hits if "/world/" in hit.link]

    assert find("REACHER") == ["Reacher"]
    assert find("reach settlement") == ["Old Reach"]
