"""Nobody gets back by an old link what the owner has taken from them."""

import pytest

from campaigns.models import Invitation
from tests.campaigns.test_members import invite, membership


def test_a_member_removed_while_the_campaign_was_archived_stays_out(table):
    link, user = invite(table).get_absolute_url(), table.member()
    table.post(table.owner, "campaigns:archive", on=1)
    table.post(table.owner, "campaigns:remove-member", membership(table, user))
    table.post(table.owner, "campaigns:archive", on="")

    assert table.client(user).post(link).status_code == 404
    assert not table.campaign.members.filter(user=user).exists()


@pytest.mark.parametrize(
    ("was", "becomes", "still_open"),
    [
        ("player", "spectator", ["spectator"]),
        ("guide", "spectator", ["spectator"]),
        ("guide", "player", ["player", "spectator"]),
        ("spectator", "player", ["guide", "player", "spectator"]),
    ],
)
def test_a_demotion_ends_the_links_that_offer_more(table, was, becomes, still_open):
    links = {role: invite(table, role) for role in ("guide", "player", "spectator")}
    user = table.member(was)

    table.post(table.owner, "campaigns:set-role", membership(table, user), role=becomes)

    assert ("no longer work" in table.campaign.entries.last().text) == (was not in still_open)
    assert [link.role for link in Invitation.objects.open()] == still_open
    table.post(user, "campaigns:leave")
    table.client(user).post(links[was].get_absolute_url())
    assert table.campaign.members.filter(user=user).exists() == (was in still_open)
