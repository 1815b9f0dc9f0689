import json

import pytest

from tests.accounts.factories import UserFactory
from tests.transfer.files import KEPT
from tests.transfer.saga import Saga, stand_in_rulebook


@pytest.fixture
def saga(table):
    stand_in_rulebook()
    return Saga(table)


@pytest.fixture
def importer(db, client):
    client.force_login(user := UserFactory(username="importer"))
    return user


@pytest.fixture
def document(db):
    stand_in_rulebook()
    return json.loads((KEPT / "campaign-1.json").read_bytes())
