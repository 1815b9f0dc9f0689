import re
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.accounts.factories import PASSWORD
from tests.hosting.command import serving
from tests.real_server.site import Visitor, hear

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def test_a_roll_in_another_process_rings_with_its_revision(demo, owner, ally, wsgi_port):
    campaign, sheet = demo["campaign"], demo["players"][0]["sheet"]
    with ally.open_socket(campaign) as socket:
        before = hear(socket)["revision"]
        assert before == ally.revision(campaign)

        assert owner.at(wsgi_port).post(f"{sheet}rolls/", using="wits").status == 302

        message = hear(socket, lambda message: message["revision"] != before)
        assert (message["revision"], set(message)) == (before + 1, {"revision", "present"})


def test_a_socket_needs_a_sign_in_a_membership_and_this_sites_origin(site, demo, owner):
    for who, campaign, origin in [
        (Visitor(site.port), demo["campaign"], ""),
        (owner, "/campaigns/999/", ""),
        (owner, demo["campaign"], "http://127.0.0.1:1"),
        (owner, demo["campaign"], None),
    ]:
        with pytest.raises(InvalidStatus, match="403"), who.open_socket(campaign, origin):
            pass


def test_an_ally_is_here_while_their_socket_is_open(demo, owner, ally):
    with owner.open_socket(demo["campaign"]) as hers:
        with ally.open_socket(demo["campaign"]):
            both = hear(hers, lambda message: "-" in message["present"])["present"]
            assert f'data-present="{both}"' in owner.get(demo["campaign"]).text

        hear(hers, lambda message: "-" not in message["present"])


@pytest.mark.parametrize("ending", ["sign-out", "new password", "membership"])
def test_a_socket_closes_when_what_let_it_in_ends(site, data_dir, demo, owner, ending):
    campaign, name = demo["campaign"], ending[:3] + "comer"
    owner.post(f"{campaign}invitations/", role="player", days=1)
    link = re.findall(r"/join/[\w-]+/", owner.get(f"{campaign}settings/").text)[-1]
    guest = Visitor(site.port)
    guest.get(link)
    assert guest.post(link, username=name, password=PASSWORD).status == 302

    with guest.open_socket(campaign) as socket, owner.open_socket(campaign) as others:
        hear(socket)
        if ending == "sign-out":
            guest.post("/accounts/logout/")
        elif ending == "membership":
            guest.post(f"{campaign}leave/")
        else:
            with closing(sqlite3.connect(data_dir / "forge.sqlite3")) as database, database:
                database.execute(
                    "UPDATE accounts_user SET password = '!' WHERE username = ?", [name]
                )
        owner.post(f"{campaign}flags/", text=ending)
        latest = owner.revision(campaign)

        with pytest.raises(ConnectionClosed):
            hear(socket, lambda message: message["revision"] == latest)
        hear(others, lambda message: message["revision"] == latest)
        if ending != "membership":
            with closing(sqlite3.connect(data_dir / "forge.sqlite3")) as database, database:
                database.execute("DELETE FROM campaigns_member WHERE id > 2")


def test_ctrl_c_closes_the_sockets_and_stops_quietly(data_dir, demo, owner):
    with serving(data_dir) as site, owner.at(site.port).open_socket(demo["campaign"]) as socket:
        hear(socket)

        assert site.press_ctrl_c() == 0

        with pytest.raises(ConnectionClosed):
            hear(socket, lambda message: False)
    assert site.output.endswith("(Ctrl+C stops it)\nForge has stopped.\n")
