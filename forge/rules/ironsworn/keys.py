"""The Datasworn ids of the moves of Ironsworn, and the keys of its own debilities."""


def move(path: str) -> str:
    return f"move:classic/{path}"


FACE_DANGER = move("adventure/face_danger")
SECURE_AN_ADVANTAGE = move("adventure/secure_an_advantage")
GATHER_INFORMATION = move("adventure/gather_information")
HEAL = move("adventure/heal")
RESUPPLY = move("adventure/resupply")
MAKE_CAMP = move("adventure/make_camp")
UNDERTAKE_A_JOURNEY = move("adventure/undertake_a_journey")
REACH_YOUR_DESTINATION = move("adventure/reach_your_destination")
COMPEL = move("relationship/compel")
SOJOURN = move("relationship/sojourn")
DRAW_THE_CIRCLE = move("relationship/draw_the_circle")
FORGE_A_BOND = move("relationship/forge_a_bond")
TEST_YOUR_BOND = move("relationship/test_your_bond")
AID_YOUR_ALLY = move("relationship/aid_your_ally")
WRITE_YOUR_EPILOGUE = move("relationship/write_your_epilogue")
ENTER_THE_FRAY = move("combat/enter_the_fray")
STRIKE = move("combat/strike")
CLASH = move("combat/clash")
TURN_THE_TIDE = move("combat/turn_the_tide")
END_THE_FIGHT = move("combat/end_the_fight")
BATTLE = move("combat/battle")
ENDURE_HARM = move("suffer/endure_harm")
FACE_DEATH = move("suffer/face_death")
COMPANION_ENDURE_HARM = move("suffer/companion_endure_harm")
ENDURE_STRESS = move("suffer/endure_stress")
FACE_DESOLATION = move("suffer/face_desolation")
OUT_OF_SUPPLY = move("suffer/out_of_supply")
FACE_A_SETBACK = move("suffer/face_a_setback")
SWEAR_AN_IRON_VOW = move("quest/swear_an_iron_vow")
REACH_A_MILESTONE = move("quest/reach_a_milestone")
FULFILL_YOUR_VOW = move("quest/fulfill_your_vow")
FORSAKE_YOUR_VOW = move("quest/forsake_your_vow")
ADVANCE = move("quest/advance")
PAY_THE_PRICE = move("fate/pay_the_price")
ASK_THE_ORACLE = move("fate/ask_the_oracle")

ENCUMBERED = "encumbered"
MAIMED, CORRUPTED = "maimed", "corrupted"
CURSED, TORMENTED = "cursed", "tormented"

# The box on a companion that takes it out of use.
OUT_OF_ACTION = "out_of_action"
