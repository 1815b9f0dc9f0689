"""The real `forge` command, run as a player would run it."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Timer

FORGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
GIVE_UP_SECONDS = 120


def environment(data_dir, **variables):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in {"DATABASE_URL", "DJANGO_SETTINGS_MODULE"}
    }
    return {**inherited, "FORGE_DATA_DIR": str(data_dir), **variables}


def forge(data_dir, *arguments, **variables):
    return subprocess.run(
        [*FORGE, *arguments],
        env=environment(data_dir, **variables),
        capture_output=True,
        text=True,
        timeout=GIVE_UP_SECONDS,
    )


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Site:
    process: subprocess.Popen
    port: int
    output: str = ""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def read_until(self, words):
        while words not in self.output:
            line = self.process.stdout.readline()
            assert line, f"Forge ended without saying {words!r}:\n{self.output}"
            self.output += line

    def press_ctrl_c(self):
        # A terminal signals the workers too.
        os.killpg(self.process.pid, signal.SIGINT)
        self.output += self.process.stdout.read()
        return self.process.wait()


@contextmanager
def serving(data_dir, *arguments, port=None, lasting=False, **variables):
    port = port or free_port()
    with subprocess.Popen(
        [*FORGE, "serve", "--port", str(port), *(arguments or ["--no-browser"])],
        env=environment(data_dir, **variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        # A server that hangs fails its test, rather than hanging the run.
        watchdog = Timer(GIVE_UP_SECONDS, process.kill)
        watchdog.start()
        try:
            site = Site(process, port)
            site.read_until("Forge is ready")
            if lasting:
                watchdog.cancel()
            yield site
        finally:
            process.terminate()
            process.wait()
            watchdog.cancel()
