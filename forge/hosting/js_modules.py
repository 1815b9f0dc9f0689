"""Joins JavaScript modules into one, each in a scope of its own. The tools for this all need Node.

It takes the few forms of import and export that mean the same once joined, and refuses the rest.
"""

import re
from pathlib import Path

IMPORT = re.compile(r'^import (?:\{(?P<names>[\w\s,$]*)\} from )?"\./(?P<file>[\w-]+\.js)";', re.M)
EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function) ([\w$]+))", re.M)
# The last of these is a template within a template, whose spaces the minifier would drop.
UNJOINABLE = re.compile(r"^(?:import[ {\"']|export\b|await\b).*|\$\{[^}\n]*`.*", re.M)


class CannotJoin(Exception):
    pass


def in_order(entry: Path, importers: tuple[Path, ...] = ()) -> list[Path]:
    """A module and all that it imports, in the order that a browser would run them."""
    if entry in importers:
        raise CannotJoin(f"{entry.name} and {importers[-1].name} import each other.")
    needed = [
        module
        for found in IMPORT.finditer(entry.read_text(encoding="utf-8"))
        for module in in_order(entry.with_name(found["file"]), (*importers, entry))
    ]
    return list(dict.fromkeys([*needed, entry]))


def join(entry: Path) -> str:
    return "\n".join(["const $modules = {};", *map(_in_its_own_scope, in_order(entry))])


def _in_its_own_scope(module: Path) -> str:
    source = module.read_text(encoding="utf-8")
    imports = "".join(
        f'const {{{names.replace(" as ", ": ")}}} = $modules["{file}"];'
        for names, file in IMPORT.findall(source)
        if names
    )
    body = EXPORT.sub("", IMPORT.sub("", source))
    if left := UNJOINABLE.search(body):
        raise CannotJoin(f"{module.name} has a form that docs/developing.md rules out: {left[0]}")
    exports = ", ".join(EXPORT.findall(source))
    return f'$modules["{module.name}"] = (() => {{{imports}\n{body}\n;return {{{exports}}};}})();'
