"""Requests that are cut off, slow or oddly labelled."""

import select
import socket
import sqlite3
import time
from contextlib import closing
from urllib.parse import urlencode

import pytest

from forge.hosting.connections import THREADS
from forge.hosting.uploads import MB
from tests.hosting.command import serving
from tests.real_server.site import FORM, Visitor, read_to_end

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.fixture(params=["forge serve", "forge.wsgi"])
def player(request, owner):
    if request.param == "forge.wsgi":
        return owner.at(request.getfixturevalue("wsgi_port"))
    return owner


def test_a_body_that_is_cut_off_changes_nothing(demo, player):
    campaign = demo["campaign"]
    path, before = f"{campaign}log/write/", player.revision(campaign)
    note = urlencode({"text": "A secret. " * 390, "private": "on"}).encode()
    as_a_chunk = b"%x\r\n%b" % (len(note), note)

    for length, body in [
        ({"Content-Length": len(note)}, note),
        ({"Content-Length": 2 * MB}, note),
        ({"Transfer-Encoding": "chunked"}, as_a_chunk),
    ]:
        connection = player.start("POST", path, {**FORM, **length}, body[:1400])
        time.sleep(0.2)
        connection.shutdown(socket.SHUT_WR)
        assert not read_to_end(connection).startswith(b"HTTP/1.1 302")

    assert player.send("POST", path, note, FORM).status == 302
    assert player.revision(campaign) == before + 1


def test_a_large_body_is_refused_before_it_is_sent_or_else_arrives_whole(demo, player):
    path = f"{demo['campaign']}flags/"
    for who, size, status in [(Visitor(player.port), 2 * MB, b"302"), (player, 33 * MB, b"413")]:
        with who.start("POST", path, {**FORM, "Content-Length": size}) as connection:
            assert connection.recv(12) == b"HTTP/1.1 " + status

    assert player.post(path, padding="x" * 3 * MB, text=f"Last {player.port}").status == 302
    assert f"Last {player.port}" in player.get(demo["campaign"]).text


@pytest.mark.parametrize("charset", ["charset*=klingon''x", "charset=hex", "charset=undefined"])
def test_a_charset_that_cannot_be_read_is_named(player, charset):
    headers = {"Content-Type": f"multipart/form-data; boundary=b; {charset}"}

    answer = player.send("POST", "/accounts/login/?next=/", b"--b--", headers)

    assert (answer.status, "charset" in answer.text) == (415, True)


def test_half_sent_requests_hold_no_thread_and_time_out(site):
    visitor, headers = Visitor(site.port), {**FORM, "Content-Length": 100}
    visitor.get("/accounts/login/")
    stalled = [visitor.start("POST", "/accounts/login/", headers, b"a=") for _ in range(50)]
    no_headers = socket.create_connection(("127.0.0.1", site.port), timeout=20)
    no_headers.sendall(b"GET /healthz HTTP/1.1\r\n")

    assert visitor.get("/healthz").status == 200

    # None had been answered by then.
    assert select.select(stalled, [], [], 0)[0] == []
    assert {read_to_end(connection)[:12] for connection in stalled} == {b"HTTP/1.1 408"}
    assert b"200" not in read_to_end(no_headers)


def test_paused_downloads_hold_no_thread_and_time_out(data_dir, demo, owner):
    size = 12 * MB
    with closing(sqlite3.connect(data_dir / "forge.sqlite3", isolation_level=None)) as database:
        database.execute("UPDATE campaigns_entry SET text = ? WHERE revision = 1", ["x" * size])
        try:
            paused = [owner.start("GET", f"{demo['campaign']}export/") for _ in range(THREADS + 1)]
            # Each has begun, which the last couldn't if the others held their threads.
            assert {connection.recv(12) for connection in paused} == {b"HTTP/1.1 200"}
            assert owner.get("/healthz").status == 200
            assert len(owner.get(f"{demo['campaign']}export/").text) > size
        finally:
            database.execute("UPDATE campaigns_entry SET text = 'Begun.' WHERE revision = 1")

    time.sleep(4)
    assert all(len(read_to_end(connection)) < size for connection in paused)


def test_a_header_with_underscores_cannot_pose_as_the_proxys(data_dir, demo):
    proxy = {"Host": "forge.example.com", "X-Forwarded-Proto": "https"}
    proxy |= {"Origin": "https://forge.example.com", "X-Forwarded-For": "192.0.2.1"}
    with serving(data_dir, FORGE_PUBLIC_URL="https://forge.example.com") as site:
        visitor = Visitor(site.port, headers=proxy)
        visitor.get("/accounts/login/")
        posing = {"X_Forwarded_For": "192.0.2.99"}
        visitor.post("/accounts/login/", posing, username="nobody", password="wrong")

    with closing(sqlite3.connect(data_dir / "forge.sqlite3")) as database:
        counted = database.execute("SELECT ip_address FROM axes_accessattempt").fetchall()
    assert counted == [("192.0.2.1",)]
