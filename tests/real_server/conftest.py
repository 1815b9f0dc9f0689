"""These tests share one data folder and its servers. Each leaves them fit for the next."""

import subprocess
import sys

import pytest

from tests.hosting.command import environment, free_port
from tests.real_server.site import Visitor, eventually, is_listening, make_demo, shared_server


@pytest.fixture(scope="package")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("real-server") / "data"


@pytest.fixture(scope="package")
def demo(data_dir):
    return make_demo(data_dir)


@pytest.fixture(scope="package")
def site(data_dir, demo):
    with shared_server(data_dir) as site:
        yield site


@pytest.fixture(scope="package")
def wsgi_port(data_dir, site):
    """`forge.wsgi`, as a second process on the same database."""
    port = free_port()
    command = [sys.executable, "-m", "granian", "--interface", "wsgi", "--port", str(port)]
    command += ["--blocking-threads", "2", "--workers-kill-timeout", "1", "--no-log"]
    with subprocess.Popen(
        [*command, "forge.wsgi:application"], env=environment(data_dir)
    ) as server:
        try:
            eventually(lambda: is_listening(port))
            yield port
        finally:
            server.terminate()


@pytest.fixture(scope="package")
def owner(site, demo):
    return Visitor(site.port).sign_in(demo["players"][0])


@pytest.fixture(scope="package")
def ally(site, demo):
    return Visitor(site.port).sign_in(demo["players"][1])
