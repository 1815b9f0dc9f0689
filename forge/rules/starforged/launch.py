"""A new campaign, from its truths to its first vow."""

from forge.rules.launch import (
    ChartSector,
    Launch,
    MakeCharacters,
    MeetConnection,
    SettleTruths,
    SwearFirstVow,
)
from forge.rules.starforged.generators import Kind
from forge.rules.words import gettext_noop as _

LAUNCH = Launch(
    steps=(
        SettleTruths(title=_("Truths")),
        MakeCharacters(title=_("Characters"), hint=_("Each player makes one.")),
        ChartSector(
            title=_("Starting sector"),
            hint=_(
                "The Terminus has 4 settlements and 3 passages, the Outlands 3 and 2, "
                "and the Expanse 2 and 1."
            ),
        ),
        MeetConnection(
            title=_("Local connection"),
            hint=_("Someone in your starting sector who already knows you."),
            kind=Kind.PERSON.value,
            prompts=("goal",),
        ),
        SwearFirstVow(
            title=_("Inciting incident and first vow"),
            hint=_("Something has happened that you can’t ignore."),
        ),
    ),
    summary=_("Truths, a character, a starting sector, a local connection and a first vow."),
)
