"""What to offer next in Ironsworn, the most pressing first."""

from forge.rules.ironsworn import keys
from forge.rules.suggestions import FIGHTING, RIPE, Moment, Suggestion
from forge.rules.tracks import TrackKind

_WORN = (Moment.HURT, Moment.DISHEARTENED)

SUGGESTIONS = (
    Suggestion((keys.STRIKE, keys.SECURE_AN_ADVANTAGE), when=(Moment.IN_CONTROL,)),
    Suggestion((keys.CLASH, keys.FACE_DANGER, keys.TURN_THE_TIDE), when=(Moment.BAD_SPOT,)),
    Suggestion((keys.END_THE_FIGHT,), when=(Moment.IN_CONTROL,), track=TrackKind.FIGHT, boxes=RIPE),
    Suggestion((), when=FIGHTING, last=True),
    Suggestion((keys.ENTER_THE_FRAY,), track=TrackKind.FIGHT),
    Suggestion((keys.HEAL,), when=(Moment.HURT,)),
    Suggestion((keys.REACH_YOUR_DESTINATION,), track=TrackKind.EXPEDITION, boxes=RIPE),
    Suggestion((keys.UNDERTAKE_A_JOURNEY,), track=TrackKind.EXPEDITION),
    Suggestion((keys.MAKE_CAMP,), when=_WORN),
    Suggestion((keys.RESUPPLY,), when=(Moment.SHORT_OF_SUPPLY,)),
    Suggestion((keys.FULFILL_YOUR_VOW,), track=TrackKind.VOW, boxes=RIPE),
    Suggestion((keys.SOJOURN,), when=(*_WORN, Moment.SHORT_OF_SUPPLY)),
    Suggestion((keys.FACE_DANGER, keys.SECURE_AN_ADVANTAGE, keys.GATHER_INFORMATION)),
    Suggestion((keys.ENTER_THE_FRAY,)),
)
