"""The packs that a campaign may take, each with how much of it is taken."""

from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.models import Campaign, PackInUse
from forge.library import parts
from forge.library.models import Pack


@dataclass(frozen=True)
class Expansion:
    pack: Pack
    ruleset: str
    in_use: PackInUse | None
    # The assets that the game has of it anyway, along with its moves, if the game borrows from it.
    borrowed: frozenset[str] | None = None

    @cached_property
    def offered(self) -> parts.Offered:
        offered = parts.offered(self.pack, self.ruleset)
        if self.borrowed is None:
            return offered
        return replace(
            offered,
            sections=[each for each in offered.sections if each != parts.Section.MOVES],
            assets=[asset for asset in offered.assets if asset.key not in self.borrowed],
        )

    @property
    def is_whole(self) -> bool:
        return self.in_use is not None and self.in_use.parts is None

    @property
    def is_for_another_game(self) -> bool:
        return self.pack.ruleset != self.ruleset

    @property
    def taken(self) -> list[str]:
        if self.is_whole and self.is_for_another_game:
            return [parts.Section.ORACLES.value]
        if self.is_whole:
            return [section.value for section in self.offered.sections]
        return self.in_use.parts or [] if self.in_use else []

    @property
    def names_taken(self) -> list[str]:
        return [name for part, name in self.offered.names.items() if part in self.taken]


def expansions_of(campaign: Campaign) -> list[Expansion]:
    game = campaign.game
    in_use = {one.pack_id: one for one in campaign.packs.all()}
    return [
        Expansion(pack, game.ruleset, in_use.get(pack.pk), game.borrows.get(pack.key))
        for pack in Pack.objects.expansions(game.whole_packs)
    ]
