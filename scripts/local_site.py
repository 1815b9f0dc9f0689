"""A throwaway Forge on loopback, and players who use it over HTTP. The other scripts share this."""

import json
import os
import re
import secrets
import socket
import subprocess
import time
from dataclasses import dataclass, field
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

SECONDS_TO_START = 60
SECONDS_TO_ANSWER = 30


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass
class Site:
    forge: list[str]
    folder: Path
    port: int = field(default_factory=free_port)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def environment(self) -> dict[str, str]:
        """Nothing of the user's own site is inherited, so nothing of it can be harmed."""
        theirs = ("FORGE_", "DATABASE_URL", "DJANGO_", "PYTHONPATH")
        kept = {k: v for k, v in os.environ.items() if not k.startswith(theirs)}
        return {**kept, "FORGE_DATA_DIR": str(self.folder / "data")}

    def run(self, *arguments: str) -> str:
        command = [*self.forge, *arguments]
        return subprocess.check_output(command, cwd=self.folder, env=self.environment, text=True)

    def demo(self) -> Any:
        return json.loads(self.run("demo", "--rolls", "4", "--json"))

    def serve(self, *options: str) -> subprocess.Popen[bytes]:
        server = subprocess.Popen(
            [*self.forge, "serve", "--no-browser", "--port", str(self.port), *options],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        deadline = time.monotonic() + SECONDS_TO_START
        while server.poll() is None and time.monotonic() < deadline:
            try:
                Visitor(self).get("/healthz")
            except OSError:
                time.sleep(0.1)
            else:
                return server
        server.kill()
        raise SystemExit("Forge did not start.")


class Visitor:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.cookies = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def get(self, path: str) -> str:
        return self.download(path).decode()

    def download(self, path: str) -> bytes:
        return self._read(Request(self.site.url + path))

    def post(self, path: str, headers: dict[str, str], **form: object) -> str:
        csrf = next(cookie.value for cookie in self.cookies if cookie.name == "forge_csrf")
        body = urlencode({"csrfmiddlewaretoken": csrf, **form}).encode()
        return self._read(Request(self.site.url + path, body, headers)).decode()

    def _read(self, request: Request) -> bytes:
        with self.opener.open(request, timeout=SECONDS_TO_ANSWER) as response:
            return bytes(response.read())


class Player(Visitor):
    def __init__(self, site: Site, username: str, password: str, sheet: str) -> None:
        super().__init__(site)
        self.sheet = sheet
        self.get("/accounts/login/")
        self.post("/accounts/login/", {}, username=username, password=password)

    def act(self, path: str, **form: object) -> str:
        """As the live page does."""
        headers = {"HX-Request": "true", "HX-Current-URL": self.site.url + self.sheet}
        return self.post(path, headers, token=secrets.token_hex(8), **form)

    def roll(self, **dice: int) -> int:
        """The id of the roll that the answer shows."""
        answer = self.act(f"{self.sheet}rolls/", using="wits", **dice)
        shown = re.search(r'id="current-roll"[^>]*data-roll="(\d+)"', answer)
        assert shown, "The answer to a roll showed no roll."
        return int(shown[1])
