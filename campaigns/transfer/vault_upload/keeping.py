"""Keeps an uploaded zip until its campaigns are chosen, and clears it away."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from django.db import IntegrityError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.actions.long_writes import LongWrite
from campaigns.transfer.iron_vault.archive import Files, read_zip
from campaigns.transfer.models import FoundCampaign, VaultUpload, ZipPiece
from campaigns.transfer.vaults import campaigns_in, printable
from forge.accounts.models import User
from forge.hosting.uploads import MB
from forge.rules.refusal import Refusal

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 3
PIECE = 4 * MB


def keep(file: IO[bytes], name: str, owner: User, token: str) -> VaultUpload:
    """Nothing is kept of a zip that is refused."""
    fingerprint = hashlib.sha256(token.encode())
    for piece in _pieces(file):
        fingerprint.update(piece)
    if same := ready_for(owner).filter(fingerprint=fingerprint.hexdigest()).first():
        return same
    found = campaigns_in(read_zip(file))
    _make_room(owner)

    work = LongWrite()
    upload = owner.vault_uploads.create(name=printable(name), fingerprint=fingerprint.hexdigest())
    try:
        for piece in _pieces(file):
            with work.step():
                upload.pieces.create(data=piece)
        # Last, since these show that it is whole.
        FoundCampaign.objects.bulk_create(
            FoundCampaign(
                upload=upload,
                key=one.key,
                name=printable(one.name),
                game_key=one.game.key,
                summary=", ".join(one.counts),
                packs=list(one.packs),
            )
            for one in found
        )
    except IntegrityError as error:
        raise Refusal(_("Newer uploads of yours took this one’s place.")) from error
    return upload


def ready_for(owner: User) -> QuerySet[VaultUpload]:
    fresh = owner.vault_uploads.filter(last_used__gt=timezone.now() - KEPT_FOR)
    return fresh.filter(found__isnull=False).distinct().order_by("-pk")


@contextmanager
def opened(upload: VaultUpload) -> Iterator[Files]:
    with TemporaryFile() as file:
        for pk in list(upload.pieces.order_by("pk").values_list("pk", flat=True)):
            file.writelines(ZipPiece.objects.filter(pk=pk).values_list("data", flat=True))
        yield read_zip(file)


def drop_zip(upload: VaultUpload) -> None:
    work = LongWrite()
    for pk in list(upload.pieces.values_list("pk", flat=True)):
        with work.step():
            ZipPiece.objects.filter(pk=pk).delete()


def discard(upload: VaultUpload) -> None:
    """An import that is under way stops, and leaves nothing."""
    upload.found.all().delete()
    drop_zip(upload)
    VaultUpload.objects.filter(pk=upload.pk).delete()


def clear_old() -> None:
    for upload in VaultUpload.objects.filter(last_used__lte=timezone.now() - KEPT_FOR):
        discard(upload)


def _make_room(owner: User) -> None:
    clear_old()
    older = list(owner.vault_uploads.order_by("-pk")[MOST_KEPT - 1 :])
    if FoundCampaign.objects.under_way().filter(upload__in=older):
        raise Refusal(_("An earlier vault of yours is still being imported. Wait for it to end."))
    for upload in older:
        discard(upload)


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(partial(file.read, PIECE), b"")
