"""The campaign's settings: its house rules, packs and members, and the ways in and out."""

from functools import cached_property
from typing import Any

from campaigns.actions.games import games_it_can_become
from campaigns.models import Campaign, Invitation
from campaigns.play.house_rules import RULES, HouseRulesForm
from campaigns.play.oracles.expansions import Expansion, expansions_of
from campaigns.refresh_path.screens import NAME, UNDO, Screen, Widget
from campaigns.views.members import ROLES, InvitationForm
from forge.rules.game import Game
from forge.web.links import shareable, works_only_here


class SettingsScreen(Screen):
    template = "play/settings.html"
    # Any change to a member makes a whole screen stale.
    widgets = (
        NAME,
        UNDO,
        Widget("settings", "play/settings_body.html", {Campaign: RULES, Invitation: ()}),
    )

    @cached_property
    def expansions(self) -> list[Expansion]:
        return expansions_of(self.campaign)

    @property
    def games_it_can_become(self) -> list[Game]:
        return games_it_can_become(self.campaign, [e.pack for e in self.expansions if e.in_use])

    def context(self) -> dict[str, Any]:
        request = self.request
        invitations = self.campaign.invitations.open() if self.member.is_owner else ()
        return {
            **super().context(),
            "house_rules": HouseRulesForm(self.campaign),
            "invitation_form": InvitationForm(),
            "invitations": [
                (one, shareable(request, one.get_absolute_url())) for one in invitations
            ],
            "only_here": works_only_here(shareable(request, "/")),
            "roles": ROLES,
        }
