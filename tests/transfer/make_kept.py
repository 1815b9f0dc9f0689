"""Writes this version's export and database dump into `kept`. pytest runs it only by name:

    pytest tests/transfer/make_kept.py

Files from a version that has been released are never made again.
"""

from importlib.metadata import version

from django.contrib.sessions.models import Session
from django.db import connection

from campaigns.transfer.contents import VERSION
from tests.transfer.files import KEPT, exported


def test_keep_this_version_s_files(saga):
    assert connection.vendor == "sqlite"
    Session.objects.all().delete()
    dump = "".join(f"{line}\n" for line in connection.connection.iterdump())
    (KEPT / f"database-{version('forge-companion')}.sql").write_bytes(dump.encode())
    (KEPT / f"campaign-{VERSION}.json").write_bytes(exported(saga.id))
