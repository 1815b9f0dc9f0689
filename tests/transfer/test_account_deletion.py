import pytest
from django.urls import reverse

from campaigns.models import Campaign, Entry, Member
from forge.accounts.models import User
from forge.library.models import Pack
from tests.accounts.factories import PASSWORD
from tests.transfer.files import exported, imported, read_every_page

URL = "accounts:delete"


def delete_account(client, password=PASSWORD):
    return client.post(reverse(URL), {"password": password})


@pytest.mark.parametrize(("who", "stays"), [("owner", "ally"), ("ally", "owner")])
@pytest.mark.slow
def test_the_allies_campaign_stays_whole_and_private_notes_go(saga, who, stays):
    leaver, stayer = getattr(saga, who), getattr(saga, stays)

    delete_account(saga.table.client(leaver))

    campaign = Campaign.objects.get(pk=saga.id)
    assert not User.objects.filter(pk=leaver.pk)
    assert campaign.members.get(role=Member.Role.OWNER).user == stayer
    assert [one.rolls.count() for one in campaign.characters.all()] == [4, 1]
    everything = str(list(Entry.objects.values_list("text", "changes")))
    assert f"{who.upper()}'S NOTE" not in everything
    assert f"{stays.upper()}'S NOTE" in everything
    assert all(read_every_page(saga.table.client(stayer), campaign))
    assert imported(exported(saga.id), stayer).campaign.characters.count() == 2


def test_a_solo_campaign_goes_with_its_own_pack(document, client, importer):
    imported(document, importer)
    assert "“Embers of the Drift” is deleted" in client.get(reverse(URL)).text

    answer = delete_account(client)

    assert "Your account is deleted" in client.get(answer.url).text
    assert not Campaign.objects.exists()
    assert not Pack.objects.filter(kind=Pack.Kind.PRIVATE)


def test_the_page_names_the_heir_and_asks_for_the_password(saga):
    client = saga.table.client(saga.owner)

    assert f"passes to {saga.ally.username}" in client.get(reverse(URL)).text
    assert "That isn’t your password" in delete_account(client, "a guess").text
    assert User.objects.filter(pk=saga.owner.pk)


def test_the_site_s_last_owner_is_told_what_follows(client, importer):
    User.objects.update(is_superuser=True)

    assert "This site will have no owner" in client.get(reverse(URL)).text
