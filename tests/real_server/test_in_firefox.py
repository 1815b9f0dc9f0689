import time

import pytest

from tests.fixtures.browser import session_cookie
from tests.real_server.firefox import started
from tests.real_server.site import program

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

POLLS = (
    "performance.getEntriesByType('resource').filter((r) => r.name.endsWith('/changes/')).length"
)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with started(program("firefox-esr", "firefox"), tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


@pytest.fixture
def firefox(browser):
    """Ask for it after the server, so that its page is closed first."""
    with browser.new_tab() as tab:
        yield tab


def test_miss_burn_and_learn(live_server, transactional_db, starforged, table, firefox):
    kira = table.character(wits=2, momentum=7, failure_ticks=22)
    cookie, site = session_cookie(kira.player), f"http://127.0.0.1:{live_server.thread.port}"
    firefox.open(site + kira.get_absolute_url(), {cookie["name"]: cookie["value"]})
    firefox.evaluate("window.neverReloaded = true")

    def play(button, dice, outcome, ticks):
        if dice:
            table.dice.will_roll(*dice)
        firefox.press(button)
        firefox.find(f"#failure-track[data-ticks='{ticks}']")
        firefox.find(f"#current-roll[data-outcome={outcome}]")

    play("Roll +wits", (2, 5, 9), "miss", 23)
    play("Burn 7 momentum", (), "weak_hit", 22)
    play("Roll +iron", (1, 8, 9), "miss", 23)
    play("Roll +edge", (1, 8, 9), "miss", 24)
    firefox.press("Learn from Your Failures")
    firefox.click(firefox.find("#side textarea"))
    firefox.type("I fly blind.")
    play("Roll against 6 boxes", (3, 5), "strong_hit", 0)

    assert "I fly blind." in firefox.value("document.querySelector('#current-roll').textContent")
    assert firefox.value("window.neverReloaded")
    # This server takes no sockets, which Firefox reports too.
    assert [error for error in firefox.script_errors if "ws://" not in error] == []


def test_an_idle_page_asks_nothing_until_an_ally_acts(site, demo, owner, ally, firefox):
    firefox.open(site.url + demo["campaign"], ally.cookies)
    # Whoever an earlier test left here has gone by then.
    firefox.find("body:not([data-present*='-'])")
    time.sleep(2)
    polls = firefox.value(POLLS)
    time.sleep(3)
    assert firefox.value(POLLS) == polls

    owner.post(f"{demo['players'][0]['sheet']}rolls/", using="wits")

    firefox.find(f"body[data-revision='{owner.revision(demo['campaign'])}']")
    assert firefox.script_errors == []
