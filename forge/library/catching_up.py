"""Reads an official pack again, if the Forge that installed it took less from the file."""

from django.utils.translation import gettext as _

from . import datasworn, loading, sources
from .datasworn import Contents
from .models import Ability, Move, OracleRow, OracleTable, Pack
from .sources import Report


def update_official_packs(report: Report) -> None:
    """From the cache alone, so that a start never waits on the network for it."""
    for pack in Pack.objects.filter(key__in=sources.OFFICIAL, reader__lt=datasworn.READER):
        data = sources.from_cache(sources.OFFICIAL[pack.key])
        contents = datasworn.read(data) if data else None
        if contents and _came_from(contents, pack):
            loading.save(contents)
            report(_("Brought %s up to date.") % pack.title)
        else:
            report(
                _(
                    "An earlier Forge read only part of %(title)s. For the rest, add its file "
                    "again, or run “forge add_content %(key)s” for the official one."
                )
                % {"title": pack.title, "key": pack.key}
            )


def _came_from(contents: Contents, pack: Pack) -> bool:
    """Another edition, or a translation, may have the same id, and must not be written over."""
    tables = OracleTable.objects.filter(loading.AS_PUBLISHED, pack=pack)
    stored = {
        *Move.objects.filter(pack=pack).exclude(asset__withdrawn=True).values_list("text"),
        *Ability.objects.filter(asset__pack=pack, asset__withdrawn=False).values_list("text"),
        *OracleRow.objects.filter(table__in=tables).values_list("text"),
    }
    printed = {
        *((move.text,) for move in contents.moves),
        *((ability.text,) for ability in contents.abilities),
        *((row.text,) for rows in contents.rows.values() for row in rows),
    }
    return pack.version == contents.pack.version and stored <= printed
