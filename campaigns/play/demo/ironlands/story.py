"""Its cast, and the prose that goes with any dice."""

from campaigns.play.demo.ironlands import deeds, drawings, script
from campaigns.play.demo.scenes import Story
from forge.rules import Outcome
from forge.rules.characters import Stat
from forge.rules.ironsworn import IRONSWORN


def _bonds(*names: str) -> dict[str, str]:
    step = IRONSWORN.creation.bonds
    return dict(zip(step.fields if step else (), names, strict=False))


CAST: tuple[dict[str, object], ...] = (
    {
        "name": "Wenna Holt",
        "pronouns": "she/her",
        **dict(zip(Stat, (3, 1, 2, 1, 2), strict=True)),
        "first_asset": "asset:classic/path/wayfinder",
        "second_asset": "asset:classic/combat_talent/archer",
        "third_asset": "asset:classic/companion/hound",
        "third_asset_ability": 0,
        "vow": "Find the family that left me at the ford",
        **_bonds("Alder Ford", "Osk Brandel"),
    },
    {
        "name": "Osk Brandel",
        "pronouns": "he/him",
        **dict(zip(Stat, (1, 3, 2, 1, 2), strict=True)),
        "first_asset": "asset:classic/path/storyweaver",
        "second_asset": "asset:classic/path/herbalist",
        "third_asset": "asset:classic/combat_talent/skirmisher",
        "vow": "Learn the name of everyone who died in the crossing",
        **_bonds("Alder Ford", "Wenna Holt", "Old Merrin"),
    },
)

AFTERMATH = {
    Outcome.STRONG_HIT: (
        "It goes so well that the hound looks at us with suspicion.",
        "For an hour or so, the winter is on our side.",
    ),
    Outcome.WEAK_HIT: (
        "It is done, though we are both slower to stand up afterwards.",
        "That will serve until morning. We don’t speak of the morning.",
    ),
    Outcome.MISS: (
        "The snow covers what we did, which is a kindness.",
        "We lose the light, and Alder Ford has another cold night.",
        "Even the hound walks a little way off.",
    ),
}

REFLECTION = (
    "I sit in the passage with my hand wrapped in Osk’s scarf, and count. The boat, the arm "
    "ring, the short way down, the coal. There was somebody I could have asked about each.\n\n"
    "I was five when they found me at the ford, and I had been asking every traveller for two "
    "days. I learned then that it is quicker to take. It has not been quicker for a long time."
)

BORROWED_FIRE = Story(
    game=IRONSWORN,
    name="Borrowed Fire",
    cast=CAST,
    portraits=(drawings.hunter, drawings.teller),
    shared_vow=script.VOW,
    setting_out=(deeds.threaten(script.VOW, "The Long Cold", "Empty the village before the thaw"),),
    sessions=script.SESSIONS,
    # Wenna has been going her own way for years, so her first lesson is not far off.
    earlier_failures=20,
    reflection=REFLECTION,
    wrong_path="Next time I will be faster, and nobody will see.",
    aftermath=AFTERMATH,
)
