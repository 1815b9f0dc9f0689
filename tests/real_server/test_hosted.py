"""Two servers that share nothing but a PostgreSQL, behind nginx."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from forge.hosting.connections import THREADS
from tests.fixtures.browser import DESKTOP, watch
from tests.hosting.command import free_port
from tests.play.pages import button
from tests.real_server.hosted import Nginx, postgresql
from tests.real_server.site import Visitor, eventually, hear, make_demo, shared_server

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("hosted"), free_port()
    url = f"https://127.0.0.1:{port}"
    with postgresql() as database:
        shared = {"DATABASE_URL": database, "FORGE_PUBLIC_URL": url, "FORGE_SECRET_KEY": "k" * 50}
        demo = make_demo(folder / "first", **shared)
        with (
            shared_server(folder / "first", **shared) as first,
            shared_server(folder / "second", **shared) as second,
        ):
            nginx = Nginx(folder, port, [first.port, second.port])
            try:
                nginx.start()
                yield SimpleNamespace(
                    url=url, database=database, demo=demo, servers=[first, second], nginx=nginx
                )
            finally:
                nginx.stop()


def player_at_first_server(hosted):
    proxy = {"X-Forwarded-Proto": "https", "Origin": hosted.url}
    return Visitor(hosted.servers[0].port, headers=proxy).sign_in(hosted.demo["players"][0])


def superuser(hosted):
    return psycopg.connect(hosted.database, dbname="postgres", autocommit=True)


def test_two_allies_play_through_nginx(hosted, chromium, page_problems):
    def sit_down(player):
        context = chromium.new_context(base_url=hosted.url, ignore_https_errors=True, **DESKTOP)
        watch(context, hosted.url, page_problems.append)
        page = context.new_page()
        page.heard, page.asked = [], []
        page.on("websocket", lambda s: s.on("framereceived", lambda text: page.heard.append(text)))
        page.on("request", lambda request: page.asked.append(request.url))
        page.goto(player["sheet"])
        page.locator("[name=username]").fill(player["username"])
        page.locator("[name=password]").fill(player["password"])
        page.keyboard.press("Enter")
        expect(page.locator("#failure-track")).to_be_visible(timeout=30_000)
        return page

    def roll(roller, watcher):
        earlier = roller.evaluate("document.querySelector('#current-roll')?.dataset.roll")
        button(roller, "Roll +wits").click()
        made = roller.locator(f"#current-roll:not([data-roll='{earlier}'])")
        expect(
            watcher.locator(f"#log [data-roll='{made.get_attribute('data-roll')}']")
        ).to_be_visible()

    def asks_when_idle(page):
        page.wait_for_timeout(1500)
        page.asked.clear()
        page.wait_for_timeout(2500)
        return page.asked

    def await_socket(page):
        page.heard.clear()
        eventually(lambda: page.wait_for_timeout(50) or page.heard, seconds=60)

    hers, his = map(sit_down, hosted.demo["players"])
    expect(hers.locator("#presence")).to_contain_text(hosted.demo["players"][1]["username"])
    roll(hers, his)
    roll(his, hers)
    assert asks_when_idle(his) == []
    assert hosted.nginx.upstreams_used() == {str(server.port) for server in hosted.servers}

    hosted.nginx.start(sockets=False)
    assert asks_when_idle(his)
    roll(hers, his)

    hosted.nginx.start()
    await_socket(his)
    roll(hers, his)
    expect(his.locator("#out-of-touch")).to_be_hidden()
    for page in (hers, his):
        page.context.close()


def test_a_roll_and_a_sign_out_at_one_server_reach_a_socket_at_the_other(hosted):
    player, campaign = player_at_first_server(hosted), hosted.demo["campaign"]
    elsewhere = player.at(hosted.servers[1].port)
    with elsewhere.open_socket(campaign, origin=None) as socket:
        before = hear(socket)["revision"]

        player.post(f"{hosted.demo['players'][0]['sheet']}rolls/", using="wits")
        # Sooner than the repeat, which needs no notification.
        hear(socket, lambda message: message["revision"] == before + 1, seconds=5)

        player.post("/accounts/logout/")
        with pytest.raises(ConnectionClosed):
            hear(socket, lambda message: False, seconds=5)


def test_connections_are_bounded(hosted):
    player = player_at_first_server(hosted)
    count = "SELECT count(*) FROM pg_stat_activity WHERE datname = 'forge'"
    sessions = "SELECT sessions FROM pg_stat_database WHERE datname = 'forge'"
    with closing(superuser(hosted)) as database, ThreadPoolExecutor(30) as threads:
        (ever,) = database.execute(sessions).fetchone()
        answers = list(threads.map(player.get, [f"{hosted.demo['campaign']}changes/"] * 90))

        assert {answer.status for answer in answers} == {204}
        assert database.execute(count).fetchone()[0] <= 2 * (THREADS + 1)
        assert database.execute(sessions).fetchone()[0] - ever <= 2 * (THREADS + 1)


def test_a_locked_or_absent_database_is_a_503_and_one_line(hosted):
    player, campaign = player_at_first_server(hosted), hosted.demo["campaign"]
    rolls, log = f"{hosted.demo['players'][0]['sheet']}rolls/", hosted.servers[0].log
    logged = len(log)

    with psycopg.connect(hosted.database) as writer:
        writer.execute("UPDATE campaigns_member SET last_seen = NULL")
        writer.commit()
        writer.execute("SELECT FROM campaigns_campaign, campaigns_member FOR UPDATE")
        assert player.get(f"{campaign}changes/").status == 204
        answers = [player.post(rolls, using="wits")]

    with closing(superuser(hosted)) as database:
        database.execute("ALTER DATABASE forge ALLOW_CONNECTIONS false")
        database.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'forge'"
        )
        answers += [player.get(campaign), player.get("/healthz")]
        database.execute("ALTER DATABASE forge ALLOW_CONNECTIONS true")

    assert {(one.status, one.headers["Retry-After"]) for one in answers} == {(503, "2")}
    lines = eventually(lambda: len(log) >= logged + 3 and log[logged:])
    lines = [line for line in lines if "Push has stopped" not in line]
    assert ["The database is busy or absent" in line for line in lines] == [True] * 3, lines
    eventually(lambda: player.post(rolls, using="wits").status == 302)
    with player.open_socket(campaign, origin=None) as socket:
        assert hear(socket)["revision"] == player.revision(campaign)
