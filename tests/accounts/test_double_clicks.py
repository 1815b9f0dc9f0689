"""A browser drops the answer to the first of two clicks, or keeps only its cookies."""

from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from campaigns.models import Invitation
from forge.accounts import first_run
from forge.accounts.models import User
from tests.accounts.factories import PASSWORD

SELA = {"username": "Sela", "password": PASSWORD}


@pytest.fixture(params=["first run", "sign-up", "invitation"])
def way_in(request, table, settings):
    """A form's address, and where it ends."""
    settings.OPEN_SIGNUP = request.param == "sign-up"
    if request.param == "invitation":
        table.post(table.owner, "campaigns:invite", role="player", days=1)
        return Invitation.objects.get().get_absolute_url(), table.url("play:play")
    return first_run.offer() if request.param == "first run" else "/accounts/signup/", "/"


@pytest.mark.parametrize("keeps_cookies", [False, True])
def test_the_second_click_ends_where_the_first_would_have(way_in, keeps_cookies):
    (url, end), first = way_in, Client(enforce_csrf_checks=True)
    page = first.get(url)
    data = {**SELA, "csrfmiddlewaretoken": str(page.context["csrf_token"])}
    if f'name="next" value="{url}"' in page.text:
        data["next"] = url
    second = first if keeps_cookies else Client()
    first.post(url, data)

    ended = second.post(url, data, follow=True)

    assert ended.status_code == 200
    assert end in [address for address, _status in ended.redirect_chain]
    assert get_user(second) == User.objects.get(username="Sela")
    assert get_user(second).entries.count() == (end != "/")


def test_only_the_same_password_just_afterwards_is_a_second_click(way_in):
    url, _end = way_in
    Client().post(url, SELA)

    (stranger := Client()).post(url, {**SELA, "password": "another long password"})
    User.objects.update(date_joined=timezone.now() - timedelta(hours=1))
    (later := Client()).post(url, SELA)

    assert not get_user(stranger).is_authenticated
    assert not get_user(later).is_authenticated
