import pytest
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains

from tests.accounts.factories import PASSWORD

pytestmark = pytest.mark.django_db

SIGN_IN = "/accounts/login/"
PRIVATE = "/accounts/password/"


def htmx(page="http://testserver/play/?tab=moves"):
    return {"HX-Request": "true", "HX-Current-URL": page}


@pytest.mark.parametrize(("wanted", "reached"), [(PRIVATE, PRIVATE), ("//elsewhere.example", "/")])
def test_signing_in_follows_a_safe_next(client, kira, wanted, reached):
    response = client.post(SIGN_IN, {"username": "kira", "password": PASSWORD, "next": wanted})

    assert (get_user(client), response.url) == (kira, reached)


def test_a_wrong_password_is_refused(client, kira):
    response = client.post(SIGN_IN, {"username": "kira", "password": "a guess"})

    assertContains(response, "correct username and password")
    assert get_user(client).is_anonymous


def test_signing_out_takes_a_post(client, kira):
    client.force_login(kira)

    assert client.get("/accounts/logout/").status_code == 405
    assert client.post("/accounts/logout/").url == SIGN_IN
    assert get_user(client).is_anonymous


def test_reading_a_page_does_not_write_to_the_session(client, kira):
    client.force_login(kira)

    with CaptureQueriesContext(connection) as queries:
        client.get(PRIVATE, headers=htmx())

    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_visitor_is_sent_to_sign_in_and_then_back(client):
    assert client.get(PRIVATE).url == f"{SIGN_IN}?next={PRIVATE}"


def test_a_signed_out_form_leads_back_to_its_page_not_its_action(client):
    response = client.post(PRIVATE, headers={"Referer": "http://testserver/play/"})

    assert response.url == f"{SIGN_IN}?next=/play/"


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_signed_out_htmx_request_moves_the_whole_page_to_sign_in(method):
    without_cookies = Client(enforce_csrf_checks=True)

    response = getattr(without_cookies, method)(PRIVATE, headers=htmx())

    assert response.status_code == 401
    assert response["HX-Redirect"] == f"{SIGN_IN}?next=/play/%3Ftab%3Dmoves"
    assert "Location" not in response


@pytest.mark.parametrize(
    "page",
    ["", "http://elsewhere.example/x", "http://testserver//elsewhere.example", "http://[", "js:x"],
)
def test_a_page_that_is_not_ours_is_never_returned_to(client, page):
    assert client.get(PRIVATE, headers=htmx(page))["HX-Redirect"] == f"{SIGN_IN}?next=/"


def test_a_csrf_failure_is_a_line_for_htmx_and_a_page_for_a_form(kira):
    client = Client(enforce_csrf_checks=True)
    client.force_login(kira)

    line = client.post(PRIVATE, headers=htmx())
    assertContains(line, "Reload it", status_code=403)
    assert line["Content-Type"].startswith("text/plain")

    assertContains(client.post(PRIVATE), "<h1>That page was out of date", status_code=403)
