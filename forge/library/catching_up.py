"""Gives an installed pack what an earlier Forge left out of it, and changes nothing else."""

from django.utils.translation import gettext as _

from . import datasworn, sources
from .models import AtlasEntry, Pack
from .sources import Report

HAVE_AN_ATLAS = ("sundered_isles", "classic")


def add_missing_atlases(report: Report) -> None:
    """From the cache alone, so that a start never waits on the network for so little."""
    lacking = Pack.objects.whole().exclude(pk__in=AtlasEntry.objects.values("pack"))
    for pack in lacking.filter(key__in=HAVE_AN_ATLAS):
        data = sources.from_cache(sources.OFFICIAL[pack.key])
        told = {"title": pack.title, "key": pack.key}
        if data is None:
            report(
                _("%(title)s lacks its atlas. To add it, run “forge add_content %(key)s”.") % told
            )
            continue
        entries = datasworn.read(data).atlas
        for entry in entries:
            entry.pack = pack
        AtlasEntry.objects.bulk_create(entries)
        report(_("Added the atlas of %(title)s.") % told)
