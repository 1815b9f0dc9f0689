import argparse
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from benchmarks import report
from benchmarks.bench import FULL, QUICK, RELEASE, Bench, set_up
from benchmarks.report import Row

# In the order that they run. The worker goes first, before the others have used its memory.
MEASUREMENTS = {
    "worker": "one worker's memory",
    "play": "a roll and the play screen, in a short campaign and a long one",
    "exports": "printing and exporting a whole campaign",
    "search": "searching a long campaign",
    "scale": "pages and refreshes in a campaign ten times the size",
    "long_writes": "a roll during another campaign's import or deletion",
    "phone": "a first visit on a slow phone",
    "click": "a click, until its roll is painted",
    "ally": "a roll, until it is painted on an ally's screen",
    "idle": "an idle page",
    "pack": "loading the default pack",
    "vault": "importing a small Iron Vault campaign and a large one",
    "crowd": "1,000 players on SQLite",
    "postgresql": "1,000 players on PostgreSQL",
}
GROUPS = {"browser": ["phone", "click", "ally", "idle"]}


def main() -> None:
    options = parse_arguments()
    # So that the servers are stopped and the folder is removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    started, failed = time.monotonic(), False
    print(report.hardware())
    if options.quick:
        print("A quick run, with small campaigns and few samples: its figures prove nothing.")
    print(f"\n{report.HEAD}", flush=True)
    with set_up(QUICK if options.quick else FULL, release=options.release) as bench:
        for name in MEASUREMENTS:
            if name in (options.names or MEASUREMENTS):
                for row in rows_of(name, bench):
                    print(row, flush=True)
                    failed |= row.result == report.FAILED
    print(f"\nThe run took {time.monotonic() - started:.0f} s.")
    sys.exit(failed)


def rows_of(name: str, bench: Bench) -> Iterator[Row]:
    """One that breaks says so in the table, and the others still run."""
    try:
        # Imported late, because models can't be until the throwaway site has its settings.
        yield from import_module(f"benchmarks.measurements.{name}").measure(bench)
    except Exception as error:
        traceback.print_exc()
        yield Row(MEASUREMENTS[name], f"{type(error).__name__}: {error}", "", report.FAILED)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Measures a throwaway Forge on loopback against its targets.",
        epilog="\n".join(f"  {name:12}{what}" for name, what in MEASUREMENTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="run only these, listed below")
    parser.add_argument("--quick", action="store_true", help="only check that it all works")
    parser.add_argument(
        "--release",
        type=lambda folder: Path(folder).resolve(),
        metavar="FOLDER",
        help=f"a checkout of {RELEASE} with its own .venv, to save installing one",
    )
    options = parser.parse_args()
    options.names = [each for name in options.names for each in GROUPS.get(name, [name])]
    for name in options.names:
        if name not in MEASUREMENTS:
            parser.error(f"{name!r} is not one of {', '.join(MEASUREMENTS)}")
    return options


if __name__ == "__main__":
    main()
