import pytest

from tests.accounts.factories import UserFactory


@pytest.fixture
def site_owner(db):
    return UserFactory(username="shawn", is_superuser=True)


@pytest.fixture
def kira(db):
    return UserFactory(username="kira")
