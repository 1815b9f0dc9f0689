import pytest
from django.contrib.auth import get_user
from pytest_django.asserts import assertContains, assertNotContains

from forge.accounts.forms import SignUpForm
from forge.accounts.models import User
from tests.accounts.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db

SIGN_UP = "/accounts/signup/"
ZOE = {"username": "zoe", "password": PASSWORD}


def test_the_form_saves_a_plain_user_with_a_hashed_password():
    user = SignUpForm({**ZOE, "is_superuser": "on"}).save_if_valid()

    assert user.check_password(PASSWORD)
    assert not user.is_superuser


@pytest.mark.parametrize(("taken", "wanted"), [("zoe", "zoe"), ("zoe", "ZOE"), ("Émile", "émile")])
def test_a_username_is_taken_in_any_case(taken, wanted):
    UserFactory(username=taken)

    form = SignUpForm({**ZOE, "username": wanted})

    assert form.errors == {"username": ["That username is taken."]}


def test_a_dot_in_a_username_is_only_a_dot():
    UserFactory(username="zoe")

    assert SignUpForm({**ZOE, "username": "z.e"}).is_valid()


def test_a_username_taken_while_saving_is_an_error_on_the_form():
    form = SignUpForm(ZOE)
    assert form.is_valid()
    UserFactory(username="Zoe")

    assert form.save_if_valid() is None
    assert form.errors == {"username": ["That username is taken."]}


@pytest.mark.parametrize("username", ["", "two words", "(", "nul\0", "z" * 151])
def test_an_unusable_username_is_refused(username):
    assert list(SignUpForm({**ZOE, "username": username}).errors) == ["username"]


@pytest.mark.parametrize("password", ["", "short", "password123", "zoemarenko1"])
def test_a_weak_password_is_refused(password):
    assert list(SignUpForm({"username": "zoemarenko", "password": password}).errors) == ["password"]


def test_sign_up_is_closed_unless_the_site_opens_it(client):
    assertContains(client.post(SIGN_UP, ZOE), "invitation", status_code=403)
    assertNotContains(client.get("/accounts/login/"), SIGN_UP)
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/join/1/", "/join/1/"), ("https://elsewhere.example/", "/"), ("", "/")],
)
def test_open_sign_up_signs_the_player_in_and_follows_a_safe_next(
    client, settings, wanted, reached
):
    settings.OPEN_SIGNUP = True
    assertContains(client.get("/accounts/login/"), SIGN_UP)

    response = client.post(SIGN_UP, {**ZOE, "next": wanted})

    assert (get_user(client).username, response.url) == ("zoe", reached)
