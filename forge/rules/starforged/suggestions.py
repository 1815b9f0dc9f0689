"""What to offer next in Starforged, the most pressing first."""

from forge.rules.moves import keys
from forge.rules.suggestions import FIGHTING, RIPE, Moment, Suggestion
from forge.rules.tracks import TrackKind


def _moves(category: str, names: str) -> tuple[str, ...]:
    return tuple(keys.move(f"{category}/{name}") for name in names.split())


SUGGESTIONS = (
    Suggestion(_moves("combat", "strike gain_ground"), when=(Moment.IN_CONTROL,)),
    Suggestion(_moves("combat", "clash react_under_fire"), when=(Moment.BAD_SPOT,)),
    Suggestion((keys.TAKE_DECISIVE_ACTION,), track=TrackKind.FIGHT, boxes=RIPE),
    Suggestion(_moves("combat", "face_defeat"), when=(Moment.BAD_SPOT,), track=TrackKind.FIGHT),
    Suggestion((), when=FIGHTING, last=True),
    Suggestion((keys.ENTER_THE_FRAY,), track=TrackKind.FIGHT),
    Suggestion((keys.FINISH_THE_SCENE,), track=TrackKind.SCENE, boxes=RIPE),
    Suggestion(
        _moves("scene_challenge", "face_danger secure_an_advantage finish_the_scene"),
        track=TrackKind.SCENE,
        last=True,
    ),
    Suggestion((keys.HEAL,), when=(Moment.HURT,)),
    Suggestion((keys.FINISH_AN_EXPEDITION,), track=TrackKind.EXPEDITION, boxes=RIPE),
    Suggestion(
        _moves("exploration", "undertake_an_expedition explore_a_waypoint"),
        track=TrackKind.EXPEDITION,
    ),
    Suggestion((keys.HEARTEN,), when=(Moment.DISHEARTENED,)),
    Suggestion((keys.RESUPPLY,), when=(Moment.SHORT_OF_SUPPLY,)),
    Suggestion((keys.REPAIR,), when=(Moment.VEHICLE_DAMAGED,)),
    Suggestion((keys.FULFILL_YOUR_VOW,), track=TrackKind.VOW, boxes=RIPE),
    Suggestion((keys.FORGE_A_BOND,), track=TrackKind.CONNECTION, boxes=RIPE),
    Suggestion((keys.SOJOURN,), when=(Moment.HURT, Moment.DISHEARTENED, Moment.SHORT_OF_SUPPLY)),
    Suggestion(_moves("adventure", "face_danger secure_an_advantage gather_information")),
    Suggestion((keys.ENTER_THE_FRAY,)),
)
