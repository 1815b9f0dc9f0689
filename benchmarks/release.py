"""The release that today's Forge is compared with, and one campaign for both to serve."""

import json
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.urls import resolve

from benchmarks.bench import RELEASE, ROOT, Bench, serving
from benchmarks.page import Seat
from scripts.local_site import Player, Site, free_port

PYTHON = ".venv/Scripts/python.exe" if sys.platform == "win32" else ".venv/bin/python"
ROLLS_PLAYED = 26


@dataclass(frozen=True)
class Table:
    """Two allies, and the server that each of them uses."""

    sites: tuple[Site, Site]
    seats: tuple[Seat, Seat]


def is_at_hand(bench: Bench) -> bool:
    if bench.release:
        return True
    command = ["git", "cat-file", "-e", RELEASE]
    return bool(shutil.which("git")) and not subprocess.call(command, cwd=ROOT)


@contextmanager
def table(bench: Bench, *, released: bool, apart: bool = False) -> Iterator[Table]:
    """At a new copy of the release's demo. Allies who are `apart` have a worker each."""
    demo = _demo(bench.site.folder, bench.release)
    port = free_port()
    folder = shutil.copytree(demo.site.folder, bench.site.folder / f"table-{port}")
    forge = demo.site.forge if released else bench.site.forge
    site = replace(bench.site, forge=forge, folder=folder, port=port)
    with serving(site):
        one, other = (_sit_down(site, player) for player in demo.players)
        if not apart:
            yield Table((site, site), (one, other))
            return
        # One server with two workers might give both allies the same one.
        second = replace(site, port=free_port())
        with serving(second):
            yield Table((site, second), (one, other))


@dataclass(frozen=True)
class Demo:
    site: Site
    players: list[dict[str, Any]]


@cache
def _demo(folder: Path, checkout: Path | None) -> Demo:
    checkout = checkout or _install(folder / "release")
    site = Site([str(checkout / PYTHON), str(checkout / "manage.py")], folder / "demo")
    site.folder.mkdir()
    printed = site.run("demo", "--rolls", str(ROLLS_PLAYED), "--json")
    return Demo(site, json.loads(printed)["players"])


def _install(checkout: Path) -> Path:
    """From git's history, with the dependencies that it was pinned to."""
    archive = checkout.with_suffix(".zip")
    subprocess.check_call(["git", "archive", "--output", archive, RELEASE], cwd=ROOT)
    shutil.unpack_archive(archive, checkout)
    # Its soupsieve doesn't install on Debian 12's Python.
    pins = checkout / "constraints.txt"
    pins.write_text(pins.read_text().replace("soupsieve==", "soupsieve<="))
    venv.create(checkout / ".venv", with_pip=True, symlinks=sys.platform != "win32")
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    subprocess.check_call([checkout / PYTHON, "-m", "pip", *install, "-e", "."], cwd=checkout)
    return checkout


def _sit_down(site: Site, player: dict[str, Any]) -> Seat:
    cookies = {cookie.name: cookie.value for cookie in Player(site, **player).cookies}
    ids = resolve(player["sheet"]).kwargs
    return Seat(ids["campaign_id"], ids["character_id"], str(cookies[settings.SESSION_COOKIE_NAME]))
