from ipaddress import ip_address

import pytest
from django.core.exceptions import ImproperlyConfigured

from forge.hosting import address
from forge.hosting.address import Address


def test_listening_everywhere_allows_only_this_machines_names(monkeypatch):
    ips = ["127.0.0.1", "192.0.2.7", "fe80::1"]
    monkeypatch.setattr(address, "own_ips", lambda: [ip_address(ip) for ip in ips])
    monkeypatch.setattr("socket.gethostname", lambda: "Attic.home")

    everywhere = Address.parse("0.0.0.0", 8000)

    assert everywhere.url == "http://127.0.0.1:8000"
    assert everywhere.urls_to_share() == ["http://192.0.2.7:8000"]
    assert everywhere.allowed_hosts() == [
        *["attic.home", "attic", "attic.local"],
        *["127.0.0.1", "192.0.2.7", "[fe80::1]"],
    ]


def test_this_machines_addresses_include_loopback():
    assert ip_address("127.0.0.1") in address.own_ips()


@pytest.mark.parametrize(
    ("host", "written"), [("192.0.2.7", "192.0.2.7"), ("::1", "[::1]"), ("LocalHost", "localhost")]
)
def test_one_address_is_allowed_as_a_url_writes_it(host, written):
    one = Address.parse(host, 8000)

    assert one.url == f"http://{written}:8000"
    assert written in one.allowed_hosts()


@pytest.mark.parametrize("host", ["*", "", ".example.com", "localhost:8000"])
def test_a_pattern_is_not_a_host(host):
    with pytest.raises(ImproperlyConfigured, match="--host"):
        Address.parse(host, 8000)
