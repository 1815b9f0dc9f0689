"""A new campaign, from its truths to its inciting vow."""

from forge.rules.ironsworn.world import WORLD
from forge.rules.launch import ChartSector, Launch, MakeCharacters, SettleTruths, SwearFirstVow
from forge.rules.tracks import Rank
from forge.rules.words import gettext_noop as _

LAUNCH = Launch(
    steps=(
        SettleTruths(title=_("Truths")),
        MakeCharacters(title=_("Characters"), hint=_("Each player makes one.")),
        ChartSector(
            title=_("Region and map"),
            hint=_("Where does the story start? The Havens are the most thickly settled."),
            regions=tuple(region.key for region in WORLD.regions if region.passages),
        ),
        SwearFirstVow(
            title=_("Inciting incident and first vow"),
            hint=_("Something has happened that you can’t ignore."),
            # A background vow may be extreme.
            highest=Rank.FORMIDABLE,
            wording=_("Help the people of %(map)s: %(trouble)s"),
        ),
    ),
    summary=_("Truths, a character, a region with its map, and an inciting vow."),
)
