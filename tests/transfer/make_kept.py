"""Writes this version's exports and database dumps into `kept`. pytest runs it only by name:

    pytest tests/transfer/make_kept.py

Files from a version that has been released are never made again.
"""

from importlib.metadata import version

from django.contrib.sessions.models import Session
from django.db import connection, transaction

from campaigns.transfer.contents import VERSION
from tests.transfer.files import KEPT, exported
from tests.transfer.second_session import play_second_session


def keep(campaign_id, folder):
    with transaction.atomic():
        # The players stay signed in, but not in the dump.
        Session.objects.all().delete()
        dump = "".join(f"{line}\n" for line in connection.connection.iterdump())
        transaction.set_rollback(True)
    folder.mkdir(exist_ok=True)
    (folder / f"database-{version('forge-companion')}.sql").write_bytes(dump.encode())
    (folder / f"campaign-{VERSION}.json").write_bytes(exported(campaign_id))


def test_keep_this_version_s_files(saga):
    assert connection.vendor == "sqlite"
    keep(saga.id, KEPT)
    play_second_session(saga)
    keep(saga.id, KEPT / "two_sessions")
