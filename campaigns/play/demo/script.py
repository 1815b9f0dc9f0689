"""The three sessions of Starforged's story."""

from campaigns.play.demo import drawings
from campaigns.play.demo.scenes import Illustration, Scene, ScriptedSession
from forge.rules.moves import keys

KIRA, TOMAS = 0, 1

DANGER = keys.move("adventure/face_danger")
ADVANTAGE = keys.move("adventure/secure_an_advantage")
INFORMATION = keys.move("adventure/gather_information")
COMPEL = keys.move("adventure/compel")
HEARTEN = keys.move("recover/hearten")

# fmt: off
SESSIONS = (
    ScriptedSession(
        "Forty Cots",
        "A plague station calls for help, and the *Second Lantern* takes the short way there.",
        (
            Scene(
                TOMAS,
                "The call comes through on a band that nobody has used in years. **Harrow "
                "Station** has the grey fever, forty cots, and serum for nine. We have a cold "
                "locker full of it, and a ship that is mostly paid for.\n\n"
                "Kira has her hand on the black iron of the bulkhead before the message has "
                "finished. I play it twice more, and listen to the coughing behind the words.",
                INFORMATION, "wits", (5, 3, 6),
                "Second stage, by the sound of it. That gives them eight days. The charted "
                "passage takes eleven.",
            ),
            Scene(
                KIRA,
                "So it is the Shoals: two hundred dead ships, still turning where the war left "
                "them. Tomas starts to say something about the drift tables. I dim the cabin "
                "lights and take us in.",
                DANGER, "edge", (1, 7, 9),
                "The drift tables were out of date, which is what he had been trying to tell me. "
                "A spar as long as a street opens the aft hold, and our spare water goes "
                "glittering off into the dark.",
                costs="supply",
                picture=Illustration(drawings.wrecks, "A small ship among broken hulls"),
            ),
            Scene(
                TOMAS,
                "The blow has cracked the locker’s coolant line. I lie on my back under nine "
                "hundred doses with a torch in my teeth, and build a new one out of the galley.",
                DANGER, "wits", (3, 4, 8),
                "It holds. It also makes a noise that we agree not to hear, and there will be no "
                "more tea.",
            ),
            Scene(
                KIRA,
                "Something is moving among the wrecks that isn’t drifting. I tuck us into the "
                "ribs of a dead freighter, and switch off everything but the locker.",
                ADVANTAGE, "shadow", (6, 2, 5),
                "A cutter slides by, near enough to read its patches. It is going somewhere, and "
                "it knows a way through. When it has a good lead, we follow its wake.",
            ),
            Scene(
                TOMAS,
                "We eat cold rations on the flight deck, with the last of the Shoals going by. I "
                "start the old song about the ferryman, to see whether she will come in.",
                HEARTEN, "heart", (5, 1, 4),
                "She does, with the wrong words. Six days left, and open sky ahead.",
                is_milestone=True,
            ),
        ),
    ),
    ScriptedSession(
        "The Toll",
        "Past the Shoals with a holed ship and six days in hand, the crew meets the keeper of "
        "the only gate, and Kira hears a voice that she knows.",
        (
            Scene(
                KIRA,
                "The cutter’s way ends at a gate, and the gate has a keeper: an old woman called "
                "Sefa Orrin, who wants a third of whatever passes. She begins to explain why. I "
                "tell her what I think of people who tax medicine.",
                COMPEL, "heart", (2, 8, 8, 72, 52),
                "She lets me finish, and then she reads us the law. Cargo that refuses the toll "
                "is forfeit, and her people may come and take it. The clamps close on the hull "
                "like a hand.",
            ),
            Scene(
                TOMAS,
                "They come aboard at the change of watch, five of them, with a cutting torch. I "
                "stand in front of the locker, and notice that the youngest is sweating in a "
                "cold room.",
                INFORMATION, "wits", (1, 5, 7),
                "I look again, at his nails this time. Grey. The fever is here too, and that is "
                "what the third was for. Orrin had been trying to say so.",
                rerolls_to=5,
            ),
            Scene(
                TOMAS,
                "I ask to see the keeper alone. I tell her that she doesn’t need three hundred "
                "doses. She needs twelve, and a doctor for one night.",
                COMPEL, "heart", (4, 3, 9),
                "She takes twenty, and the night. By morning the boy is asking for breakfast, and "
                "the clamps let go.",
                is_milestone=True,
            ),
            Scene(
                KIRA,
                "An hour past the gate, the old band wakes up again. It is a convoy beacon, and "
                "the voice on the loop is my brother’s. Tomas says that it sounds too clean. I "
                "have already turned the ship.",
                INFORMATION, "wits", (2, 6, 10),
                "It is a wrecker’s lure, cut from some salvaged log. There is nothing at the end "
                "of it but a speaker, a battery, and a field of mines.",
                costs="spirit",
            ),
            Scene(
                KIRA,
                "The mines wake one after another, like lamps along a road. I try to back out "
                "the way we came.",
                DANGER, "edge", (2, 5, 8),
                "The blast throws Tomas the length of the corridor, and me into the console. It "
                "takes us a day and a half to restart the drive. He sets my wrist and never says "
                "a word about it, which is worse.",
                costs="health",
            ),
        ),
    ),
    ScriptedSession(
        "Harrow",
        "Two days are left, and a storm lies across the last of the way. Kira tries something new.",
        (
            Scene(
                KIRA,
                "The storm over Harrow is the colour of a bruise, and as wide as a world. My hand "
                "is on the throttle. I take it off again, and say, “What do you see?”",
                ADVANTAGE, "heart", (5, 2, 6),
                "Tomas is so surprised that he drops his stylus. Then he shows me: the lightning "
                "has a pulse, and between beats there are ninety seconds of quiet.",
            ),
            Scene(
                TOMAS,
                "Somebody has to hold the locker shut by hand, now that its latch is part of the "
                "coolant line. I wedge myself against the door and count beats aloud.",
                DANGER, "iron", (1, 4, 6),
                "On the third beat the deck drops away, and one tray gets past me. Sixty doses. I "
                "will be hearing that glass for a long time.",
                costs="spirit",
            ),
            Scene(
                KIRA,
                "The last gap is closing early. Everything in me says *now*. Over the intercom, "
                "hoarse, Tomas says, “Wait.”",
                DANGER, "edge", (1, 5, 7),
                "I wait. The bolt goes through the place where we would have been, and I spend "
                "all that the ship has left on the quiet behind it.",
                burns=True,
                is_milestone=True,
            ),
            Scene(
                TOMAS,
                "Harrow’s warden won’t open the dock. She has read the name on my licence, and "
                "she has heard what they say about the Meridian clinic. I tell her that she may "
                "lock me up afterwards.",
                COMPEL, "heart", (4, 5, 7),
                "She says that she will hold me to that. The doors grind open on forty cots, and "
                "thirty-eight people in them.",
            ),
            Scene(
                KIRA,
                "I carry trays one-handed until there are none left, and then I sit down by an "
                "old rigger who wants to talk. She wanders, and repeats herself. I let her.",
                INFORMATION, "wits", (6, 3, 7),
                "Near morning she comes to the year that a convoy put in here, off every chart, "
                "and a young pilot who hummed the ferryman’s song with the wrong words.\n\n"
                "Down the ward, Tomas is taking the first temperatures. We will know soon whether "
                "we came in time.",
                is_milestone=True,
            ),
        ),
    ),
)
# fmt: on

SCENES = [scene for scripted in SESSIONS for scene in scripted.scenes]
