import os
import re
import shutil
import signal
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPErrorProcessor, ProxyHandler, build_opener

import pytest

from forge.hosting.connections import THREADS
from tests.accounts.factories import PASSWORD
from tests.hosting.command import forge, serving

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

FIRST_RUN_LINK = re.compile(r"http\S+/first-run/\S+")


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-start") / "data"
    with serving(folder) as site:
        pass
    return folder, site.output


@pytest.fixture
def data_dir(first_start, tmp_path):
    """A folder that Forge has started in once, which spares each test the migrations."""
    return shutil.copytree(first_start[0], tmp_path / "data")


class FollowNoRedirects(HTTPErrorProcessor):
    def http_response(self, request, response):
        return response


def new_visitor():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor(), FollowNoRedirects())


def read(visitor, url, **form):
    with visitor.open(url, urlencode(form).encode() or None) as response:
        return response.read().decode()


def get(site, path, **headers):
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def test_a_first_start_shows_progress_and_the_link(first_start):
    _, output = first_start

    assert output.startswith("Preparing the database")
    assert FIRST_RUN_LINK.search(output)


def test_the_owner_and_their_session_outlast_a_restart(data_dir):
    visitor = new_visitor()
    with serving(data_dir) as site:
        link = FIRST_RUN_LINK.search(site.output)[0]
        token = re.search(r'csrfmiddlewaretoken" value="(\w+)', read(visitor, link))[1]
        read(visitor, link, username="shawn", password=PASSWORD, csrfmiddlewaretoken=token)

    with serving(data_dir, port=site.port) as site:
        assert "<strong>shawn" in read(visitor, f"{site.url}/accounts/")
        assert not FIRST_RUN_LINK.search(site.output)
        assert "Preparing" not in site.output


def test_static_files_are_hashed_compressed_and_cached_for_good(data_dir):
    with serving(data_dir) as site:
        page = read(new_visitor(), f"{site.url}/accounts/login/")
        stylesheet = re.search(r"/static/css/[\w./-]+\.[0-9a-f]{12}\.css", page)[0]

        response = get(site, stylesheet, **{"Accept-Encoding": "gzip"})

    assert response.headers["Content-Encoding"] == "gzip"
    assert "immutable" in response.headers["Cache-Control"]


def test_a_second_forge_does_not_share_the_port(data_dir):
    with serving(data_dir) as site:
        second = forge(data_dir, "serve", "--no-browser", "--port", str(site.port))

    assert second.returncode == 1
    assert "is in use" in second.stderr


def test_only_known_hosts_are_served_and_a_refusal_reaches_the_terminal(data_dir):
    with serving(data_dir, FORGE_PUBLIC_URL="https://forge.example.com") as site:
        proxied = {"Host": "forge.example.com", "X-Forwarded-Proto": "https"}
        assert "Secure" in get(site, "/accounts/login/", **proxied).headers["Set-Cookie"]
        assert get(site, "/healthz").status == 200

        assert get(site, "/healthz", Host="elsewhere.example").status == 400
        site.read_until("Refused a request for the host 'elsewhere.example'")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_address_given_is_served_and_opened_in_a_browser(data_dir):
    with serving(data_dir, "--host", "127.0.0.2", BROWSER="echo Opened %s") as site:
        url = f"http://127.0.0.2:{site.port}"

        site.read_until(f"Opened {url}/accounts/first-run/")
        assert read(new_visitor(), f"{url}/healthz") == "ok\n"


@posix_only
def test_idle_browsers_neither_shut_others_out_nor_hold_up_ctrl_c(data_dir):
    with serving(data_dir) as site, ExitStack() as browsers:
        for _ in range(4 * THREADS):
            connection = browsers.enter_context(closing(HTTPConnection("127.0.0.1", site.port)))
            connection.request("GET", "/healthz")
            assert connection.getresponse().read() == b"ok\n"

        assert site.press_ctrl_c() == 0

    assert site.output.endswith("(Ctrl+C stops it)\nForge has stopped.\n")


@posix_only
@pytest.mark.parametrize("signal_name", ["SIGHUP", "SIGKILL"])
def test_no_worker_outlives_a_closed_terminal_or_a_killed_server(data_dir, signal_name, request):
    # Under nohup, the server would inherit the tests' deafness to a hang-up.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, before))
    with serving(data_dir, "--no-browser", "--workers", "2") as site:
        site.process.send_signal(getattr(signal, signal_name))
        # The pipe closes only when the last process holding it has gone.
        site.process.stdout.read()

        assert site.process.wait() == (0 if signal_name == "SIGHUP" else -signal.SIGKILL)
