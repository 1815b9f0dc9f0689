"""The packs that a campaign may take, each with how much of it is taken."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Campaign, PackInUse
from forge.library import parts
from forge.library.models import Pack


@dataclass(frozen=True)
class Expansion:
    pack: Pack
    ruleset: str
    in_use: PackInUse | None

    @cached_property
    def offered(self) -> parts.Offered:
        return parts.offered(self.pack, self.ruleset)

    @property
    def is_whole(self) -> bool:
        return self.in_use is not None and self.in_use.parts is None

    @property
    def taken(self) -> list[str]:
        if self.is_whole:
            return [section.value for section in self.offered.sections]
        return self.in_use.parts or [] if self.in_use else []

    @property
    def names_taken(self) -> list[str]:
        return [name for part, name in self.offered.names.items() if part in self.taken]


def expansions_of(campaign: Campaign) -> list[Expansion]:
    in_use = {one.pack_id: one for one in campaign.packs.all()}
    return [
        Expansion(pack, campaign.game.ruleset, in_use.get(pack.pk))
        for pack in Pack.objects.expansions(campaign.game.packs)
    ]
