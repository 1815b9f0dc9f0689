import pytest
from django.core.exceptions import ImproperlyConfigured

from forge.hosting import environment


@pytest.mark.parametrize(
    ("given", "meant"), [("Yes", True), ("1", True), ("off", False), ("", False)]
)
def test_a_flag_takes_the_usual_words(monkeypatch, given, meant):
    monkeypatch.setenv("FORGE_OPEN_SIGNUP", given)

    assert environment.flag("FORGE_OPEN_SIGNUP") is meant


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Forge.example.com/", "https://forge.example.com"),
        ("https://forge.example.com:443", "https://forge.example.com"),
        ("http://attic:8000", "http://attic:8000"),
        ("http://127.0.0.1:8000", "http://127.0.0.1:8000"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_the_public_url_is_written_as_a_browser_writes_its_origin(monkeypatch, given, origin):
    monkeypatch.setenv("FORGE_PUBLIC_URL", given)

    assert environment.public_url().geturl() == origin


@pytest.mark.parametrize(
    "given",
    [
        "forge.example.com",
        "ftp://forge.example.com",
        "https://",
        "https://*",
        "https://.example.com",
        "https://example.com/forge",
        "https://example.com:port",
        "https://example.com:99999",
        "https://me@example.com",
        "https://[",
    ],
)
def test_a_public_url_that_is_not_an_origin_is_refused(monkeypatch, given):
    monkeypatch.setenv("FORGE_PUBLIC_URL", given)

    with pytest.raises(ImproperlyConfigured, match="FORGE_PUBLIC_URL"):
        environment.public_url()


def test_a_database_url_selects_postgresql(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://kira:hush@localhost/forge")
    monkeypatch.setattr(environment, "find_spec", lambda name: "installed")

    database = environment.postgresql()

    assert (database["ENGINE"], database["NAME"]) == ("django.db.backends.postgresql", "forge")


@pytest.mark.parametrize(
    "given",
    [
        "mysql://kira:hush@localhost/forge",
        "postgres://kira:hush@localhost/",
        "postgres://kira:hush@localhost:port/forge",
    ],
)
def test_a_bad_database_url_is_refused_without_showing_its_password(monkeypatch, given):
    monkeypatch.setenv("DATABASE_URL", given)

    with pytest.raises(ImproperlyConfigured, match="must look like") as refusal:
        environment.postgresql()

    assert "hush" not in str(refusal.value)


def test_a_missing_postgresql_driver_is_named(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://localhost/forge")
    monkeypatch.setattr(environment, "find_spec", lambda name: None)

    with pytest.raises(ImproperlyConfigured, match="psycopg"):
        environment.postgresql()
