import json
import re
from pathlib import Path
from threading import Thread

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from campaigns.actions.sessions import set_flag
from campaigns.models import Campaign, Member, PackInUse
from campaigns.play.demo.playing import play_demo
from campaigns.transfer.contents import BY_LABEL, EXPORTED, LEFT_OUT
from campaigns.transfer.exported_model import Holds
from campaigns.transfer.exporting import export
from forge.library.models import Pack
from forge.rules.refusal import Refusal
from tests.accounts.factories import UserFactory
from tests.fixtures.downloads import words_of
from tests.transfer.files import exported, imported, read_every_page
from tests.transfer.saga import Saga, stand_in_rulebook


def test_every_model_is_exported_or_left_out_for_a_reason():
    ours = [a for a in apps.get_app_configs() if a.name.startswith(("campaigns", "forge.library"))]
    models = [model for app in ours for model in app.get_models(include_auto_created=True)]

    assert {model._meta.label_lower for model in models} == {*BY_LABEL, *LEFT_OUT}
    assert not set(BY_LABEL) & set(LEFT_OUT)


def test_every_field_is_in_the_file_but_those_named_here(saga):
    tables = json.loads(exported(saga.id))["tables"]

    for table in EXPORTED:
        assert tables[table.label], f"Give the saga a {table.label}."
        fields = {field.name for field in table.model._meta.concrete_fields}
        undo = (
            {"relied_on", "token", "answer", "undoable"}
            if table.label == "campaigns.entry"
            else set()
        )
        assert fields - set(tables[table.label][0]) - {"campaign", "pack"} == undo


def test_every_json_field_has_a_shape_and_every_link_leads_into_the_file():
    for n, table in enumerate(EXPORTED):
        assert set(table.shapes) <= {column.name for column in table.columns}
        for column in table.columns:
            assert column.shape or column.holds is not Holds.JSON, column.field
            assert column.target in ("", *BY_LABEL), column.field
            assert not column.is_required_link or BY_LABEL[column.target] in EXPORTED[:n], (
                column.field
            )
            assert column.field.null or column.holds is not Holds.ACCOUNT, column.field


def test_the_manual_lists_every_table_and_column():
    manual = (Path(__file__).parents[2] / "docs/export.md").read_text(encoding="utf-8")

    for table in EXPORTED:
        [line] = re.findall(rf"^\| `{table.label}` \|.*\|(.*)\|$", manual, re.MULTILINE)
        assert re.findall(r"\w+", line) == [column.name for column in table.columns]


def test_export_import_export_gives_the_same_bytes(saga, importer):
    first = exported(saga.id)

    copy = imported(first, importer).campaign

    assert copy.pk != saga.id
    assert exported(copy.pk) == first == exported(saga.id)


def test_an_import_has_the_same_values_in_every_column(saga):
    original = Campaign.objects.get(pk=saga.id)
    copy = imported(exported(saga.id), saga.owner).campaign

    for table in EXPORTED:
        names = [c.name for c in table.columns if c.holds in (Holds.VALUE, Holds.JSON)]
        before, after = (
            [[getattr(row, n) for n in names] for row in table.rows(c, None)]
            for c in (original, copy)
        )
        assert before == after, table.label


@pytest.mark.slow
def test_the_demo_goes_round_with_the_real_rulebook(starforged, client, importer):
    first = exported(play_demo(30)[0].pk)
    copy = imported(first, importer).campaign

    assert exported(copy.pk) == first
    assert all(read_every_page(client, copy))


def test_the_printed_story_is_the_same_after_an_import(saga):
    copy = imported(exported(saga.id), saga.owner).campaign
    urls = [reverse("journal:markdown", args=[pk]) for pk in (saga.id, copy.pk)]

    before, after = (words_of(saga.table.client(saga.owner).get(url)) for url in urls)

    assert "Find Wren”: begun, 0 → 8 ticks" in after
    assert after[after.index("What changed") :] == before[before.index("What changed") :]


@pytest.mark.parametrize(
    ("who", "sees"),
    [("owner", {"OWNER'S NOTE"}), ("ally", {"ALLY'S NOTE"}), ("guide", {"SECRET"})],
)
def test_a_member_s_export_holds_only_what_they_may_see(saga, importer, who, sees):
    user = getattr(saga, who)
    response = saga.table.client(user).get(saga.table.url("transfer:export"))
    file = response.getvalue()

    secrets = [
        "OWNER'S NOTE",
        "ALLY'S NOTE",
        "DRAFT",
        "SECRET",
        saga.invitation.code,
        user.password,
    ]
    assert {secret for secret in secrets if secret.encode() in file} == sees
    assert "embers-of-the-drift-" in response["Content-Disposition"]
    copy = imported(file, importer).campaign
    assert exported(copy.pk, copy.roster[0]) == file


def test_an_outsider_cannot_export(saga, client):
    client.force_login(UserFactory())

    assert client.get(saga.table.url("transfer:export")).status_code == 404


def test_an_export_holds_nothing_of_another_campaign(saga, importer):
    before = exported(saga.id)
    imported(before, importer)

    assert exported(saga.id) == before


def test_an_import_enrols_nobody_and_publishes_nothing(saga, importer):
    one = imported(exported(saga.id), importer)

    assert [(m.user, m.role) for m in one.campaign.roster] == [(importer, Member.Role.OWNER)]
    assert [c.player for c in one.campaign.characters.all()] == [importer, None]
    assert not one.campaign.sessions.exclude(publication=None)
    assert any("hand over: Tomas" in note for note in one.notes)


def test_play_goes_on_after_an_import_and_undo_stops_at_it(saga, importer):
    table = saga.table
    table.campaign = imported(exported(saga.id), importer).campaign
    kira, tomas = map(table.watch, table.campaign.characters.all())

    table.roll(kira, "wits", die=1, challenge=(9, 8))
    assert kira.failure_ticks == 1
    table.undo(importer)
    assert kira.failure_ticks == 0
    with pytest.raises(Refusal, match=r"(?i)undo"):
        table.undo(importer)

    table.post(importer, "characters:hand-over", tomas, member=table.campaign.roster[0])
    assert tomas.player == importer


def test_an_expansion_stays_switched_on_or_is_named_as_missing(saga, importer):
    pack = Pack.objects.create(key="drift", title="Drift", kind=Pack.Kind.EXPANSION)
    PackInUse.objects.create(campaign_id=saga.id, pack=pack)
    file = exported(saga.id)

    assert imported(file, importer).campaign.packs.filter(pack=pack)
    Pack.objects.filter(pk=pack.pk).update(key="another")
    assert imported(file, importer).notes[1].startswith("Not on this site: drift.")


def test_an_export_s_queries_do_not_grow_with_the_log(saga, django_assert_max_num_queries):
    for _ in range(30):
        saga.table.roll(saga.kira, "wits")

    with django_assert_max_num_queries(2 * len(EXPORTED) + 10):
        exported(saga.id)


def test_an_export_is_of_one_moment_and_stops_nobody_playing(transactional_db, table):
    stand_in_rulebook()
    saga = Saga(table)
    before = exported(saga.id)

    def play():
        saga.do(set_flag, "Meanwhile")
        connection.close()

    class Interrupted(list):
        def writelines(self, lines):
            self.append(next(lines))
            (ally := Thread(target=play)).start()
            ally.join()
            self.extend(lines)

    export(saga.id, file := Interrupted())

    assert b"".join(file) == before
    assert b"Meanwhile" in exported(saga.id)
