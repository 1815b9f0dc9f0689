"""Its cast, and the prose that goes with any dice."""

from campaigns.play.demo.isles import deeds, drawings, script
from campaigns.play.demo.scenes import Story
from forge.rules import Outcome
from forge.rules.characters import Stat
from forge.rules.isles import SUNDERED_ISLES

SALTMARROW_BELL = Story(
    game=SUNDERED_ISLES,
    name="The Saltmarrow Bell",
    cast=(
        {
            "name": "Marisol Teague",
            "callsign": "Fairweather",
            "pronouns": "she/her",
            **dict(zip(Stat, (2, 3, 1, 2, 1), strict=True)),
            "first_path": "asset:sundered_isles/path/duelist",
            "second_path": "asset:sundered_isles/path/socialite",
            "final_asset": "asset:sundered_isles/module/improved_galley",
            "notes": "A harbour pilot’s daughter, who has never been heard to give bad news.",
            "vow": "Learn where my mother’s ship went down",
            "ship": "Patient Heron",
            "ship_history": "Bought off a mudbank, and not yet dry.",
            "crew": "Nineteen fisherfolk, most of them cousins.",
        },
        {
            "name": "Idris Benn",
            "callsign": "Oakum",
            "pronouns": "he/him",
            **dict(zip(Stat, (1, 2, 2, 1, 3), strict=True)),
            "first_path": "asset:sundered_isles/path/musician",
            "second_path": "asset:sundered_isles/path/harpooner",
            "final_asset": "asset:sundered_isles/companion/parrot",
            "notes": "He built warships for thirty years, and then he sailed in one.",
            "vow": "Build a ship that will never carry a gun",
        },
    ),
    portraits=(drawings.captain, drawings.carpenter, drawings.ship),
    shared_vow="Bring the fog bell home to Saltmarrow",
    setting_out=(
        deeds.enter_in_the_ledger("The village’s collection", 2),
        deeds.enter_in_the_ledger("Forty barrels of salt cod", 1),
        deeds.set_upkeep(1),
    ),
    sessions=script.SESSIONS,
    earlier_failures=20,
    reflection=(
        "Flat on the deck, with splinters in my hair, I count them up. The glass, the water, the "
        "guns. Each time I knew, and each time I smiled, so that nineteen people could be happy "
        "for one more hour.\n\n"
        "My mother waved from the rail on the morning that she sailed, with the swell already "
        "breaking on the bar. I have always thought that it was brave of her. I was nine, and I "
        "would have liked to say goodbye."
    ),
    wrong_path="From now on, I will keep the bad news even from myself.",
    aftermath={
        Outcome.STRONG_HIT: (
            "It goes so sweetly that the cook touches iron.",
            "The Heron behaves like a ship of twice the price.",
        ),
        Outcome.WEAK_HIT: (
            "It answers, though somebody will be at the pumps tonight.",
            "Near enough. The parrot has remarks.",
        ),
        Outcome.MISS: (
            "We lose the tide by it, and the fogs are a tide nearer.",
            "The watch changes without a word.",
        ),
    },
)
