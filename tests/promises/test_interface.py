"""A program written against a release keeps working."""

import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.promises import interface

RELEASES = sorted((Path(__file__).parent / "released").glob("*.json"))


@pytest.fixture(params=RELEASES, ids=lambda file: file.stem)
def released(request):
    return json.loads(request.param.read_bytes())


def split(parameters):
    """Those that can be given by position, in order; all that have a name; those that must be."""
    parts = [part for part in parameters.split(", ") if part]
    names = [part.rstrip("=") for part in parts if part[0] not in "*/"]
    star = next((n for n, part in enumerate(parts) if part.startswith("*")), len(parts))
    by_position = [part.rstrip("=") for part in parts[:star] if part != "/"]
    by_position += ["*" for part in parts if part.startswith("*") and part[1:2].isalpha()]
    names += ["**" for part in parts if part.startswith("**")]
    return by_position, set(names), set(names).intersection(parts)


def takes_every_call(old, new):
    old_order, old_names, old_required = split(old)
    order, names, required = split(new)
    return order[: len(old_order)] == old_order and old_names <= names and required <= old_required


def broken(name, old):
    try:
        value = resolve_name(name)
    except (ImportError, AttributeError):
        return "is gone"
    new = interface.parameters(value)
    if old is not None and (new is None or not takes_every_call(old, new)):
        return f"took ({old}), and takes ({new})"
    return None


def test_every_python_name_is_there_and_takes_the_same_calls(released):
    faults = {name: broken(name, old) for name, old in released["python"].items()}

    assert {name: fault for name, fault in faults.items() if fault} == {}


def test_every_documented_tag_and_filter_is_there(released):
    for library, name in (each.split(":") for each in released["templates"]):
        assert name in interface.in_templates(library)


def test_every_route_is_there(released):
    assert set(released["routes"]) - set(interface.routes()) == set()


def test_every_command_is_there_with_its_flags(released):
    commands = interface.commands()

    for name, flags in released["commands"].items():
        assert set(flags) - set(commands[name]) == set(), name


def test_every_setting_is_there(released):
    assert set(released["settings"]) - set(interface.settings()) == set()


def test_the_names_that_today_s_docs_add_are_there():
    assert [name for name in interface.DOCUMENTED if broken(name, None)] == []


@pytest.mark.parametrize(
    ("new", "is_kept"),
    [
        ("die, adds=, *, burn=", True),
        ("die, adds=, game=, *, burn=, twist=", True),
        ("die, adds=, burn=", True),
        ("face, adds=, *, burn=", False),
        ("game, die, adds=, *, burn=", False),
        ("die, adds, *, burn=", False),
        ("die, *, adds=, burn=", False),
        ("die, adds=, *, burn=, game", False),
        ("die, adds=", False),
    ],
)
def test_which_changes_to_a_signature_break_a_caller(new, is_kept):
    assert takes_every_call("die, adds=, *, burn=", new) is is_kept
