"""The table that a run prints."""

import os
import platform
import re
import sqlite3
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

HEAD = "| what | measured | target | result |\n|---|---|---|---|"
FAILED = "failed"


class NotTheRealThing(Exception):
    """An answer was not what a player would have been given, so its time means nothing."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise NotTheRealThing(otherwise)


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    target: str = "report it"
    result: str = "reported"

    def __str__(self) -> str:
        cells = (self.what, self.measured, self.target, self.result)
        return f"| {' | '.join(' '.join(cell.replace('|', '/').split()) for cell in cells)} |"


@dataclass(frozen=True)
class Target:
    what: str
    # None for a figure that is only reported.
    most: float | None
    unit: str

    def judge(self, figure: float, detail: str) -> Row:
        measured = f"{figure:.2f} {self.unit} ({detail})"
        if self.most is None:
            return Row(self.what, measured)
        return Row(self.what, measured, str(self), verdict(figure <= self.most))

    def not_measured(self, reason: str) -> Row:
        return Row(self.what, reason, str(self), "not measured")

    def __str__(self) -> str:
        return "report it" if self.most is None else f"at most {self.most:g} {self.unit}"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def hardware() -> str:
    processor = _from_proc("cpuinfo", "model name") or platform.processor() or platform.machine()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parts = [processor, f"{cores} cores"]
    if memory := _from_proc("meminfo", "MemTotal"):
        parts.append(f"{int(memory.split()[0]) / 2**20:.0f} GiB")
    if hasattr(os, "getloadavg"):
        parts.append(f"load average {os.getloadavg()[0]:.1f} at the start")
    software = [
        f"{platform.system()} {platform.machine()}",
        f"Python {platform.python_version()}",
        f"Django {version('django')}",
        f"Granian {version('granian')}",
        f"SQLite {sqlite3.sqlite_version}",
    ]
    return f"{', '.join(parts)}.\n{', '.join(software)}."


def _from_proc(file: str, name: str) -> str:
    path = Path("/proc", file)
    found = path.exists() and re.search(rf"^{name}\s*: *(.+)", path.read_text(), re.MULTILINE)
    return found[1] if found else ""
