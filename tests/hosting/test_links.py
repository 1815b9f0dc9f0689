import pytest

from forge.web.links import shareable


@pytest.mark.parametrize(
    ("public", "network", "host", "site"),
    [
        ("", "", "localhost:8000", "http://localhost:8000"),
        ("", "http://192.0.2.7:8000", "127.0.0.1:8000", "http://192.0.2.7:8000"),
        ("", "http://192.0.2.7:8000", "attic:8000", "http://attic:8000"),
        ("https://forge.example", "http://192.0.2.7:8000", "localhost", "https://forge.example"),
    ],
)
def test_a_shared_link_uses_an_address_that_others_can_reach(
    rf, settings, public, network, host, site
):
    settings.PUBLIC_URL, settings.NETWORK_URL = public, network
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "attic"]

    assert shareable(rf.get("/", headers={"Host": host}), "/join/") == f"{site}/join/"
