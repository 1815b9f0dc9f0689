"""An expansion's own impacts and special tracks. Those of a ruleset are its `Game`'s to declare."""

import re

from django.utils.translation import gettext as _

from forge.library.models import Pack
from forge.library.pack_rules import is_failure_track

from . import schema
from .contents import Contents
from .document import mistake

# All that a sheet's forms take.
LONGEST_NAME = 40


def read_rules(contents: Contents, rules: schema.Rules) -> None:
    pack = contents.pack
    if pack.kind == Pack.Kind.RULESET:
        return
    impacts = {key: one for group in rules.impacts.values() for key, one in group.contents.items()}
    tracks = {key: one for key, one in rules.special_tracks.items() if not is_failure_track(key)}
    pack.impacts = [
        {"name": _name(key, impact), "prevents_recovery": impact.prevents_recovery}
        for key, impact in impacts.items()
    ]
    pack.special_tracks = [{"key": key, "name": _name(key, one)} for key, one in tracks.items()]

    if len(tracks) < len(rules.special_tracks):
        contents.notes.append(_("Its failure track is played as Forge’s own."))
    if shared := [
        _name(key, one) for key, one in (*impacts.items(), *tracks.items()) if one.shared
    ]:
        contents.notes.append(
            _("Kept on each character’s sheet, though the pack has allies share them: %(names)s.")
            % {"names": ", ".join(shared)}
        )


def _name(key: str, rule: schema.Rule) -> str:
    if not re.fullmatch(rf"\w{{1,{LONGEST_NAME}}}", key):
        problem = _("a key is up to %(most)d letters, digits and underscores")
        raise mistake(f"rules, {key[:60]}", problem % {"most": LONGEST_NAME})
    name = " ".join(rule.label.split()) or key.replace("_", " ")
    if len(name) > LONGEST_NAME:
        problem = _("its label can have %(most)d characters at most")
        raise mistake(f"rules, {key}", problem % {"most": LONGEST_NAME})
    return name
