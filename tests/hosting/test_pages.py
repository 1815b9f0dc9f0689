import pytest
from django.db import OperationalError, connection
from django.test import Client
from pytest_django.asserts import assertContains

from forge.accounts import first_run

pytestmark = pytest.mark.django_db


def fail(*args):
    raise OperationalError("the reactor is cold")


def test_health_needs_no_sign_in(client):
    assertContains(client.get("/healthz"), "ok")


def test_health_fails_when_the_database_does(client):
    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503


def test_a_missing_page_offers_a_way_back(client):
    assertContains(client.get("/no/such/page/"), "Back to your campaigns", status_code=404)


def test_an_unknown_host_is_refused_and_the_log_says_what_to_set(client, caplog):
    response = client.get("/healthz", headers={"Host": "elsewhere.example"})

    assertContains(response, "Garbled message", status_code=400)
    assert "'elsewhere.example'. If it is yours, set FORGE_PUBLIC_URL" in caplog.text
    assert "Traceback" not in caplog.text


def test_a_crash_is_explained_in_the_log_and_not_on_the_page(monkeypatch, caplog):
    monkeypatch.setattr(first_run, "has_owner", fail)

    response = Client(raise_request_exception=False).get("/accounts/login/")

    assertContains(response, "Something broke", status_code=500)
    assert "reactor" not in response.text
    assert "the reactor is cold" in caplog.text
