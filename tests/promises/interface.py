"""Lists what a program may rely on. At a release, run it from that release's checkout:

    python tests/promises/interface.py > tests/promises/released/VERSION.json

A released list is never made again.
"""

import ast
import inspect
import json
import os
import pkgutil
import re
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path

import django
from django.core.management import get_commands, load_command_class
from django.template import engines
from django.urls import URLResolver, get_resolver

OURS = ("forge", "campaigns")
LIBRARY_MODULES = """admin chapters datasworn editor embeds ids install loading markdown notation
    oracles replacing shelf sources tables wording"""
APPS = "characters journal moves moves.outcomes play tracks transfer world"
LOG_OPERATIONS = "AddColumn ConvertValues RemoveColumn RemoveModel RenameColumn RenameModel"
# What the docs name, or have named. Add to it, and take nothing away.
DOCUMENTED = [
    *(f"forge.library.{name}" for name in LIBRARY_MODULES.split()),
    *(f"campaigns.{name}" for name in APPS.split()),
    "campaigns.act:Act",
    "campaigns.act:Act.change",
    "campaigns.act:Act.create",
    "campaigns.act:Act.delete",
    "campaigns.act:Act.forbid_undo",
    "campaigns.act:Act.note_change",
    "campaigns.act:Act.rely_on",
    "campaigns.act:Act.tell",
    "campaigns.act:perform",
    "campaigns.answering:action_view",
    "campaigns.current_session",
    "campaigns.forms:EditForm",
    "campaigns.forms:step_of",
    "campaigns.models.entry:EntryQuerySet.visible_to",
    "campaigns.models:Entry.audience",
    "campaigns.moves.models:FailureMark",
    "campaigns.play.launch:settle_the_world",
    "campaigns.refresh_path.screens:Screen",
    "campaigns.refresh_path.screens:Widget",
    "campaigns.screens:Screen",
    "campaigns.screens:Widget",
    "campaigns.tracks.actions:advance_clock",
    "campaigns.tracks.models:Clock",
    "campaigns.transfer.contents:VERSION",
    "campaigns.transfer.reading",
    "campaigns.world.actions.secrets:concern",
    "campaigns.world.links:render_prose",
    "campaigns.world.models:Subject.objects.visible_to",
    "campaigns.write_path.act:perform",
    *(f"campaigns.write_path.log_migrations:{name}" for name in LOG_OPERATIONS.split()),
    "forge.accounts",
    "forge.hosting",
    "forge.library.markdown:render",
    "forge.library.shelf:Shelf",
    "forge.library.shelf:Shelf.expand",
    "forge.library.shelf:Shelf.move",
    "forge.library.shelf:Shelf.roll",
    "forge.prepared:prepared",
]
DOCUMENTED_IN_TEMPLATES = ["actions:action", "markdown:markdown", "markdown:plain", "world:linked"]


def parameters(value):
    """As in `a, b=, *, c`, where `=` means that it has a default. None if it isn't ours to call."""
    is_ours = str(getattr(value, "__module__", "")).startswith(OURS)
    if not (is_ours and (inspect.isroutine(value) or inspect.isclass(value))):
        return None
    # These are called as Python says, which differs between its versions.
    if inspect.isclass(value) and issubclass(value, Enum | Exception):
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in inspect.signature(value).parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=0", "=")


def rules_names():
    rules = import_module("forge.rules")
    found = pkgutil.walk_packages(rules.__path__, "forge.rules.")
    for module in [rules, *(import_module(each.name) for each in found)]:
        yield module.__name__
        for name in _public(
            [*_defined(ast.parse(inspect.getsource(module)).body), *vars(module).get("__all__", [])]
        ):
            yield f"{module.__name__}:{name}"
            if inspect.isclass(value := getattr(module, name)) and _is_from(value, module):
                yield from (f"{module.__name__}:{name}.{member}" for member in _members(value))


def _is_from(value, module):
    return value.__module__ == module.__name__


def _members(cls):
    """Fields that have no default are not attributes of the class, but are among its arguments."""
    [definition] = ast.parse(inspect.getsource(cls)).body
    return [name for name in _public(_defined(definition.body)) if hasattr(cls, name)]


def _defined(statements):
    for statement in statements:
        match statement:
            case ast.FunctionDef() | ast.ClassDef():
                yield statement.name
            case ast.AnnAssign(target=ast.Name(id=name)):
                yield name
            case ast.Assign(targets=targets):
                parts = (part for target in targets for part in ast.walk(target))
                yield from (part.id for part in parts if isinstance(part, ast.Name))


def _public(names):
    return sorted({name for name in names if not name.startswith("_")})


def routes(resolver=None, path="", namespace=""):
    """Each as its pattern and its name. Of the admin's, only the index is ours to promise."""
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = f"{path}{entry.pattern}"
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from routes(entry, pattern, inner)
        elif namespace != "admin:" or entry.name == "index":
            yield f"/{pattern} {namespace}{entry.name}"


def commands():
    """Each with its usage's words: flags, and the names of its positional arguments."""
    ours = sorted((name, app) for name, app in get_commands().items() if app.startswith(OURS))
    return {name: _flags(load_command_class(app, name), name) for name, app in ours}


def _flags(command, name):
    text = command.create_parser("forge", name).format_help()
    invocations = re.findall(r"^  (\S.*?)(?:  |$)", text, flags=re.MULTILINE)
    return [part.split()[0] for line in invocations for part in re.split(r", (?=-)", line)]


def settings():
    """The environment variables that the code names."""
    source = Path(import_module("forge").__file__).parent
    code = "".join(file.read_text(encoding="utf-8") for file in source.rglob("*.py"))
    return sorted(set(re.findall(r'"(FORGE_[A-Z_]+|DATABASE_URL)"', code)))


def in_templates(library):
    loaded = engines["django"].engine.template_libraries[library]
    return {*loaded.tags, *loaded.filters}


def interface():
    names = [*DOCUMENTED, *rules_names()]
    return {
        "python": {name: parameters(pkgutil.resolve_name(name)) for name in names},
        "templates": DOCUMENTED_IN_TEMPLATES,
        "routes": sorted(routes()),
        "commands": commands(),
        "settings": settings(),
    }


if __name__ == "__main__":
    sys.path.insert(0, str(Path.cwd()))
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print(json.dumps(interface(), indent=1))
