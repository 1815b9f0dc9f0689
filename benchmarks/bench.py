"""The throwaway site that a run measures, and how much it measures."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from subprocess import TimeoutExpired

import django
from django.db import connections

from scripts.local_site import Site, free_port

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "a16d813"
SECONDS_TO_STOP = 10
# All that is taken from the user's settings: where the pack is kept, and which browser to use.
INHERITED = ("FORGE_CACHE_DIR", "FORGE_TEST_BROWSER")


@dataclass(frozen=True)
class Scale:
    # A scene is nearly four entries. Long campaigns are multiples of these.
    scenes: int
    requests: int
    repeats: int
    clicks: int
    crowd_campaigns: int
    crowd_seconds: int
    idle_seconds: int
    # In the smaller of two vaults.
    notes: int


FULL = Scale(
    scenes=260,
    requests=100,
    repeats=3,
    clicks=40,
    crowd_campaigns=250,
    crowd_seconds=60,
    idle_seconds=35,
    notes=200,
)
QUICK = Scale(
    scenes=26,
    requests=10,
    repeats=1,
    clicks=4,
    crowd_campaigns=5,
    crowd_seconds=10,
    idle_seconds=3,
    notes=20,
)


@dataclass
class SiteWithBaseline(Site):
    database_url: str = ""

    @property
    def environment(self) -> dict[str, str]:
        return super().environment | {
            "DJANGO_SETTINGS_MODULE": "benchmarks.settings",
            "DATABASE_URL": self.database_url,
            **{name: os.environ.get(name, "") for name in INHERITED},
        }


@dataclass(frozen=True)
class Bench:
    site: Site
    scale: Scale
    # A checkout of the release, with its own .venv. Without one, the run makes its own.
    release: Path | None = None

    @contextmanager
    def fresh_server(self, *options: str) -> Iterator[Site]:
        """Another server on the same data, whose workers have done nothing yet."""
        site = replace(self.site, port=free_port())
        with serving(site, *options):
            yield site


@contextmanager
def set_up(scale: Scale, *, database_url: str = "", release: Path | None = None) -> Iterator[Bench]:
    """Starts Forge in an empty folder, and gives this process the same database."""
    with tempfile.TemporaryDirectory(prefix="forge-bench-") as folder:
        forge = [sys.executable, str(ROOT / "manage.py")]
        site = SiteWithBaseline(forge, Path(folder), database_url=database_url)
        with serving(site):
            environment = site.environment
            os.environ.clear()
            os.environ.update(environment)
            django.setup()
            try:
                yield Bench(site, scale, release)
            finally:
                connections.close_all()


@contextmanager
def serving(site: Site, *options: str) -> Iterator[None]:
    server = site.serve(*options)
    try:
        yield
    finally:
        server.terminate()
        try:
            server.wait(SECONDS_TO_STOP)
        except TimeoutExpired:
            server.kill()
            server.wait()
