import pytest
from django.urls import reverse

from forge.library.models import OracleTable
from tests.accounts.factories import UserFactory
from tests.library import packs


@pytest.fixture(params=["admin", "campaign"])
def editor(request, no_content, table):
    """A client, and the address of a new table."""
    packs.load(packs.rulebook(oracles=packs.group("sea", tide=packs.table("Low"))))
    if request.param == "campaign":
        return table.client(table.owner), table.url("oracles:new")
    return table.client(UserFactory(is_superuser=True)), reverse("admin:library_oracletable_add")


def save_twice(client, url, rows):
    page = client.get(url).context
    data = {"name": "Omens", "rows": rows, "do": "save", "token": page["token"]}
    data["version"] = page["form"]["version"].value() or ""
    first, second = client.post(url, data), client.post(url, data)
    assert (second.status_code, second.url) == (302, first.url)
    return second.url


def test_a_double_click_on_save_counts_once_and_ends_on_the_table(editor):
    client, new = editor
    omens = OracleTable.objects.filter(name="Omens")

    saved = save_twice(client, new, "1-100 | Ash")
    save_twice(client, saved, "1-100 | Sleet")
    assert omens.get().versions.count() == 2

    # From a page opened afresh, the same words are another table.
    save_twice(client, new, "1-100 | Ash")
    assert omens.count() == 2
