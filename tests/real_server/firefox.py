"""Debian's Firefox, driven by WebDriver BiDi. Playwright can drive only a build of its own."""

import json
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.hosting.command import free_port
from tests.real_server.site import SECONDS, eventually, is_listening

# No name resolves, so the browser can't call out.
PREFERENCES = 'user_pref("network.dns.disabled", true);'
CONTROL = """(words) => [...document.querySelectorAll("a, button, summary")].find((one) => {
  const name = one.getAttribute("aria-label") ?? one.textContent;
  const isIt = name.replace(/\\s+/g, " ").trim().startsWith(words) && one.checkVisibility();
  if (isIt) one.scrollIntoView({ block: "center", behavior: "instant" });
  return isIt;
})"""


@contextmanager
def started(program, profile):
    (profile / "user.js").write_text(PREFERENCES)
    port = free_port()
    command = [program, "--headless", "--no-remote", "--profile", str(profile)]
    command += ["--remote-debugging-port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: is_listening(port), seconds=90)
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


class Firefox:
    def __init__(self, socket):
        self.socket, self.ids, self.script_errors = socket, count(1), []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])

    @contextmanager
    def new_tab(self):
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        size = {"width": 1366, "height": 768}
        self.call("browsingContext.setViewport", context=self.tab, viewport=size)
        self.script_errors.clear()
        yield self
        self.call("browsingContext.close", context=self.tab)

    def call(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(3 * SECONDS))).get("id") != number:
            if message["params"].get("type") == "javascript":
                self.script_errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url, cookies):
        for name, value in cookies.items():
            cookie = {"name": name, "value": {"type": "string", "value": value}}
            self.call("storage.setCookie", cookie={**cookie, "domain": "127.0.0.1"})
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.tab}
        answer = self.call(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]

    def value(self, expression):
        return self.evaluate(expression).get("value")

    def find(self, selector):
        return self._await(f"document.querySelector({json.dumps(selector)})")

    def press(self, words):
        self.click(self._await(f"({CONTROL})({json.dumps(words)})"))

    def click(self, element):
        origin = {"type": "element", "element": element}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        clicks = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [move, *clicks])

    def type(self, text):
        kinds = ("keyDown", "keyUp")
        self._perform("key", [{"type": kind, "value": key} for key in text for kind in kinds])

    def _perform(self, device, actions):
        sources = [{"type": device, "id": device, "actions": actions}]
        self.call("input.performActions", context=self.tab, actions=sources)
        # Otherwise two presses of one button would be a double click.
        self.call("input.releaseActions", context=self.tab)

    def _await(self, expression):
        found = eventually(lambda: self.evaluate(expression).get("sharedId"), what=expression)
        return {"sharedId": found}
