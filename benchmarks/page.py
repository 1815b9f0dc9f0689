"""A play screen without the browser: it sends what the page's scripts send, and times it."""

import gzip
import re
import secrets
import time
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlencode
from zipfile import ZipFile

from django.conf import settings
from django.urls import reverse

from benchmarks.report import require
from forge.rules.tracks import FULL_TRACK
from scripts.local_site import Site

# As long as the page lets htmx wait.
SECONDS_TO_ANSWER = 15
# The server hangs up on a connection that has been idle for 30.
SECONDS_KEPT_ALIVE = 20
FACE_DANGER = "move:starforged/adventure/face_danger"
A_MISS = {"using": "wits", "adds": "", "die": 1, "first": 9, "second": 10}


@dataclass(frozen=True)
class Seat:
    """A player who is signed in, and their character."""

    campaign: int
    character: int
    session: str

    def url(self, name: str) -> str:
        return reverse(name, args=[self.campaign, self.character])


@dataclass(frozen=True)
class Answer:
    text: str
    seconds: float

    def find(self, pattern: str, what: str) -> str:
        found = re.search(pattern, self.text)
        require(found, f"An answer came without {what}.")
        return found[1] if found else ""

    @property
    def ticks(self) -> int:
        return int(self.find(r'id="failure-track"[^>]*data-ticks="(\d+)"', "the failure track"))

    @property
    def roll(self) -> int:
        return int(self.find(r'id="current-roll"[^>]*data-roll="(\d+)"', "the roll"))


class Page:
    def __init__(
        self, site: Site, seat: Seat, *, patience: float = SECONDS_TO_ANSWER, opened: bool = True
    ) -> None:
        """One that is not `opened` is a new character's, and learns the rest from its socket."""
        self.site, self.seat = site, seat
        self.url = self.sheet = seat.url("play:sheet")
        # A roll may be made while a poll is under way, so each has a connection to keep alive.
        self.connections = {
            method: HTTPConnection("127.0.0.1", site.port, timeout=patience)
            for method in ("GET", "POST")
        }
        self.last_used = dict.fromkeys(self.connections, 0.0)
        self.csrf = secrets.token_hex(16)
        self.buttons: dict[str, str] = {}
        self.poll_url = reverse("campaigns:poll", args=[seat.campaign])
        self.revision, self.present, self.ticks = 0, "", 0
        if opened:
            self.open()

    def open(self) -> Answer:
        self.url = self.sheet
        answer = self.get(self.url)
        answer.find(r'(?s)id="log".*(data-roll=).*</html>\s*$', "a whole play screen")
        self.revision = int(answer.find(r'data-revision="(\d+)"', "its revision"))
        self.present = answer.find(r'data-present="([^"]*)"', "who is present")
        self.ticks = answer.ticks
        return answer

    def poll(self) -> Answer:
        return self._send("GET", self.poll_url, self._live_headers("out-of-touch"))

    def miss(self, move: str = "") -> Answer:
        """A roll from the sheet, or from a move's panel, that must mark one tick."""
        if self.ticks == FULL_TRACK:
            self.clear_failures()
        self.url = (
            f"{self.sheet}?{urlencode({'open': 'move', 'key': move})}" if move else self.sheet
        )
        form = A_MISS | self._move_form(move) if move else A_MISS
        source = "move-roll" if move else "stat-roll"
        answer = self.post(self.seat.url("moves:make-roll"), source, **form)
        answer.find(r'id="current-roll"[^>]*data-outcome="(miss)"', "a miss")
        before, self.ticks = self.ticks, answer.ticks
        require(self.ticks == before + 1, f"A miss took the track from {before} to {self.ticks}.")
        return answer

    def _move_form(self, move: str) -> dict[str, str]:
        if move not in self.buttons:
            panel = self.get(self.url)
            self.buttons[move] = panel.find(r'name="using" value="(\d+:wits)"', "a +wits button")
        return {"move": move, "using": self.buttons[move], "aided": "", "asset": ""}

    def clear_failures(self) -> None:
        self.post(self.seat.url("moves:set-failure"), "", ticks=0)
        self.ticks = 0

    def get(self, path: str) -> Answer:
        return self._send("GET", path, {})

    def post(self, path: str, source: str, **form: object) -> Answer:
        hidden = {
            "csrfmiddlewaretoken": self.csrf,
            "token": secrets.token_hex(16),
            "next": self.url,
        }
        headers = self._live_headers(source) | {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": self.site.url,
        }
        return self._send("POST", path, headers, urlencode(hidden | form).encode())

    def _live_headers(self, source: str) -> dict[str, str]:
        return {
            "HX-Request": "true",
            "HX-Current-URL": self.site.url + self.url,
            **({"HX-Trigger": source, "HX-Target": source} if source else {}),
            "Forge-Revision": str(self.revision),
            "Forge-Present": self.present,
        }

    def _send(
        self, method: str, path: str, headers: dict[str, str], body: bytes | None = None
    ) -> Answer:
        cookies = (
            f"{settings.SESSION_COOKIE_NAME}={self.seat.session}; "
            f"{settings.CSRF_COOKIE_NAME}={self.csrf}"
        )
        headers = headers | {"Cookie": cookies, "Accept-Encoding": "gzip"}
        connection = self.connections[method]
        started = time.perf_counter()
        if started - self.last_used[method] > SECONDS_KEPT_ALIVE:
            connection.close()
        self.last_used[method] = started
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            content = response.read()
        except Exception:
            connection.close()
            raise
        seconds = time.perf_counter() - started

        expected = response.status in (HTTPStatus.OK, HTTPStatus.NO_CONTENT)
        require(expected, f"{method} {path} was answered with {response.status}.")
        if response.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        if response.headers["Content-Type"] == "application/zip":
            # A book with pictures. Its Markdown comes first.
            with ZipFile(BytesIO(content)) as zipped:
                content = zipped.read(zipped.namelist()[0])
        if (revision := response.headers["Forge-Revision"]) and int(revision) >= self.revision:
            self.revision, self.present = int(revision), response.headers["Forge-Present"]
        return Answer(content.decode(), seconds)
