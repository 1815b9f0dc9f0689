"""The Oracles page: every table, the campaign's own, and its expansions."""

from functools import cached_property
from typing import Any

from campaigns.models import Entry
from campaigns.play.oracles.browser import Browser
from campaigns.play.oracles.expansions import Expansion, expansions_of
from campaigns.refresh_path.screens import NAME, UNDO, Screen, Widget

ANSWERS_SHOWN = 5


class OraclesScreen(Screen):
    template = "oracles/browse.html"
    widgets = (
        NAME,
        UNDO,
        Widget("log", "oracles/answers.html", every_entry=True),
        Widget("at-hand", "oracles/at_hand.html", every_entry=True),
        Widget("every-table", "oracles/every_table.html"),
        Widget("expansions", "oracles/expansions.html"),
    )

    def context(self) -> dict[str, Any]:
        return {**super().context(), "oracles": Browser(self, in_panel=False)}

    @cached_property
    def answers(self) -> list[Entry]:
        asked = self.campaign.entries.visible_to(self.member).filter(kind=Entry.Kind.ORACLE)
        latest = asked.standing().defer("changes", "relied_on").order_by("-revision")
        return list(latest.prefetch_related("oracle_rolls")[:ANSWERS_SHOWN])

    @property
    def expansions(self) -> list[Expansion]:
        return expansions_of(self.campaign)
