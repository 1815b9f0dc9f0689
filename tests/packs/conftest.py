import pytest

from tests.library.packs import asset, group, load, pack
from tests.library.packs import table as oracle

ACTION = "oracle_rollable:starforged/core/action"
FACE_DANGER = "move:starforged/adventure/face_danger"


def rolls(using, roll_type="action_roll", **more):
    option = {"using": "stat", "stat": using} if roll_type == "action_roll" else {"using": using}
    return {"roll_type": roll_type, "trigger": {"conditions": [{"roll_options": [option]}]}, **more}


@pytest.fixture
def drift(starforged):
    """An expansion with some of everything, much of it in place of the rulebook's."""
    dive = rolls("iron", oracles={"depths": oracle("A pearl")})
    diver = {"abilities": [{"text": "Dive.", "enabled": True, "moves": {"dive": dive}}]}
    tide = "oracle_rollable:drift/sea/tide"
    news = oracle({"text": "The tide", "oracle_rolls": [{"oracle": tide, "auto": True}]})
    port = {"contents": {"news": news}, "collections": group("docks", cargo=oracle("Salt"))}
    sea = group("sea", tide=oracle("Ebb"), deed=oracle("Sail", replaces=[ACTION]))
    soaked = {"label": "soaked", "prevents_recovery": ["health"]}
    return load(
        pack(
            assets=group("path", diver=diver, pilot=asset()),
            oracles={"port": port, **sea},
            moves=group(
                "voyage",
                brave=rolls("heart", replaces=[FACE_DANGER], oracles={"waves": oracle("High")}),
                boast=rolls("renown", "special_track"),
                take_stock=rolls("failure_track", "special_track"),
                mark_your_failure={},
            ),
            truths={"oceans": {"options": [{"description": "They are deep."}]}},
            npcs=group("beasts", eel={"rank": 2}),
            rules={
                "impacts": group("weather", soaked=soaked, wounded={"label": "wounded"}),
                "special_tracks": {"renown": {}, "failure_track": {}, "bonds_legacy": {}},
            },
        )
    )
