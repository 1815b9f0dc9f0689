"""A play screen in Chromium, throttled through its DevTools protocol."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.urls import reverse
from playwright.sync_api import Browser, BrowserContext, ViewportSize, sync_playwright

from benchmarks.page import Seat
from benchmarks.report import require
from scripts.local_site import Site

# Only this machine resolves, so neither a page nor the browser itself can call out by name.
STAY_LOCAL = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
DESKTOP, PHONE = ViewportSize(width=1366, height=768), ViewportSize(width=390, height=844)
# Longer than the dice take to tumble, and too long to pass for a double click.
MS_BETWEEN_CLICKS = 300


class Tab:
    """Its times are in seconds, and are taken inside the page by stopwatch.js."""

    def __init__(self, context: BrowserContext, seat: Seat) -> None:
        self.seat = seat
        self.page = context.new_page()
        self.page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        self.devtools = context.new_cdp_session(self.page)

    def load(self) -> float:
        self.page.goto(self.seat.url("play:sheet"))
        require(self.page.locator("#failure-track").count(), "That was not the play screen.")
        return float(self.page.evaluate("stopwatch.usable()"))

    def weigh_load(self) -> list[int]:
        """The bytes that came over the wire for each request, headers and all."""
        urls: dict[str, str] = {}
        sizes: dict[str, int] = {}
        statuses: list[int] = []
        self.page.on("response", lambda response: statuses.append(response.status))
        self.devtools.on(
            "Network.requestWillBeSent",
            lambda event: urls.update({event["requestId"]: event["request"]["url"]}),
        )
        self.devtools.on(
            "Network.loadingFinished",
            lambda event: sizes.update({event["requestId"]: event["encodedDataLength"]}),
        )
        self.devtools.send("Network.enable")
        self.load()
        self.page.wait_for_load_state("networkidle")
        poll = reverse("campaigns:poll", args=[self.seat.campaign])
        pictures = reverse("pictures:list", args=[self.seat.campaign])
        wanted = [
            key for key, url in urls.items() if not url.endswith(poll) and pictures not in url
        ]
        require(sizes.keys() >= set(wanted) and max(statuses) < 400, "Part of the page failed.")
        return [sizes[key] for key in wanted]

    def roll(self) -> float:
        self.page.wait_for_timeout(MS_BETWEEN_CLICKS)
        before = self.page.evaluate("stopwatch.currentRoll()")
        self.page.click("#stat-roll button[value=wits]")
        return float(self.page.evaluate("before => stopwatch.clickToPaint(before)", before))

    def roll_slowed(self, rate: int) -> float:
        """Only for the roll: Chromium slows a page by keeping a core busy, even while it idles."""
        self.slow_down(rate)
        seconds = self.roll()
        self.slow_down(1)
        return seconds

    def slow_down(self, rate: int) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})

    def current_roll(self) -> int:
        return int(self.page.evaluate("stopwatch.currentRoll()"))

    def note_requests(self) -> list[str]:
        """A list that gains the address of each request or socket from now on."""
        urls: list[str] = []
        self.page.on("request", lambda request: urls.append(request.url))
        self.page.on("websocket", lambda socket: urls.append(socket.url))
        return urls

    def clicked(self) -> float:
        """When the last click was, by the clock of `time.time`."""
        return float(self.page.evaluate("stopwatch.clickedAt()"))

    def painted(self, roll: int) -> float:
        """When the roll was first on the screen, by the clock of `time.time`."""
        return float(self.page.evaluate("roll => stopwatch.paintedAt(roll)", str(roll)))


@dataclass(frozen=True)
class Chromium:
    browser: Browser

    @property
    def version(self) -> str:
        return self.browser.version.partition(".")[0]

    @contextmanager
    def tab(
        self, site: Site, seat: Seat, *, slowdown: int = 1, phone: bool = False
    ) -> Iterator[Tab]:
        """With an empty cache. A phone has a slow network too."""
        url = site.url
        context = self.browser.new_context(base_url=url, viewport=PHONE if phone else DESKTOP)
        with context:
            name = settings.SESSION_COOKIE_NAME
            context.add_cookies([{"name": name, "value": seat.session, "url": url}])
            tab = Tab(context, seat)
            tab.slow_down(slowdown)
            if phone:
                tab.devtools.send("Network.enable")
                tab.devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            yield tab


@contextmanager
def launch(program: str) -> Iterator[Chromium]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=[STAY_LOCAL]) as browser,
    ):
        yield Chromium(browser)
