"""The demo's cast and prose."""

from forge.rules import Outcome
from forge.rules.characters import Stat
from forge.rules.moves.keys import move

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

OPENING = (
    "The call comes through on a band that nobody has used in years. **Harrow Station** has the "
    "grey fever, forty cots, and serum for nine. We have a cold locker full of it, and a ship "
    "that is mostly paid for."
)

# Each scene: what happens, the move that it calls for, and the stat rolled.
SCENES = (
    (
        "The short way runs through the wreck field. We dim the lights and go in.",
        move("adventure/face_danger"),
        "edge",
    ),
    (
        "A beacon is still ticking in the debris, on a schedule that somebody keeps.",
        move("adventure/gather_information"),
        "wits",
    ),
    (
        "The toll-keeper wants a third of the cargo. We offer to show him the fever instead.",
        move("adventure/compel"),
        "heart",
    ),
    (
        "There should be a spare coolant line behind the galley. *Should* be.",
        move("adventure/check_your_gear"),
        "supply",
    ),
    (
        "We tuck the ship into the shadow of a dead freighter, and wait for the patrol.",
        move("adventure/secure_an_advantage"),
        "shadow",
    ),
    (
        "The locker's seal has frozen. It will take a pry bar and some faith.",
        move("adventure/face_danger"),
        "iron",
    ),
    (
        "Somebody has stripped this depot, but they were in a hurry.",
        move("recover/resupply"),
        "wits",
    ),
    (
        "Off watch, there is tea, and an old song that neither of us gets right.",
        move("recover/hearten"),
        "heart",
    ),
)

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
        "We lose half a day to it, and Harrow doesn't have many.",
        "Afterwards nobody speaks for a long time.",
    ),
}

REFLECTION = (
    "Alone on the night watch, I play the flight recorder back. Every time, it is the same "
    "mistake: I decide before I have listened."
)
WRONG_PATH = "From now on, I will trust nobody's readings but my own."
