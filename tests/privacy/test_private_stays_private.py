"""Every form that keeps a secret, against every way out of the site."""

import re

import pytest
from django import forms
from django.apps import apps
from django.db import transaction

from campaigns.forms import SecrecyField
from campaigns.journal.book.form import BookForm
from campaigns.models import Entry
from campaigns.notebook.models import Page
from campaigns.world.models import Subject
from tests.permissions.scene import Scene
from tests.privacy.page_forms import forms_in
from tests.privacy.secret_forms import SECRECY_FIELDS, SECRET_FORMS
from tests.privacy.ways_out import SECRET, every_page, everything_sent


@pytest.fixture
def scene(starforged, dice):
    scene = Scene(dice)
    scene.table.refresh()
    return scene


def send(scene, person, url, data):
    return scene.table.client(scene.people[person]).post(url, data)


def open_to_all(scene):
    entries = scene.table.campaign.entries.public().values_list("text", "headline", "changes")
    pages = Page.objects.public().values_list("name", "former_names", "text")
    return str([*entries, *pages, *Subject.objects.filter(hidden=False).values_list("name")])


@pytest.mark.slow
def test_no_secret_leaves_by_any_way_but_to_its_keeper(scene):
    name = {"text": f"{SECRET}Guide", "initial-text": "Oda"}
    scene.table.post(
        scene.people["guide"], "world:write-detail", scene.ids["subject_id"], "name", **name
    )
    since = scene.table.campaign.revision
    for number, form in enumerate(SECRET_FORMS):
        secret = f"{SECRET}{form.keeper.title()} {number}"
        url, data = form.filled_in(scene, secret)
        free_hex = {"hex": "F4"} if "hex" in data else {}
        assert send(scene, form.keeper, url, data | free_hex).status_code == 302, form
        kept = [*Entry.objects.values_list("text"), *Page.objects.values_list("name", "text")]
        assert not form.words or secret in str(kept), form

    ways = {}
    for person in ("player", "guide", "owner", "spectator", "site owner", "visitor"):
        for way, said in everything_sent(scene, person, since=since):
            for keeper in re.findall(rf"{SECRET}(player|guide)", said, re.IGNORECASE):
                ways.setdefault((person, keeper.lower()), set()).add(way)

    assert {pair: found for pair, found in ways.items() if pair[0] != pair[1]} == {}
    # The walk does find a secret where it belongs, and a book has none until it is asked to.
    books = {f"journal:{name}?detail=everything" for name in ("print", "markdown", "html")}
    for keeper in ("player", "guide"):
        assert ways[keeper, keeper] >= {
            *("journal:log", "journal:log?q=Vesp", "poll of play:campaign", "transfer:export"),
            *(f"{book}&private=on" for book in books),
            "forge export_campaign --as",
        }
        assert not ways[keeper, keeper] & {*books, "published link"}
    assert ways["player", "player"] >= {"world:names", "play:campaign?open=page&id={page_id}"}
    assert ways["guide", "guide"] >= {"palette:find?q=Vesp", "world:names", "world:sector"}


@pytest.mark.slow
def test_a_form_that_loses_any_field_or_is_cut_short_publishes_nothing(scene):
    for form in (one for one in SECRET_FORMS if one.words):
        url, data = form.filled_in(scene, SECRET)
        fields = list(data.items())
        without_one = [fields[:n] + fields[n + 1 :] for n in range(len(fields))]
        for left in [*without_one, *(fields[:n] for n in range(len(fields)))]:
            with transaction.atomic():
                send(scene, form.keeper, url, dict(left))
                assert SECRET not in open_to_all(scene), (str(form), left)
                transaction.set_rollback(True)


def test_a_secret_is_given_up_only_by_a_request_that_says_so(scene):
    table, ids = scene.table, scene.ids
    note, place = Entry.objects.filter(pk=ids["entry_id"]), Subject.objects.all()
    note.update(audience=Entry.Audience.WRITER)
    place.update(hidden=True)
    edit, hide = table.url("journal:edit", *note), table.url("world:set-hidden", *place)

    send(scene, "player", edit, {"text": "One."})
    send(scene, "player", edit, {"text": "Two.", "initial-private": "True"})
    refused = send(scene, "guide", hide, {})

    assert (note.get().text, note.get().is_private, place.get().hidden) == ("Two.", True, True)
    assert "whether to hide or to reveal" in refused.text

    send(scene, "player", f"{edit}?private=1", {"text": "Two.", "private": "False"})
    send(scene, "guide", hide, {"on": ""})

    assert (note.get().is_private, place.get().hidden) == (False, False)


def test_an_editor_opened_before_a_passage_was_made_private_leaves_it_private(scene):
    editor = next(form for form in SECRET_FORMS if form.route == "journal:edit")
    url, data = editor.filled_in(scene, SECRET)
    Entry.objects.filter(pk=scene.ids["entry_id"]).update(audience=Entry.Audience.WRITER)

    send(scene, "player", url, data | {"private": "False"})

    assert Entry.objects.get(text=SECRET).is_private


@pytest.mark.slow
@pytest.mark.one_database
def test_every_form_on_a_page_that_keeps_a_secret_is_listed(scene):
    found = {
        form.route
        for person in ("player", "guide", "owner")
        for *_way, response in every_page(scene, person)
        for form in forms_in(response.getvalue().decode(errors="replace"))
        if SECRECY_FIELDS & {control["name"] for control in form.controls}
    }
    # The editor for an insertion before is the one for after, and hiding is a bare switch.
    found |= {"journal:insert-before", "world:set-hidden"}
    assert found == {form.route for form in SECRET_FORMS}


def test_no_other_column_keeps_a_secret_and_no_checkbox_asks_for_one():
    def descendants(form):
        return [one for child in form.__subclasses__() for one in (child, *descendants(child))]

    columns = {
        (model, field.name)
        for model in apps.get_models()
        for field in model._meta.fields
        if field.name in SECRECY_FIELDS
    }
    assert columns == {(Entry, "audience"), (Page, "audience"), (Subject, "hidden")}, (
        "Add its forms to SECRET_FORMS."
    )
    unsafe = {
        form
        for form in descendants(forms.Form)
        for name, field in form.base_fields.items()
        if name in SECRECY_FIELDS and not isinstance(field, SecrecyField)
    }
    # Left out, the book's switch keeps the secret.
    assert unsafe == {BookForm}
