"""Its three sessions."""

from campaigns.moves.outcomes.buttons import FOR_THE_HOLD
from campaigns.play.demo.deeds import begin
from campaigns.play.demo.isles import deeds, drawings
from campaigns.play.demo.scenes import Illustration, Scene, ScriptedSession
from campaigns.play.demo.script import ADVANTAGE, COMPEL, DANGER, HEARTEN, INFORMATION
from forge.rules.moves import keys
from forge.rules.tracks import Rank, TrackKind

MARISOL, IDRIS = 0, 1

EXPEDITION = keys.move("exploration/undertake_an_expedition")
CHASE = "Run down the Assessor"
FIGHT = "Make the Assessor strike her colours"
PRIZE = "The collector’s own silver"
TOLD = deeds.told_in_the_story()

# fmt: off
SESSIONS = (
    ScriptedSession(
        "Arrears",
        "The tax ship has taken a village’s fog bell, and the *Patient Heron* goes after it.",
        (
            Scene(
                IDRIS,
                "**Saltmarrow** was behind with its taxes, so the collector took the only bronze "
                "in the place. Without that bell, no boat will find the channel once the autumn "
                "fogs come down.\n\n"
                "The captain has sworn on the empty bracket. I go along the quay and ask the "
                "children, who see everything.",
                INFORMATION, "wits", (5, 3, 6),
                "The brig *Assessor*, two days gone, steering south and low by the stern. We "
                "warp out that night, under one full moon and a paring of the other.",
                then=(deeds.moons(10, 2),),
            ),
            Scene(
                MARISOL,
                "I set everything that the Heron owns, and a tablecloth.",
                EXPEDITION, "edge", (5, 2, 4),
                "A hundred and sixty miles from noon to noon. The cousins sing at the braces, and "
                "I would give a good deal to keep them singing.",
                track=CHASE,
                first=(begin(TrackKind.EXPEDITION, CHASE, Rank.DANGEROUS),),
            ),
            Scene(
                MARISOL,
                "On the third evening the glass drops like a stone down a well. I hang my hat "
                "over it, and tell the watch that we shall have a fine night.",
                EXPEDITION, "wits", (1, 7, 9),
                "No wind comes, only a mist with ships in it: old ones, with the daylight showing "
                "through. The helmsman shies from one and lays us on our beam ends. Nothing was "
                "lashed, because nobody was warned, and six casks of water are stove.",
                picture=Illustration(drawings.mist, "A brig among pale ships in a mist"),
                track=CHASE,
                first=(deeds.ask("weather/foul", 68, 10),),
                then=(TOLD, deeds.suffer(keys.SACRIFICE_RESOURCES, 1, target=FOR_THE_HOLD)),
            ),
            Scene(
                IDRIS,
                "The dead are all on one heading, and I know that rig: I built some of them. "
                "They are still looking for a harbour. I take the lead line into the chains.",
                EXPEDITION, "wits", (4, 3, 9),
                "We feel our way out by morning. But far ahead a bell is ringing with the roll "
                "of a ship, and behind us the whole mist turns to follow it.",
                track=CHASE,
                takes=("peril",),
            ),
            Scene(
                MARISOL,
                "The cook asks how much water is left. I say, “Plenty,” and propose a game in "
                "which the winner is whoever drinks least.",
                COMPEL, "heart", (1, 6, 8),
                "She has counted the casks already. She only wanted to hear what I would say, "
                "and there is no singing after that.",
                costs="spirit",
                then=(TOLD,),
            ),
        ),
    ),
    ScriptedSession(
        "Painted Ports",
        "Short of water and of trust, the crew comes up with the *Assessor*, and Marisol tells "
        "one kind lie too many.",
        (
            Scene(
                IDRIS,
                "A ship that is low by the stern won’t risk the banks. I prick out the deep "
                "channel on the chart, and then the way that a herring boat would go.",
                EXPEDITION, "wits", (6, 2, 5),
                "We cross with a hand’s breadth under the keel, and save a day and a night.",
                track=CHASE,
            ),
            Scene(
                MARISOL,
                "At first light I take the spyglass to the masthead myself.",
                keys.FINISH_AN_EXPEDITION, "", (2, 4),
                "There she lies, watering in the lee of an island, with our bell lashed to her "
                "taffrail. I count eight guns a side. I count them again.",
                track=CHASE,
                is_milestone=True,
            ),
            Scene(
                IDRIS,
                "We have four guns, and one of them is for saluting. I spend the forenoon "
                "bolting the spare planks along the rail, and packing hammocks behind them.",
                ADVANTAGE, "wits", (4, 2, 5),
                "It is ugly work, and the best that I have done in years.",
            ),
            Scene(
                MARISOL,
                "They ask what I saw. They look so young. I say that her gunports are only "
                "painted on, and we stand in with our flag up, to ask for the bell politely.",
                keys.ENTER_THE_FRAY, "heart", (1, 8, 9),
                "All eight of the painted ports open.",
                track=FIGHT,
                takes=("take",),
                first=(begin(TrackKind.FIGHT, FIGHT, Rank.TROUBLESOME),),
            ),
            Scene(
                MARISOL,
                "I throw the wheel over and shout for the braces. But nobody is standing by "
                "them, since I had told them that there was no need.",
                keys.move("combat/react_under_fire"), "edge", (2, 7, 10),
                "The broadside takes us from stem to stern. Idris’s planks are the only reason "
                "that I still have nineteen people to be ashamed in front of.",
                track=FIGHT,
                then=(TOLD, deeds.suffer(keys.WITHSTAND_DAMAGE, 3, then="press_on")),
            ),
        ),
    ),
    ScriptedSession(
        "The Worst of It",
        "Holed and outgunned, Marisol tries the truth. The mist is not far behind.",
        (
            Scene(
                MARISOL,
                "I get up. “She has twice our guns,” I say, “and we are sinking a little, and I "
                "am frightened. If we can get under her stern, she can’t fire. It may not work.”",
                keys.move("combat/clash"), "iron", (6, 3, 5),
                "“Well, why didn’t you say?” says the cook. They run to the braces, and the "
                "saluting gun takes off the Assessor’s rudder.",
                track=FIGHT,
            ),
            Scene(
                IDRIS,
                "The mist has come round the point, against the wind. I hail the collector, and "
                "explain to him as one tradesman to another what it is following.",
                keys.GAIN_GROUND, "wits", (5, 2, 6),
                "He looks at the bell, and at the topmasts standing out of the white. His gunners "
                "have already looked.",
                track=FIGHT,
                takes=("progress", "momentum"),
            ),
            Scene(
                MARISOL,
                "I offer to take it off his hands. For a fee.",
                keys.TAKE_DECISIVE_ACTION, "", (3, 7),
                "Down come his colours. He helps to sway the bell across, and we stuff its mouth "
                "with the tablecloth.",
                track=FIGHT,
                is_milestone=True,
                then=(deeds.enter_in_the_ledger(PRIZE, 4),),
            ),
            Scene(
                IDRIS,
                "There are five feet of water in the well. I go down into it with a mallet and "
                "a bag of plugs, and find the holes with my shins.",
                DANGER, "iron", (3, 4, 8),
                "She swims as far as the next cove. I can’t feel my hands until supper.",
            ),
            Scene(
                IDRIS,
                "We anchor, heel her over, and see what the guns have left me to work with.",
                keys.REPAIR, "wits", (3, 4, 9),
                "It takes the last of the spare timber and the captain’s table, but she is "
                "tight. The hands are paid in the collector’s spoons.",
                takes=("anchor", "hold", "integrity", "integrity", "integrity"),
                then=(deeds.pay_upkeep_from(PRIZE),),
            ),
            Scene(
                MARISOL,
                "We eat on deck, for want of a table. I tell them all of it: nine days home, "
                "water for seven, and a fleet of the dead that will come wherever we ring this.",
                HEARTEN, "heart", (4, 2, 5),
                "They think it over. The cook says that the dead have been looking for a harbour "
                "for a long time, and that Saltmarrow has a good one.\n\n"
                "Out beyond the cove the mist is waiting. One of the ships in it has a patched "
                "foresail, and I held the needle.",
            ),
        ),
    ),
)
# fmt: on
