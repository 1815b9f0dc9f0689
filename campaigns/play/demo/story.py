"""Starforged's story: its cast, and the prose that goes with any dice."""

from campaigns.play.demo import drawings, script
from campaigns.play.demo.scenes import Story
from forge.rules import Outcome
from forge.rules.characters import Stat
from forge.rules.starforged import STARFORGED

CAMPAIGN = "The Lantern Run"
SHARED_VOW = "Carry the serum to Harrow Station"

CAST: tuple[dict[str, object], ...] = (
    {
        "name": "Kira Okonkwo",
        "callsign": "Ember",
        "pronouns": "she/her",
        **dict(zip(Stat, (3, 2, 1, 1, 2), strict=True)),
        "first_path": "asset:starforged/path/ace",
        "second_path": "asset:starforged/path/navigator",
        "final_asset": "asset:starforged/module/shields",
        "vow": "Find the convoy that vanished with my brother",
        "ship": "Second Lantern",
    },
    {
        "name": "Tomas Vael",
        "callsign": "Patch",
        "pronouns": "he/him",
        **dict(zip(Stat, (1, 2, 2, 1, 3), strict=True)),
        "first_path": "asset:starforged/path/healer",
        "second_path": "asset:starforged/path/scavenger",
        "final_asset": "asset:starforged/companion/utility_bot",
        "vow": "Clear the name of the Meridian clinic",
    },
)

# Kira has been looking for her brother for years, so her first lesson is not far off.
EARLIER_FAILURES = 20

AFTERMATH = {
    Outcome.STRONG_HIT: (
        "For once it goes exactly as we said it would. Neither of us mentions it.",
        "It works so well that we check it twice.",
    ),
    Outcome.WEAK_HIT: (
        "We get through, though the ship will remember it.",
        "It works. It also makes a noise that we agree not to hear.",
    ),
    Outcome.MISS: (
        "It goes wrong slowly enough for us to watch.",
        "We lose half a day to it, and Harrow doesn’t have many.",
        "Afterwards nobody speaks for a long time.",
    ),
}

REFLECTION = (
    "Alone on the night watch, I play the flight recorder back. The wreck field, the toll gate, "
    "the beacon: every time, there is a place on the tape where somebody starts to tell me "
    "something, and the next sound is the drive.\n\n"
    "I go back further, to the morning that the convoy left. My brother says, *Kira, wait,* and "
    "there is the drive again. Six years, and it has been the same mistake. I decide before I "
    "have listened."
)
WRONG_PATH = "From now on, I will trust nobody’s readings but my own."

LANTERN_RUN = Story(
    game=STARFORGED,
    name=CAMPAIGN,
    cast=CAST,
    portraits=(drawings.pilot, drawings.medic, drawings.ship),
    shared_vow=SHARED_VOW,
    sessions=script.SESSIONS,
    earlier_failures=EARLIER_FAILURES,
    reflection=REFLECTION,
    wrong_path=WRONG_PATH,
    aftermath=AFTERMATH,
)
