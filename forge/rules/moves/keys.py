"""The Datasworn ids of the moves of Starforged that others refer to."""

from forge.rules import failure


def move(path: str) -> str:
    return f"move:starforged/{path}"


def table_of(move_key: str, name: str = "") -> str:
    """The id of a table printed inside a move."""
    path = move_key.removeprefix("move:")
    return f"move.oracle_rollable:{path}.{name or path.rpartition('/')[2]}"


BEGIN_A_SESSION = move("session/begin_a_session")
SET_A_FLAG = move("session/set_a_flag")
END_A_SESSION = move("session/end_a_session")
SECURE_AN_ADVANTAGE = move("adventure/secure_an_advantage")
AID_YOUR_ALLY = move("adventure/aid_your_ally")
SWEAR_AN_IRON_VOW = move("quest/swear_an_iron_vow")
FULFILL_YOUR_VOW = move("quest/fulfill_your_vow")
FORSAKE_YOUR_VOW = move("quest/forsake_your_vow")
MAKE_A_CONNECTION = move("connection/make_a_connection")
DEVELOP_YOUR_RELATIONSHIP = move("connection/develop_your_relationship")
TEST_YOUR_RELATIONSHIP = move("connection/test_your_relationship")
FORGE_A_BOND = move("connection/forge_a_bond")
MAKE_A_DISCOVERY = move("exploration/make_a_discovery")
CONFRONT_CHAOS = move("exploration/confront_chaos")
FINISH_AN_EXPEDITION = move("exploration/finish_an_expedition")
ENTER_THE_FRAY = move("combat/enter_the_fray")
GAIN_GROUND = move("combat/gain_ground")
TAKE_DECISIVE_ACTION = move("combat/take_decisive_action")
LOSE_MOMENTUM = move("suffer/lose_momentum")
ENDURE_HARM = move("suffer/endure_harm")
ENDURE_STRESS = move("suffer/endure_stress")
COMPANION_TAKES_A_HIT = move("suffer/companion_takes_a_hit")
SACRIFICE_RESOURCES = move("suffer/sacrifice_resources")
WITHSTAND_DAMAGE = move("suffer/withstand_damage")
SOJOURN = move("recover/sojourn")
HEAL = move("recover/heal")
HEARTEN = move("recover/hearten")
REPAIR = move("recover/repair")
RESUPPLY = move("recover/resupply")
FACE_DEATH = move("threshold/face_death")
FACE_DESOLATION = move("threshold/face_desolation")
OVERCOME_DESTRUCTION = move("threshold/overcome_destruction")
CONTINUE_A_LEGACY = move("legacy/continue_a_legacy")
LEARN_FROM_YOUR_FAILURES = failure.LEARN_FROM_YOUR_FAILURES
ASK_THE_ORACLE = move("fate/ask_the_oracle")
PAY_THE_PRICE = move("fate/pay_the_price")
FINISH_THE_SCENE = move("scene_challenge/finish_the_scene")
