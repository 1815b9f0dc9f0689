"""The other half of measurements/postgresql.py: runs the crowd, and prints its rows as JSON."""

import json
import os
import sys
from dataclasses import asdict
from importlib import import_module

from benchmarks.bench import Scale, set_up


def main() -> None:
    scale, url = Scale(**json.loads(sys.argv[1])), os.environ["DATABASE_URL"]
    # The driver is an extra, which `make lint` does not install.
    with import_module("psycopg").connect(url) as database:
        if database.execute("SELECT 1 FROM pg_stat_user_tables").fetchone():
            sys.exit("The benchmark fills a database with players, so it only takes an empty one.")
    with set_up(scale, database_url=url) as bench:
        # Models can't be imported until the site has its settings.
        from benchmarks.measurements import crowd

        print(json.dumps([asdict(row) for row in crowd.measure(bench)]))


if __name__ == "__main__":
    main()
