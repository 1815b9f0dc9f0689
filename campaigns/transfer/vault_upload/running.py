"""Imports the chosen campaigns on a thread, which tells every worker its progress by their rows."""

import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256
from typing import Any

from django.db import connections
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.transfer.models import FoundCampaign, VaultUpload
from campaigns.transfer.vault_upload import keeping
from campaigns.transfer.vaults import by_file, campaigns_in, explain, import_found
from campaigns.write_path.act import AlreadyDone
from campaigns.write_path.tokens import new_token
from forge.rules.refusal import Refusal

SECONDS_BETWEEN_WRITES = 0.5
SECONDS_BETWEEN_SIGNS_OF_LIFE = 30

# One at a time in a worker, which has few connections, and pages to serve.
_turn = threading.Lock()


def start(upload: VaultUpload, chosen: Iterable[FoundCampaign]) -> None:
    """Of two requests for the same campaign, one finds it taken and does nothing."""
    name, now = new_token(), timezone.now()
    free = upload.found.free().filter(pk__in=[one.pk for one in chosen])
    if free.update(attempt=name, last_progress=now, percent=0, refusal=""):
        VaultUpload.objects.filter(pk=upload.pk).update(last_used=now)
        in_background(Attempt(upload, name).run)


def in_background(work: Callable[[], None]) -> None:
    def work_and_close() -> None:
        try:
            work()
        finally:
            connections.close_all()

    threading.Thread(target=work_and_close, name="import", daemon=True).start()


class Attempt:
    def __init__(self, upload: VaultUpload, name: str) -> None:
        self.upload = upload
        self.unfinished = upload.found.filter(attempt=name, last_progress__isnull=False)
        self._next_write = 0.0

    def run(self) -> None:
        while not _turn.acquire(timeout=SECONDS_BETWEEN_SIGNS_OF_LIFE):
            self.unfinished.update(last_progress=timezone.now())
            connections.close_all()
        try:
            self._import_all()
        except Exception as error:
            self.unfinished.update(last_progress=None, refusal=explain(error))
        finally:
            _turn.release()

    def _import_all(self) -> None:
        with keeping.opened(self.upload) as files:
            found = {one.key: one for one in campaigns_in(files)}
            while row := self.unfinished.first():
                token = sha256(f"{self.upload.fingerprint}{row.key}".encode()).hexdigest()[:32]
                progress = partial(self._show_progress, row)
                try:
                    made = import_found(found[row.key], self.upload.owner, progress, token=token)
                except AlreadyDone as done:
                    self._finish(row, campaign=done.entry.campaign)
                except Exception as error:
                    self._finish(row, refusal=explain(error))
                else:
                    self._finish(row, campaign=made.campaign, report=by_file(made.notes, files))
        if not self.upload.found.filter(campaign=None):
            keeping.drop_zip(self.upload)

    def _show_progress(self, row: FoundCampaign, done: int, total: int) -> None:
        if time.monotonic() < self._next_write and done < total:
            return
        self.unfinished.update(last_progress=timezone.now())
        percent = min(100, 100 * done // max(total, 1))
        if not self.unfinished.filter(pk=row.pk).update(percent=percent):
            raise Refusal(_("The import was stopped."))
        self._next_write = time.monotonic() + SECONDS_BETWEEN_WRITES

    def _finish(self, row: FoundCampaign, **result: Any) -> None:
        self.unfinished.filter(pk=row.pk).update(last_progress=None, **result)
