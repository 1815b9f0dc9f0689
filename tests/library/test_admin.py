import csv
import io

import pytest
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from forge.library import install
from forge.library.models import OracleCollection, OracleTable, Pack
from forge.library.shelf import Shelf
from forge.library.tables.draft import Draft
from forge.library.tables.reading import read_file
from tests.accounts.factories import UserFactory
from tests.library import packs

WEATHER = "oracle_rollable:starforged/sky/weather"
SCRIPT = "<script>alert(1)</script> [go](javascript:alert(1))"


def load_rulebook(*weather):
    tables = packs.group("sky", weather=packs.table(*weather))
    return packs.load(packs.rulebook(oracles=tables | packs.group("sea", tide=packs.table("Low"))))


@pytest.fixture
def weather(no_content):
    load_rulebook("Ash", "Sleet")
    return OracleTable.objects.get(key=WEATHER)


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def editor(weather):
    user = UserFactory()
    user.groups.add(Group.objects.get(name="Oracle editors"))
    return signed_in(user)


@pytest.fixture
def owner(db):
    return signed_in(UserFactory(is_superuser=True))


def url(page, *args):
    return reverse(f"admin:library_oracletable_{page}", args=[getattr(a, "pk", a) for a in args])


def submit(client, address, do="save", **changes):
    """Open the editor, change some fields, and press a button."""
    form = client.get(address).context["form"]
    data = {field.name: field.value() or "" for field in form if field.name != "file"}
    data["version"] = form["version"].value() or 0
    return client.post(address, {**data, "do": do, **changes})


def first_word():
    return Shelf().roll(WEATHER, None, value=1).text


def test_only_the_owner_and_editors_get_in(client, editor):
    assert client.get("/admin/").url == "/accounts/login/?next=/admin/"
    assert signed_in(UserFactory()).get("/admin/", follow=True).status_code == 403
    assert "Weather" in editor.get("/admin/", follow=True).text


@pytest.mark.parametrize("name", ["editors", "library_pack_changelist", "library_pack_add"])
def test_an_editor_can_touch_nothing_else(editor, owner, name):
    assert editor.get(reverse(f"admin:{name}")).status_code == 403
    assert owner.get(reverse(f"admin:{name}")).status_code == 200


def test_the_owner_makes_and_unmakes_an_editor(owner):
    user = UserFactory()

    owner.post(reverse("admin:editors"), {"user": user.pk, "on": "1"})
    assert signed_in(user).get(url("changelist")).status_code == 200
    owner.post(reverse("admin:editors"), {"user": user.pk})
    assert signed_in(user).get(url("changelist"), follow=True).status_code == 403


def test_a_campaigns_own_pack_is_nowhere_in_the_admin(owner, weather):
    pack = Pack.objects.create_private("Hush campaign")
    secret = OracleTable.objects.create(pack=pack, key="oracle_rollable:own/x", name="Hush table")

    for address in (url("changelist"), reverse("admin:library_pack_changelist"), url("add")):
        assert "Hush" not in owner.get(address).text
    assert "Hush" not in owner.get(url("changelist"), {"pack__id__exact": pack.pk}).text
    for address in (
        *(url(page, secret) for page in ("change", "history", "delete")),
        url("export", secret, "csv"),
        f"{url('add')}?copy={secret.key}",
    ):
        assert owner.get(address).status_code == 404


def test_tables_are_found_by_name_row_collection_and_pack(editor, weather):
    def found(**query):
        return [t.name for t in editor.get(url("changelist"), query).context["cl"].result_list]

    assert found(q="weath") == found(q="sleet") == found(q="sky") == ["Weather"]
    assert found(inside=weather.collection_id) == ["Weather"]
    assert found(pack__id__exact=weather.pack_id) == ["Weather", "Tide"]
    for odd in ({"q": "\0"}, {"inside": "9" * 30}, {"pack__id__exact": "9" * 30}, {"p": "x"}):
        assert editor.get(url("changelist"), odd, follow=True).status_code == 200


def test_an_edit_is_rolled_at_once_outlives_an_update_and_can_be_put_back(editor, weather):
    sea = OracleCollection.objects.get(name="Sea")
    submit(editor, url("change", weather), rows="1 | Hail\n2 | Sleet", collection=sea.pk)
    assert first_word() == "Hail"

    load_rulebook("Embers", "Sleet")
    weather.refresh_from_db()
    assert (first_word(), weather.collection.name) == ("Hail", "Sea")

    editor.post(url("history", weather), {"restore": "original"})
    weather.refresh_from_db()
    assert (first_word(), weather.collection.name, weather.original) == ("Embers", "Sky", None)


def test_each_save_is_a_version_to_compare_and_restore(editor, weather):
    for word in ("Hail", "Fog"):
        submit(editor, url("change", weather), rows=f"1 | {word}\n2 | Sleet")

    [change] = editor.get(url("history", weather), {"before": 1}).context["differences"]
    assert (change.before, change.after) == ("1 | Ash", "1 | Fog")

    editor.post(url("history", weather), {"restore": 2})
    assert (first_word(), weather.versions.count()) == ("Hail", 4)


def test_a_save_over_somebody_elses_asks_first(editor, weather):
    submit(editor, url("change", weather), rows="1-2 | Hail")

    refused = submit(editor, url("change", weather), rows="1-2 | Fog", version=0)
    assert "saved this table while you were editing" in refused.text
    assert first_word() == "Hail"

    editor.post(url("change", weather), refused.context["form"].data)
    assert first_word() == "Fog"


def test_a_table_with_a_gap_is_not_saved_and_keeps_what_was_typed(editor, weather):
    response = submit(editor, url("change", weather), rows="1 | Hail")

    assert "Gap: no row has 2" in response.text
    assert (response.context["form"]["rows"].value(), first_word()) == ("1 | Hail", "Ash")


@pytest.mark.slow
def test_five_thousand_rows_are_saved_in_one_go(editor):
    submit(editor, url("add"), name="Stars", rows="\n".join(f"Star {n}" for n in range(5000)))

    table = OracleTable.objects.get(name="Stars")
    assert (table.dice, table.rows.last().span) == ("1d5000", "5000")


def test_a_test_roll_follows_unsaved_rows_and_leaves_nothing(editor, weather):
    rows = "1-2 | {{text>oracle_rollable:starforged/sea/tide}} cloud"

    assert submit(editor, url("change", weather), "test", rows=rows).context["answer"].text == (
        "Low cloud"
    )
    assert (first_word(), OracleTable.objects.count()) == ("Ash", 2)
    endless = submit(editor, url("change", weather), "test", rows="1-2 | Again | @roll this")
    assert "calls itself without end" in endless.text


def test_an_upload_is_previewed_and_not_saved(editor):
    file = SimpleUploadedFile("Moons.csv", b"1;3;Pale\n4;6;Red")
    form = submit(editor, url("add"), file=file).context["form"]

    assert [form[name].value() for name in ("name", "dice", "rows")] == [
        "Moons",
        "1d6",
        "1-3 | Pale\n4-6 | Red",
    ]
    assert not OracleTable.objects.filter(name="Moons").exists()


def test_one_table_is_chosen_from_a_file_of_several(editor):
    tables = packs.group("sky", sun=packs.table("Dim"), moon=packs.table("Pale", "Red"))
    file = SimpleUploadedFile("sky.json", packs.as_file(packs.pack(oracles=tables)))
    _sun, (_moon, text) = submit(editor, url("add"), file=file).context["offered"]

    form = submit(editor, url("add"), "", chosen=text).context["form"]
    assert (form["name"].value(), form["rows"].value()) == ("Moon", "1 | Pale\n2 | Red")


def test_a_paste_that_took_guessing_is_shown_before_it_is_saved(editor):
    paste = {"name": "Moons", "rows": "1-3 Pale and\ncold\n4-6 Red"}

    shown = submit(editor, url("add"), **paste)
    assert "wrapped text: line 2" in shown.text
    assert submit(editor, url("add"), **paste, seen=shown.context["seen"]).status_code == 302


def test_a_table_is_duplicated_and_deleted(editor, weather):
    submit(editor, f"{url('add')}?copy={WEATHER}")
    copy = OracleTable.objects.get(name="Weather (copy)")
    assert (Draft.of(copy).rows, copy.official) == (Draft.of(weather).rows, False)

    assert "can’t be undone" in editor.get(url("delete", copy)).text
    editor.post(url("delete", copy))
    assert OracleTable.objects.count() == 2


def test_a_collection_is_made_and_deleted_and_cannot_be_inside_itself(editor):
    def address(page, *args):
        return reverse(f"admin:library_oraclecollection_{page}", args=args)

    editor.post(address("add"), {"name": "Ours"}, follow=True)
    ours = OracleCollection.objects.get(name="Ours")
    sky = OracleCollection.objects.get(name="Sky")

    looped = editor.post(address("change", ours.pk), {"name": "Ours", "parent": ours.pk})
    assert "can’t be inside itself" in looped.text
    assert "can’t be changed" in editor.get(address("change", sky.pk)).text
    assert "Delete Ours?" in editor.get(address("delete", ours.pk)).text
    editor.post(address("delete", ours.pk), {"post": "yes"})
    assert "Ours" not in [collection.name for collection in OracleCollection.objects.all()]


@pytest.mark.parametrize("ending", ["csv", "md", "json"])
def test_an_export_reads_back_as_the_same_table(editor, weather, ending):
    rows = f'- | Skies\n1 | =1+1 | 1-2\n2 | {SCRIPT} | Café, \\| "so"'
    submit(editor, url("change", weather), rows=rows, name='Wet"; x')

    response = editor.get(url("export", weather, ending))

    assert read_file(response.content)[0].rows == Draft.of(weather).rows
    assert response["Content-Disposition"] == f'attachment; filename="wet-x.{ending}"'
    if ending == "csv":
        assert list(csv.reader(io.StringIO(response.text)))[2] == ["1", "1", "'=1+1", "'1-2"]
    if ending == "md":
        assert r"\<script>alert(1)\</script> [go]\(javascript" in response.text
    if ending == "json":
        assert install.load(response.content, print).title == 'Wet"; x'


def test_script_in_a_row_a_name_or_a_pack_shows_as_text(owner, weather):
    packs.load(
        packs.pack(title=SCRIPT, license=SCRIPT, oracles=packs.group("a", b=packs.table("C")))
    )
    submit(owner, url("change", weather), rows=f"1-2 | {SCRIPT}", name=SCRIPT)

    submit(owner, f"{url('add')}?copy={WEATHER}")
    copy = OracleTable.objects.get(official=False)

    pages = [url("change", weather), url("history", weather), url("delete", copy)]
    for address in (*pages, url("changelist"), reverse("admin:library_pack_changelist")):
        text = owner.get(address).text
        assert "&lt;script&gt;" in text
        assert "<script>alert" not in text
        assert 'href="javascript' not in text


def test_the_owner_uploads_a_pack_and_is_told_what_was_loaded(owner):
    def upload(data):
        file = SimpleUploadedFile("pack.json", data)
        return owner.post(reverse("admin:library_pack_add"), {"file": file}, follow=True).text

    assert "isn’t valid JSON" in upload(b"{")
    drift = packs.pack(oracles=packs.group("sky", sun=packs.table("Dim")))
    assert "Loaded 1 oracle table, 1 row." in upload(packs.as_file(drift))


def test_with_no_rulebook_a_new_table_is_refused_with_the_reason(owner, no_content):
    assert "Add the pack “starforged” first" in submit(owner, url("add"), name="A", rows="B").text
