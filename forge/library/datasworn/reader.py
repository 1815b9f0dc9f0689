from collections import Counter

from django.utils.translation import gettext as _

from forge.library.models import DEFAULT_PACK, Pack, Printed
from forge.library.parts import LEND_THEIR_ASSETS
from forge.rules.delving import keys as delving
from forge.rules.refusal import Refusal

from . import arrows, corrections, schema
from .assets import read_assets
from .atlas import read_atlas
from .contents import Contents
from .document import mistake, open_package
from .moves import read_moves
from .oracles import read_oracles
from .rules import read_rules
from .setting import read_encounters, read_truths
from .sites import read_sites

# Raise it when more is taken from a file, or corrected, so that installed packs are read again.
READER = 1


def read(data: bytes) -> Contents:
    package = open_package(data)
    contents = Contents(_pack(package))
    rules = package.rules or schema.Rules()
    is_expansion = package.type == "expansion"
    left_out = {
        _("its own stats and meters"): is_expansion and (rules.stats or rules.condition_meters),
    }

    read_rules(contents, rules)
    read_oracles(contents, package.oracles)
    read_moves(contents, package.moves)
    read_assets(contents, package.assets)
    read_truths(contents, package.truths)
    read_encounters(contents, package.npcs)
    read_atlas(contents, package.atlas)
    read_sites(contents, package)
    if contents.pack.ruleset != DEFAULT_PACK:
        contents.notes.append(_for_other_games(contents))
    if names := [name for name, section in left_out.items() if section]:
        contents.notes.append(_("Left out: %(things)s.") % {"things": ", ".join(names)})

    _number_entries(contents)
    arrows.link_tables(contents)
    corrections.apply(contents)
    return contents


def _for_other_games(contents: Contents) -> str:
    ruleset = contents.pack.ruleset
    gives = {
        _("oracles"): contents.tables,
        _("assets"): ruleset in LEND_THEIR_ASSETS and contents.assets,
        _("sites"): contents.site_cards or contents.sites,
        _("threats"): contents.pack.key == delving.PACK,
        _("rarities"): contents.rarities,
    }
    parts = ", ".join(name for name, found in gives.items() if found) or _("nothing")
    note = _("This pack’s ruleset is “%(ruleset)s”. A campaign of another can take: %(parts)s.")
    return note % {"ruleset": ruleset, "parts": parts}


def _pack(package: schema.Package) -> Pack:
    if package.key == DEFAULT_PACK and package.type != "ruleset":
        raise Refusal(
            _("An expansion needs an “_id” of its own: “%(key)s” is the rulebook’s.")
            % {"key": DEFAULT_PACK}
        )
    return Pack(
        key=package.key,
        title=package.title or package.key.replace("_", " ").title(),
        kind=Pack.Kind(package.type),
        ruleset=package.key if package.type == "ruleset" else package.ruleset or DEFAULT_PACK,
        version=package.datasworn_version,
        reader=READER,
        authors=", ".join(a if isinstance(a, str) else a.name for a in package.authors),
        licence=package.license or "",
        url=package.url or "",
    )


def _number_entries(contents: Contents) -> None:
    entries: list[Printed] = [
        *contents.tables,
        *contents.moves,
        *contents.assets,
        *contents.truths,
        *contents.encounters,
        *contents.atlas,
        *contents.site_cards,
        *contents.sites,
        *contents.rarities,
    ]
    if not (entries or contents.pack.impacts or contents.pack.special_tracks):
        raise Refusal(" ".join([_("The pack has nothing that Forge can use."), *contents.notes]))
    entries += contents.collections
    for key, uses in Counter(entry.key for entry in entries).most_common(1):
        if uses > 1:
            raise mistake(key, _("two things have this id"))
    for position, entry in enumerate(entries):
        entry.pack, entry.position = contents.pack, position
