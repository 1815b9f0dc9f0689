"""Imports and deletions are many transactions, and are all or nothing to a player all the same."""

import json
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from campaigns.actions.long_writes import LongWrite
from campaigns.models import Campaign, Entry, Member, Unfinished
from campaigns.transfer.contents import EXPORTED
from campaigns.transfer.drafts import drafting
from forge.accounts import deletion
from forge.accounts.models import User
from forge.rules.refusal import Refusal
from tests.transfer import stargazer
from tests.transfer.files import census, exported, imported

pytestmark = pytest.mark.slow


class Killed(BaseException):
    """Nothing catches it, so nothing tidies up."""


@pytest.fixture
def steps(monkeypatch):
    """Three rows make a step. Each is checked as its commit would be, and one can be the last."""

    class Steps:
        taken, last = 0, None

    step = LongWrite.step

    @contextmanager
    def counted(self):
        if Steps.taken == Steps.last:
            Steps.last = None
            raise Killed
        with step(self):
            yield
            connection.check_constraints()
        Steps.taken += 1

    monkeypatch.setattr(LongWrite, "step", counted)
    monkeypatch.setattr("campaigns.actions.long_writes.SECONDS_PAUSED", 0)
    for exported_model in EXPORTED:
        monkeypatch.setitem(vars(exported_model), "at_a_time", 3)
    for module in ("actions.erasing", "actions.account_deletion"):
        monkeypatch.setattr(f"campaigns.{module}.ROWS_AT_A_TIME", 3)
    return Steps


def test_an_import_in_small_steps_is_whole(saga, importer, steps):
    file = exported(saga.id)

    assert exported(imported(file, importer).campaign.pk) == file
    assert steps.taken > len(json.loads(file)["tables"]["campaigns.entry"]) / 3
    assert not Unfinished.objects.exists()


@pytest.mark.parametrize("source", ["forge", "stargazer"])
def test_a_killed_import_is_never_seen_and_is_cleared_away(
    document, client, importer, steps, source, tmp_path, monkeypatch
):
    before, steps.last = census(), 8
    with pytest.raises(Killed):
        imported(document if source == "forge" else [stargazer.campaign()], importer)

    left = Campaign.objects.get()
    assert left.entries.exists()
    assert left.name not in client.get(reverse("play:home")).text
    assert client.get(left.get_absolute_url()).status_code == 404
    command = "campaigns.transfer.management.commands.export_campaign"
    monkeypatch.setattr(f"{command}.prepare_database", lambda report: None)
    with pytest.raises(CommandError, match="no campaign"):
        call_command("export_campaign", left.pk, tmp_path / "half.json")

    call_command("clear_unfinished")
    assert Campaign.objects.exists(), "It might still have been running."
    Unfinished.objects.update(last_written=timezone.now() - timedelta(minutes=11))
    call_command("clear_unfinished")
    assert census() == before


def test_an_import_that_was_given_up_on_cannot_finish(importer):
    def stall():
        with drafting(importer) as drafts:
            drafts.begin("Slow")
            Unfinished.objects.update(last_written=None)

    with pytest.raises(Refusal, match="held up for too long"):
        stall()
    assert not Campaign.objects.exists()


def test_a_killed_deletion_has_already_shut_every_way_in(saga, steps):
    table = saga.table
    table.post(saga.owner, "journal:publish", table.campaign.sessions.first(), detail="rolls")
    log = table.client(saga.owner).get(table.url("journal:log"), {"details": 1})
    link, steps.last = log.context["screen"].details["link"], 5
    with pytest.raises(Killed):
        table.post(saga.owner, "campaigns:delete", confirm=table.campaign.name)

    assert Entry.objects.exists()
    for url in (link, table.url("play:campaign")):
        assert table.client(saga.ally).get(url).status_code in (404, 410)
    call_command("clear_unfinished")
    assert not Campaign.objects.exists()


def test_a_killed_deletion_of_an_account_has_already_closed_it(saga, steps):
    client, steps.last = saga.table.client(saga.owner), 1
    with pytest.raises(Killed):
        deletion.delete(saga.owner)

    assert client.get(reverse("play:home")).status_code == 302
    assert not User.objects.filter(username=saga.owner.username)
    assert Member.objects.get(role="owner").user == saga.ally
    call_command("clear_unfinished")
    assert not User.objects.filter(pk=saga.owner.pk)
    assert "OWNER'S NOTE" not in str(list(Entry.objects.values_list("text", "changes")))
