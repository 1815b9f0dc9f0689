"""The crowd again, in a process of its own that .ci/with-postgresql gives a throwaway database."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from benchmarks.bench import ROOT, Bench
from benchmarks.measurements import crowd
from benchmarks.report import Row


def measure(bench: Bench) -> Iterator[Row]:
    if missing := _missing():
        what = crowd.title(bench.scale, "PostgreSQL")
        yield Row(what, f"this machine has no {missing}", crowd.TARGET, "not measured")
        return
    command = [sys.executable, "-m", "benchmarks.on_postgresql", json.dumps(asdict(bench.scale))]
    printed = subprocess.check_output([str(ROOT / ".ci/with-postgresql"), *command], cwd=ROOT)
    yield from (Row(**row) for row in json.loads(printed))


def _missing() -> str:
    if not any(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or not shutil.which("bash"):
        return "PostgreSQL in /usr/lib/postgresql"
    return "" if find_spec("psycopg") else "psycopg"
