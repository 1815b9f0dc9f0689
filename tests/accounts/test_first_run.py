from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client
from playwright.sync_api import expect
from pytest_django.asserts import assertContains, assertNotContains

from forge.accounts import first_run
from forge.accounts.forms import SignUpForm
from forge.accounts.models import User
from tests.accounts.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def details(username="shawn"):
    return {"username": username, "password": PASSWORD}


def test_the_link_creates_the_owner_and_signs_them_in(client):
    response = client.post(first_run.offer(), details())

    owner = get_user(client)
    assert (owner.username, owner.is_superuser, response.url) == ("shawn", True, "/")


def test_the_link_is_dead_once_used_even_if_the_owner_is_deleted(client):
    link = first_run.offer()
    client.post(link, details())
    User.objects.all().delete()

    assert Client().post(link, details("stranger")).status_code == 404
    assert not User.objects.exists()


@pytest.mark.parametrize("offered", [True, False])
def test_a_guessed_link_creates_nobody(client, offered):
    if offered:
        first_run.offer()

    assert client.post("/accounts/first-run/guess/", details()).status_code == 404
    assert not User.objects.exists()


def test_a_weak_password_does_not_spend_the_link(client):
    link = first_run.offer()

    assertContains(client.post(link, {"username": "shawn", "password": "iron"}), "too short")
    assert client.post(link, details()).url == "/"


def test_a_name_taken_at_the_last_moment_does_not_spend_the_link():
    token = first_run.offer().split("/")[-2]
    form = SignUpForm(details())
    assert form.is_valid()
    UserFactory(username="shawn")

    assert first_run.claim(token, form) is None
    assert first_run.is_on_offer(token)


def test_a_restart_offers_the_same_link_and_players_do_not_count_as_owners():
    link = first_run.offer()
    UserFactory()

    assert first_run.offer() == link


def test_an_owner_made_by_command_ends_the_offer(client):
    link = first_run.offer()
    UserFactory(is_superuser=True)

    assert client.get(link).status_code == 404
    assert first_run.offer() is None


def test_the_sign_in_page_says_where_the_link_is_without_giving_it_away(client):
    link = first_run.offer()

    response = client.get("/accounts/login/")
    assertContains(response, "one-time link")
    assertNotContains(response, link.split("/")[-2])

    UserFactory(is_superuser=True)
    assertNotContains(client.get("/accounts/login/"), "one-time link")


@pytest.mark.django_db(transaction=True)
def test_a_race_for_the_link_has_one_winner():
    token = first_run.offer().split("/")[-2]
    start = Barrier(6)

    def claim(number):
        start.wait()
        try:
            return first_run.claim(token, SignUpForm(details(f"racer{number}")))
        finally:
            connection.close()

    with ThreadPoolExecutor(start.parties) as pool:
        [winner] = filter(None, pool.map(claim, range(start.parties)))

    assert User.objects.get() == winner


@pytest.mark.parametrize("javascript", [True, False])
def test_two_fields_and_a_click_make_the_owner_who_can_then_sign_out(browse, javascript):
    page = browse(javascript=javascript)
    page.goto(first_run.offer())

    expect(page.locator("input:visible")).to_have_count(2)
    page.get_by_label("Username").fill("shawn")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    expect(page).to_have_url("/")

    page.locator("summary", has_text="shawn").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
