"""What the measurements in Chromium need, and a machine may lack."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING

from benchmarks import release
from benchmarks.bench import RELEASE, Bench
from benchmarks.report import Row

if TYPE_CHECKING:
    from benchmarks.chromium import Chromium


def rows(bench: Bench, what: str, measure: Callable[["Chromium"], Iterable[Row]]) -> Iterator[Row]:
    program = _find_chromium()
    needs = {
        "Chromium": program,
        "Playwright": find_spec("playwright"),
        f"{RELEASE} in git's history": release.is_at_hand(bench),
    }
    if missing := [name for name, found in needs.items() if not found]:
        yield Row(what, f"this machine has no {missing[0]}", "", "not measured")
        return
    from benchmarks.chromium import launch

    with launch(program) as chromium:
        yield from measure(chromium)


def _find_chromium() -> str:
    chosen = os.environ.get("FORGE_TEST_BROWSER")
    names = [chosen] if chosen else ["chromium", "chromium-browser", "google-chrome", "chrome"]
    return next(filter(None, map(shutil.which, names)), "")
