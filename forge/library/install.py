"""Adds a pack to the site, telling whoever asked how it is going."""

from collections.abc import Sequence
from pathlib import Path

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forge.rules.refusal import Refusal

from . import archives, datasworn, loading, sources
from .datasworn import yaml_source
from .models import DEFAULT_PACK, Pack
from .shelf import Shelf
from .sources import Report


def ensure_default_pack(report: Report) -> bool:
    """Load the rulebook unless it is loaded. Without it Forge still runs, so this never raises."""
    if Shelf().is_stocked():
        return True
    try:
        add(DEFAULT_PACK, report)
    except Refusal as refusal:
        report(str(refusal))
        report(
            _(
                "Until then there are no moves, assets or oracles. "
                "Stat rolls, tracks and the failure track still work."
            )
        )
        return False
    return True


def add(name_or_file: str, report: Report) -> Pack:
    name = name_or_file.lower().replace("-", "_").replace(" ", "_")
    if name in sources.OFFICIAL:
        return load(sources.fetch(sources.OFFICIAL[name], report), report)
    if Path(name_or_file).is_dir():
        return add_source([name_or_file], report)
    data = _read_file(name_or_file)
    sources.keep_if_official(data, report)
    return load(data, report)


def add_source(names: Sequence[str], report: Report) -> Pack:
    """One pack from its YAML files, or the folders that hold them."""
    paths = [file for name in names for file in _yaml_under(Path(name))]
    files = [(str(path), _read_file(str(path))) for path in paths]
    return load(yaml_source.as_json(files, report), report)


def load(data: bytes, report: Report) -> Pack:
    """Check and save a Datasworn file's contents. After a `Refusal` nothing has changed."""
    contents = datasworn.read(_as_json(data, report))
    report(_("Loading %(title)s…") % {"title": contents.pack.title})
    pack = loading.save(contents)
    report(_("Loaded %(things)s.") % {"things": _tally(contents)})
    report(
        _("By %(authors)s. Licence: %(licence)s.")
        % {
            "authors": pack.authors or _("an unnamed author"),
            "licence": pack.licence_name or _("none given"),
        }
    )
    for note in contents.notes:
        report(note)
    return pack


def _as_json(data: bytes, report: Report) -> bytes:
    if data.startswith(archives.SIGNATURE) and len(data) <= datasworn.LARGEST_PACK:
        files = [f for f in archives.files_in(data) if f[0].lower().endswith(yaml_source.ENDINGS)]
        return yaml_source.as_json(files, report)
    if yaml_source.is_source(data):
        return yaml_source.as_json([(_("the file"), data)], report)
    return data


def _yaml_under(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in path.rglob("*") if file.suffix.lower() in yaml_source.ENDINGS)
    return sorted(f for f in files if not archives.is_hidden(f.relative_to(path).as_posix()))


def _read_file(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            # One byte over is enough to refuse it by, however large it is.
            return file.read(datasworn.LARGEST_PACK + 1)
    except FileNotFoundError as error:
        raise Refusal(
            _("“%(name)s” is neither a file nor a pack that Forge knows (%(known)s).")
            % {"name": name, "known": ", ".join(sources.OFFICIAL)}
        ) from error
    except OSError as error:
        raise Refusal(
            _("Can’t read %(name)s: %(reason)s.") % {"name": name, "reason": error.strerror}
        ) from error


def _tally(contents: datasworn.Contents) -> str:
    moves, assets, tables = len(contents.moves), len(contents.assets), len(contents.tables)
    truths, encounters = len(contents.truths), len(contents.encounters)
    cards, sites, rarities = len(contents.site_cards), len(contents.sites), len(contents.rarities)
    atlas = len(contents.atlas)
    rows = sum(map(len, contents.rows.values()))
    counts = [
        (moves, ngettext("%d move", "%d moves", moves)),
        (assets, ngettext("%d asset", "%d assets", assets)),
        (tables, ngettext("%d oracle table", "%d oracle tables", tables)),
        (rows, ngettext("%d row", "%d rows", rows)),
        (truths, ngettext("%d truth", "%d truths", truths)),
        (encounters, ngettext("%d encounter", "%d encounters", encounters)),
        (atlas, ngettext("%d atlas entry", "%d atlas entries", atlas)),
        (cards, ngettext("%d theme or domain", "%d themes and domains", cards)),
        (sites, ngettext("%d site", "%d sites", sites)),
        (rarities, ngettext("%d rarity", "%d rarities", rarities)),
    ]
    return ", ".join(words % count for count, words in counts if count)
