from datetime import timedelta

import pytest
from django.http import Http404
from django.utils import timezone

from campaigns.characters.models import Character
from campaigns.models import Campaign, Entry, Invitation, Member
from forge.accounts.models import User
from forge.library.models import Pack
from forge.rules.refusal import Refusal
from tests.accounts.factories import PASSWORD, UserFactory

NEW_ACCOUNT = {"username": "sela", "password": PASSWORD}


def invite(table, role="player"):
    table.post(table.owner, "campaigns:invite", role=role, days=7)
    return Invitation.objects.last()


def membership(table, user):
    return table.campaign.members.get(user=user)


def test_a_friend_makes_an_account_from_the_link_and_joins(table, client):
    link = invite(table).get_absolute_url()
    assert link in table.client(table.owner).get(table.url("play:settings")).text

    response = client.post(link, NEW_ACCOUNT, follow=True)

    assert membership(table, User.objects.get(username="sela")).role == "player"
    assert response.request["PATH_INFO"] == table.url("play:new-character")


def test_a_friend_with_an_account_joins_in_the_links_role_only_by_asking_to(table):
    friend, link = UserFactory(), invite(table, "guide").get_absolute_url()

    table.client(friend).get(link)
    assert table.campaign.members.count() == 1

    for _ in range(2):
        table.client(friend).post(link)
    assert membership(table, friend).role == "guide"


@pytest.mark.parametrize("ended_by", ["expiry", "revocation", "archiving"])
def test_a_dead_link_makes_neither_an_account_nor_a_member(table, client, ended_by):
    invitation = invite(table)
    if ended_by == "expiry":
        Invitation.objects.update(expires=timezone.now() - timedelta(seconds=1))
    elif ended_by == "revocation":
        table.post(table.owner, "campaigns:revoke", invitation)
    else:
        table.post(table.owner, "campaigns:archive", on="1")

    response = client.post(invitation.get_absolute_url(), NEW_ACCOUNT)

    assert (response.status_code, User.objects.count()) == (404, 1)
    assert "This invitation doesn’t work" in response.text


def test_nobody_is_invited_as_a_second_owner(table):
    with pytest.raises(Refusal, match="Role: Select a valid choice"):
        invite(table, "owner")


def test_only_the_owner_sees_the_links(table):
    code = invite(table).code

    assert code not in table.client(table.member()).get(table.url("play:settings")).text


def test_a_removed_member_is_shut_out_and_their_character_stays(table):
    link, tomas = invite(table).get_absolute_url(), table.ally()

    table.post(table.owner, "campaigns:remove-member", membership(table, tomas.player))

    assert table.client(tomas).post(link).status_code == 404
    assert Character.objects.filter(pk=tomas.pk).exists()
    with pytest.raises(Http404):
        table.roll(tomas, "wits")


def test_the_owner_can_leave_only_after_handing_over(table):
    heir = table.member()
    with pytest.raises(Refusal, match="Hand the campaign over"):
        table.post(table.owner, "campaigns:leave")

    table.post(table.owner, "campaigns:hand-over", membership(table, heir))
    table.post(table.owner, "campaigns:leave")

    assert list(table.campaign.members.values_list("user", "role")) == [(heir.pk, "owner")]


def test_a_player_made_a_spectator_only_reads(table):
    tomas = table.ally()

    table.post(table.owner, "campaigns:set-role", membership(table, tomas.player), role="spectator")

    with pytest.raises(Refusal, match="Spectators can read"):
        table.roll(tomas, "wits")


def test_an_archived_campaign_is_read_only_until_it_is_brought_back(table):
    kira = table.character()
    table.post(table.owner, "campaigns:archive", on="1")
    with pytest.raises(Refusal, match="archived"):
        table.roll(kira, "wits")

    table.post(table.owner, "campaigns:archive")

    assert table.roll(kira, "wits").current


def test_deleting_asks_for_the_name_and_then_leaves_nothing(starforged, table):
    table.post(table.owner, "play:new-character", quick="1")
    table.roll(
        Character.objects.get(), "wits", move="adventure/face_danger", die=1, challenge=(9, 9)
    )
    with pytest.raises(Refusal, match="type its name exactly"):
        table.post(table.owner, "campaigns:delete", confirm="yes")

    table.post(table.owner, "campaigns:delete", confirm=table.campaign.name)

    assert not any(model.objects.exists() for model in (Campaign, Member, Entry, Character))
    assert list(Pack.objects.all()) == [starforged]


def test_play_leads_to_the_character_last_played(table):
    table.character()
    second = table.character(name="Sela")
    table.roll(second, "wits")

    assert table.client(table.owner).get(table.url("play:play")).url == second.get_absolute_url()
