"""A new campaign, from its truths to its first vow."""

from forge.rules.launch import (
    ChartSector,
    Launch,
    MakeCharacters,
    MeetConnection,
    SettleTruths,
    SwearFirstVow,
)
from forge.rules.words import gettext_noop as _

LAUNCH = Launch(
    steps=(
        SettleTruths(title=_("Truths")),
        MakeCharacters(
            title=_("Characters and ship"),
            hint=_("Each player makes one, and the first brings the ship and its crew."),
        ),
        ChartSector(
            title=_("Home waters"),
            hint=_(
                "The Myriads have 4 settlements and 3 routes, the Margins 3 and 2, "
                "and the Reaches 2 and 1."
            ),
        ),
        MeetConnection(
            title=_("Local connection"),
            hint=_("Someone in these waters who already knows you."),
            kind="person",
            prompts=("goal",),
        ),
        SwearFirstVow(
            title=_("Inciting incident and first vow"),
            hint=_("Something has happened that you can’t ignore."),
            wording=_("Investigate: %(trouble)s"),
        ),
    ),
    summary=_("Truths, a character, a ship, a sea chart, a local connection and a first vow."),
)
