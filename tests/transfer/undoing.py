"""Presses Undo for each player in turn. It runs in a test, or in a site's `forge shell`."""

import json

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.test import Client
from django.urls import reverse

from campaigns.models import Entry


def undo_back_to(revision):
    """Undoes every undoable entry after that revision, the latest first, and counts them."""
    later = Entry.objects.standing().filter(revision__gt=revision, undoable=True)
    entries = list(later.order_by("-revision"))
    for entry in entries:
        client = Client(headers={"Host": "localhost"})
        client.force_login(entry.user)
        url = reverse("campaigns:undo", args=[entry.campaign_id])
        response = client.post(url, {"revision": entry.revision})
        assert response.status_code == 302, (entry, response.status_code, response.text)
        assert Entry.objects.get(pk=entry.pk).undone, entry
        assert_taken_back(entry)
    return len(entries)


def assert_taken_back(entry):
    before = {}
    for change in reversed(entry.changes):
        row = change["model"], change["id"]
        before[row] = change["before"] and {**(before.get(row) or {}), **change["before"]}
    for (model, pk), values in before.items():
        now = apps.get_model(model)._base_manager.filter(pk=pk).values(*values or ()).first()
        assert json.loads(json.dumps(now, cls=DjangoJSONEncoder)) == values, (entry, model, now)
