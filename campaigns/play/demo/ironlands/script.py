"""Its three sessions."""

from campaigns.play.demo.deeds import begin
from campaigns.play.demo.ironlands import deeds, drawings
from campaigns.play.demo.scenes import Illustration, Scene, ScriptedSession
from forge.rules.delving import keys as delve
from forge.rules.ironsworn import keys
from forge.rules.tracks import Rank, TrackKind

WENNA, OSK = 0, 1

VOW = "Bring fire back to Alder Ford"
JOURNEY = "Over the moor to the howe"
SITE = "Kindler’s Howe"
FOE = "The doorward"

_PREPARE = tuple(deeds.choose(delve.FIND_AN_OPPORTUNITY, key) for key in ("own", "prepare"))

# fmt: off
SESSIONS = (
    ScriptedSession(
        "Cold Hearths",
        "Every fire in Alder Ford has gone out, and two of its people go to find where the first "
        "one came from.",
        (
            Scene(
                OSK,
                "On the longest night, every hearth in **Alder Ford** went out together. Flint "
                "gives no spark here now, and a torch carried in dies at the boundary stone.\n\n"
                "Wenna has sworn on the smith’s cold anvil. I take my blanket to Old Merrin, and "
                "ask her for the story that she never finishes.",
                keys.GATHER_INFORMATION, "wits", (5, 3, 6),
                "Our first fire was borrowed, she says, from a woman who lies under a hill beyond "
                "the moor. It was lent for sixty winters. This is the sixty-first.",
            ),
            Scene(
                WENNA,
                "I put the hound in front and the wind on my left cheek, and we walk.",
                keys.UNDERTAKE_A_JOURNEY, "wits", (5, 2, 4),
                "The bogs are frozen hard, so two days’ road takes one. At dusk Osk strikes a "
                "spark, just to see it, and we both stare like calves.",
                track=JOURNEY,
                takes=("steady",),
                first=(begin(TrackKind.EXPEDITION, JOURNEY, Rank.TROUBLESOME),),
            ),
            Scene(
                WENNA,
                "The river is still open in the middle. There is a boat on the bank, and a hut "
                "with somebody asleep in it. Osk lifts his hand to knock. I have cut the rope.",
                keys.FACE_DANGER, "edge", (1, 7, 9),
                "She would have told us that it leaks. She does tell us, at length, while we dry "
                "at her fire, and our oatmeal goes on down to the sea.",
                costs="supply",
            ),
            Scene(
                OSK,
                "I mend the boat, which takes a day. Then I lead for a while, by a counting rhyme "
                "that turns out to be a list of hills.",
                keys.UNDERTAKE_A_JOURNEY, "wits", (4, 3, 9),
                "One verse is wrong, and we eat a supper that we had meant for the way back. "
                "Behind us, the Ford has begun to sleep in the byres with the cattle.",
                track=JOURNEY,
                takes=("take",),
                then=(
                    deeds.advance_the_threat(VOW, 52),
                    deeds.choose(delve.ADVANCE_A_THREAT, "menace"),
                ),
            ),
            Scene(
                WENNA,
                "The rhyme runs out at a ridge. I go up it on my hands and knees.",
                keys.REACH_YOUR_DESTINATION, "", (2, 5),
                "White, as far as I can see, and in the midst of it one green hill where the snow "
                "won’t lie.",
                picture=Illustration(drawings.barrow, "Two travellers before a green barrow"),
                track=JOURNEY,
                takes=("momentum",),
                is_milestone=True,
            ),
        ),
    ),
    ScriptedSession(
        "Under the Green Hill",
        "The howe is warm, and it is not empty. Wenna helps herself.",
        (
            Scene(
                WENNA,
                "The door is three stones and a darkness. I wet a finger, and follow the warm air.",
                delve.DELVE_THE_DEPTHS, "wits", (6, 2, 5),
                "The walls are lined with pots, hundreds of them, each with a little ash inside "
                "and a village’s mark on the lid. Others have borrowed here, and paid it back.",
                track=SITE,
                takes=("take",),
                first=(
                    deeds.discover(
                        SITE, theme="hallowed", domain="barrow", objective="The first fire"
                    ),
                    deeds.name_denizens(SITE, "Bonewalker", "Haunt"),
                    deeds.roll_a_feature(SITE, 30),
                ),
                then=_PREPARE,
            ),
            Scene(
                WENNA,
                "A dead man sits by the inner door with an axe across his knees. His arm ring "
                "would buy the Ford a winter’s grain. Osk is busy reading lids.",
                keys.SECURE_AN_ADVANTAGE, "shadow", (1, 5, 8),
                "It comes as far as the wrist. Then the hand closes, quite gently, on mine.",
                costs="spirit",
            ),
            Scene(
                OSK,
                "I hear the hound scream, and turn round to find a dead man standing up.",
                keys.ENTER_THE_FRAY, "heart", (5, 2, 6),
                "I shout the first thing that comes to me, which is the counting rhyme. He drops "
                "her and turns to listen.",
                track=FOE,
                takes=("take",),
                first=(begin(TrackKind.FIGHT, FOE, Rank.DANGEROUS),),
            ),
            Scene(
                OSK,
                "I have carried this spear for nineteen years, mostly to lean on.",
                keys.STRIKE, "iron", (5, 3, 4),
                "It goes in under the ribs and out into the doorpost, and there he hangs.",
                track=FOE,
                takes=("take",),
            ),
            Scene(
                OSK,
                "He is still reaching, though not for us. I pick up the ring and hold it out.",
                keys.END_THE_FIGHT, "", (2, 4),
                "He works it back up his arm, and comes apart like a bundle of kindling. There is "
                "a name inside the ring. I add it to the ones that I keep.",
                track=FOE,
                takes=("take",),
            ),
            Scene(
                WENNA,
                "Two stairs go down. Osk thinks that the lids might say which, if I would give "
                "him a moment. I take the steeper.",
                keys.FACE_DANGER, "iron", (1, 6, 9),
                "It is the flue. I arrive at the bottom well before him, and much blacker.",
                costs="health",
            ),
        ),
    ),
    ScriptedSession(
        "The Kindler",
        "At the bottom of the howe a woman keeps a fire, and Wenna has to ask for something.",
        (
            Scene(
                OSK,
                "I go down by the stair, reading as I go.",
                delve.DELVE_THE_DEPTHS, "wits", (5, 1, 4),
                "The last niche is empty, and has our mark over it. I find Wenna just beyond, "
                "and say nothing in a way that she notices.",
                track=SITE,
                takes=("take",),
                then=_PREPARE,
            ),
            Scene(
                OSK,
                "There is a red line under the last door. We lean on it together.",
                delve.LOCATE_YOUR_OBJECTIVE, "", (3, 4),
                "A kitchen. A small, dry woman sits with her back to us, and on her hearth is one "
                "coal the size of a loaf.",
                track=SITE,
                takes=("momentum",),
                is_milestone=True,
            ),
            Scene(
                WENNA,
                "She hasn’t turned round. It is four steps, and there are tongs.",
                keys.FACE_DANGER, "shadow", (2, 6, 10),
                "The coal is cold in the tongs, and the tongs are white hot in my hand. “No,” she "
                "says, still not turning, and I find myself outside the door.",
                costs="health",
            ),
            Scene(
                WENNA,
                "I knock. I say who I am and where from, and that we are a year late and have "
                "brought nothing. Then I get the other word out.",
                keys.COMPEL, "heart", (1, 5, 7),
                "“There,” says the Kindler. “That is all it ever cost.” She breaks off a corner "
                "of the coal with her fingers, and looks about for a pot.",
                burns=True,
                is_milestone=True,
            ),
            Scene(
                OSK,
                "While she packs it in moss, I ask whether anyone else has come from our way.",
                keys.GATHER_INFORMATION, "wits", (6, 3, 7),
                "A man and a woman, twenty winters ago, who had left a child by a river and meant "
                "to be back by dark. They borrowed a light and went north.\n\n"
                "Wenna looks north for a long moment. Then she picks up the pot. It is three days "
                "to the Ford, and it has begun to snow.",
            ),
        ),
    ),
)
# fmt: on
