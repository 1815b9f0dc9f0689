"""A demo campaign on a real server, and players who reach it over HTTP and WebSockets."""

import json
import os
import re
import secrets
import shutil
import socket
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from threading import Thread
from urllib.parse import urlencode

import pytest
from websockets.sync.client import connect

from tests.hosting.command import forge, serving

SECONDS = 20
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def make_demo(data_dir, **variables):
    made = forge(data_dir, "demo", "--rolls", "2", "--json", **variables)
    assert made.returncode == 0, made.stderr
    return json.loads(made.stdout)


@contextmanager
def shared_server(data_dir, **variables):
    """Its time-outs are short, and what it logs is kept in `log`."""
    impatient = {"FORGE_CLIENT_TIMEOUT": "3", "FORGE_DATABASE_TIMEOUT": "2"}
    with serving(data_dir, lasting=True, **impatient, **variables) as site:
        site.log = []
        Thread(target=lambda: site.log.extend(site.process.stdout), daemon=True).start()
        yield site


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("FORGE_TEST_REQUIRE_BROWSER") else pytest.skip
    return give_up(f"{names[-1]} is not installed.")


def eventually(condition, seconds=SECONDS, what="It"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"{what} never came."
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Visitor:
    def __init__(self, port, cookies=(), headers=()):
        self.port, self.cookies, self.own_headers = port, dict(cookies), dict(headers)

    @property
    def headers(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        csrf = self.cookies.get("forge_csrf", "")
        return {"Cookie": cookies, "X-CSRFToken": csrf, **self.own_headers}

    def send(self, method, path, body=None, headers=()):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=SECONDS)) as connection:
            connection.request(method, path, body, {**self.headers, **dict(headers)})
            response = connection.getresponse()
            response.text = response.read().decode()
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: one.value for name, one in SimpleCookie(header).items()}
        return response

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, headers=(), **form):
        body = urlencode({"token": secrets.token_hex(8), **form})
        return self.send("POST", path, body, {**FORM, **dict(headers)})

    def start(self, method, path, headers=(), body=b""):
        """A bare connection, on which only this much has been sent."""
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=SECONDS)
        fields = {"Host": f"127.0.0.1:{self.port}", **self.headers, **dict(headers)}
        lines = [f"{method} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in fields.items()), "", ""]
        connection.sendall("\r\n".join(lines).encode() + body)
        return connection

    def sign_in(self, player):
        self.get("/accounts/login/")
        credentials = {name: player[name] for name in ("username", "password")}
        assert self.post("/accounts/login/", **credentials).status == 302
        return self

    def at(self, port):
        return Visitor(port, self.cookies, self.own_headers)

    def open_socket(self, campaign, origin=""):
        address = f"127.0.0.1:{self.port}"
        return connect(
            f"ws://{address}{campaign}changes/",
            origin=f"http://{address}" if origin == "" else origin,
            additional_headers=self.headers,
            proxy=None,
        )

    def revision(self, campaign):
        return int(re.search(r'<body[^>]* data-revision="(\d+)"', self.get(campaign).text)[1])


def hear(socket, wanted=lambda message: True, seconds=SECONDS):
    deadline = time.monotonic() + seconds
    while not wanted(message := json.loads(socket.recv(deadline - time.monotonic()))):
        socket.send("heard")
    return message


def read_to_end(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read()
