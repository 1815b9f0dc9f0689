from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.db import connection
from django.db.models import F
from django.test import Client

from forge.accounts.throttling import address_of
from tests.accounts.factories import PASSWORD, UserFactory

SIGNED_IN, WRONG, LOCKED_OUT = 302, 200, 429


def sign_in(client, password=PASSWORD, username="shawn"):
    return client.post("/accounts/login/", {"username": username, "password": password}).status_code


def guess(client, times=10):
    return [sign_in(client, f"guess {n}") for n in range(times)]


def test_ten_wrong_passwords_stop_a_guesser_for_ten_minutes(client, site_owner):
    assert guess(client) == [WRONG] * 9 + [LOCKED_OUT]
    assert sign_in(client) == LOCKED_OUT

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=11))
    assert sign_in(client) == SIGNED_IN


def test_a_stranger_elsewhere_cannot_lock_the_owner_out(client, site_owner):
    guess(Client(REMOTE_ADDR="127.0.0.9"))

    assert sign_in(client) == SIGNED_IN


def test_a_stranger_at_the_same_address_cannot_lock_out_a_known_browser(client, site_owner):
    sign_in(client)
    client.post("/accounts/logout/")
    guess(stranger := Client())

    assert sign_in(client) == SIGNED_IN
    assert sign_in(stranger) == LOCKED_OUT


def test_a_known_browser_has_only_ten_tries_too(client, site_owner):
    sign_in(client)
    client.post("/accounts/logout/")

    assert guess(client)[-1] == LOCKED_OUT


def test_signing_in_as_oneself_earns_no_more_guesses_at_another(client, site_owner, kira):
    guess(client)

    assert sign_in(client, username="kira") == SIGNED_IN
    assert sign_in(client) == LOCKED_OUT


def test_a_guessed_password_is_not_stored(client, site_owner):
    guess(client, 1)

    assert "guess" not in AccessAttempt.objects.get().post_data


@pytest.mark.parametrize(
    ("proxied", "forwarded", "address"),
    [
        (False, "127.0.0.5", "127.0.0.1"),
        (True, "127.0.0.4, 127.0.0.5", "127.0.0.5"),
        (True, "2001:db8::7", "2001:db8::"),
        (True, "nonsense", None),
    ],
)
def test_only_a_proxy_s_own_word_is_taken_for_an_address(rf, settings, proxied, forwarded, address):
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if proxied else None

    assert address_of(rf.get("/", headers={"X-Forwarded-For": forwarded})) == address


@pytest.mark.parametrize(("name", "typed"), [("Bob", "bob"), ("émile", "ÉMILE")])
def test_a_username_signs_in_in_any_case(db, client, name, typed):
    user = UserFactory(username=name)

    assert (sign_in(client, username=typed), get_user(client)) == (SIGNED_IN, user)


@pytest.mark.parametrize("name", ["shawn", "nobody"])
def test_another_case_buys_no_more_guesses(client, site_owner, name):
    for spelling in [name, name.upper()] * 5:
        sign_in(client, "a guess", spelling)

    assert sign_in(client, username=name.title()) == LOCKED_OUT


def test_two_accounts_that_differ_in_case_alone_each_keep_their_own_name(db):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite could store both.")
    for user in (UserFactory(username="Émile"), UserFactory(username="émile")):
        assert (sign_in(client := Client(), username=user.username), get_user(client)) == (
            SIGNED_IN,
            user,
        )
    assert sign_in(Client(), username="ÉMILE") == WRONG
