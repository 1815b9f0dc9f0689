from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from tests.accounts.factories import PASSWORD

NEW = "a vow sworn on iron"
NEW_TWICE = {"new_password1": NEW, "new_password2": NEW}


@pytest.fixture
def reset_link(site_owner, kira):
    client = Client()
    client.force_login(site_owner)
    return client.post(f"/accounts/{kira.pk}/reset-link/").context["link"]


def test_changing_a_password_signs_out_other_devices_only(client, kira):
    phone = Client()
    phone.force_login(kira)
    client.force_login(kira)

    client.post("/accounts/password/", {"old_password": PASSWORD, **NEW_TWICE})

    assert get_user(client).check_password(NEW)
    assert get_user(phone).is_anonymous


def test_a_reset_link_sets_the_password_once(client, kira, reset_link):
    client.post(client.get(reset_link).url, NEW_TWICE)

    assert get_user(client) == kira
    assert get_user(client).check_password(NEW)
    assertContains(Client().get(reset_link), "has been used")


def test_a_reset_link_expires_after_a_day(client, reset_link, monkeypatch):
    later = default_token_generator._now() + timedelta(hours=25)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)

    assertContains(client.get(reset_link), "has expired")


def test_a_mangled_reset_link_says_that_it_does_not_work(client, db):
    assertContains(client.get("/accounts/reset/x/y/"), "doesn’t work")


def test_the_owner_sees_every_account(client, site_owner, kira):
    client.force_login(site_owner)

    response = client.get("/accounts/")

    assertContains(response, "kira")
    assertContains(response, 'href="/accounts/"')


def test_a_player_can_neither_list_accounts_nor_make_a_reset_link(client, site_owner, kira):
    client.force_login(kira)

    assertNotContains(client.get("/accounts/"), 'href="/accounts/"', status_code=403)
    assert client.post(f"/accounts/{site_owner.pk}/reset-link/").status_code == 403


def test_there_is_no_reset_link_for_an_account_that_does_not_exist(client, site_owner):
    client.force_login(site_owner)

    assert client.post(f"/accounts/{10**30}/reset-link/").status_code == 404
