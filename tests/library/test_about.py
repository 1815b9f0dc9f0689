import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from forge.library.models import Pack

from .packs import group, load, pack, rulebook

pytestmark = pytest.mark.usefixtures("no_content")

MOVES = group("travel", jump={})


def about(client):
    return client.get(reverse("library:about"))


def test_anyone_can_read_the_credits(client, django_assert_num_queries):
    licence = "https://creativecommons.org/licenses/by-nc-sa/4.0"
    load(rulebook(moves=MOVES, authors=[{"name": "Mae"}, {"name": "Ode"}], license=licence))

    with django_assert_num_queries(1):
        page = about(client)

    for words in ("Mae, Ode", "CC BY-NC-SA 4.0", "unofficial", "designed by Shawn Tomkin"):
        assertContains(page, words)
    assertNotContains(page, "add_content")


def test_it_says_how_to_add_the_rulebook_when_that_is_missing(client):
    load(pack(moves=MOVES))

    assertContains(about(client), "forge add_content starforged")


def test_a_campaigns_own_pack_is_not_listed(client):
    Pack.objects.create_private("Our secrets")

    assertNotContains(about(client), "Our secrets")


def test_script_in_a_packs_details_shows_as_text(client):
    load(pack(moves=MOVES, title="<script>", url="javascript:a()", license="javascript:b()"))

    page = about(client)

    assertContains(page, "&lt;script&gt;")
    assertContains(page, "javascript:b()")
    assertNotContains(page, 'href="javascript:')
