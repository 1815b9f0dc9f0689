import pytest

from campaigns.characters.models import Character


@pytest.fixture
def kira(table, isles):
    table.house_rules(supply=4)
    return table.character()


@pytest.fixture
def ship(table, kira):
    held = table.asset(kira, "command_vehicle/flagship")
    Character.objects.filter(pk=kira.pk).update(aboard=held)
    return held
