import json
from copy import deepcopy
from io import BytesIO
from pathlib import Path

from django.apps import apps
from django.urls import reverse

from campaigns.transfer.exporting import export
from campaigns.transfer.importing import import_file
from campaigns.world.models import Subject
from forge.library.models import OracleTable

KEPT = Path(__file__).parent / "kept"


def exported(campaign_id, reader=None):
    export(campaign_id, file := BytesIO(), reader=reader)
    return file.getvalue()


def imported(data, owner):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    [one] = import_file(BytesIO(data), len(data), owner)
    return one


def census():
    return {model: model._default_manager.count() for model in apps.get_models()}


def paths(value, path=()):
    """The way to every part of a JSON document."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        yield (*path, key)
        if isinstance(part, dict | list):
            yield from paths(part, (*path, key))


REMOVED = object()


def changed(document, path, value):
    document = holder = deepcopy(document)
    for key in path[:-1]:
        holder = holder[key]
    if value is REMOVED:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return document


def pages_of(campaign):
    names = ["play:campaign", "moves:history", "journal:log", "journal:print", "journal:luck"]
    names += ["world:home", "world:truths", "oracles:browse"]
    urls = [reverse(name, args=[campaign.pk]) for name in names]
    for row in (*campaign.characters.all(), *campaign.sectors.all()):
        urls.append(row.get_absolute_url())
    urls += [row.get_absolute_url() for row in Subject.objects.filter(campaign=campaign)[:1]]
    for table in OracleTable.objects.filter(pack=campaign.own_pack):
        urls += [
            reverse(f"oracles:{n}", args=[campaign.pk, table.pk]) for n in ("edit", "versions")
        ]
    return urls


def read_every_page(client, campaign):
    for url in pages_of(campaign):
        response = client.get(url)
        assert response.status_code == 200, url
        yield response.getvalue().decode()
