"""A game is a value: this one exists only here, and Forge plays it."""

import pytest
from django.http import Http404

from campaigns.characters.models import Character
from campaigns.moves.models import MoveMade
from forge.rules.assets import AssetKind
from forge.rules.characters import Meter
from forge.rules.game import Experience, Game, Oracles, Roles, TrackRules
from forge.rules.games import GAMES
from forge.rules.moves import effects as do
from forge.rules.moves.offers import MoveRules, choose, option, take
from forge.rules.refusal import Refusal
from forge.rules.tracks import Rank, TrackKind
from tests.library import packs

CLIMB, FALL, PLEDGE, SUMMIT = (
    f"move:crag/rock/{name}" for name in ("climb", "fall", "pledge", "summit")
)

CRAG = Game(
    key="crag",
    name="Crag",
    ruleset="crag",
    packs=("crag",),
    impacts={"frozen": "frostbitten"},
    bars_recovery={Meter.HEALTH: "frozen"},
    experience=Experience(asset_cost=4),
    asset_kinds=(AssetKind("knot", "Knot"),),
    tracks={TrackKind.VOW: TrackRules(category="Peak", ended_by=SUMMIT, verb="Top out")},
    moves={
        CLIMB: MoveRules(strong_hit=take(do.Momentum(3)), miss=take(do.Make(FALL))),
        FALL: MoveRules(
            opening=choose(
                option("freeze", do.Mark("frozen")), option("bruise", do.Lose(Meter.HEALTH, 1))
            )
        ),
        PLEDGE: MoveRules(begins=TrackKind.VOW),
        SUMMIT: MoveRules(strong_hit=take(do.EarnExperience((2, 4, 6, 8, 10)), do.Close())),
    },
    roles=Roles(swear_a_vow=PLEDGE),
    oracles=Oracles(twist=("oracle_rollable:crag/sky/weather",)),
)


def rolled_with(stat):
    options = [{"using": "stat", "stat": stat}]
    return {"roll_type": "action_roll", "trigger": {"conditions": [{"roll_options": options}]}}


RULEBOOK = packs.pack(
    "crag",
    type="ruleset",
    moves=packs.group(
        "rock",
        climb={"name": "Climb the Face", **rolled_with("edge")},
        fall={"name": "Lose Your Grip"},
        pledge={"name": "Name a Peak", **rolled_with("heart")},
        summit={
            "name": "Reach the Top",
            "roll_type": "progress_roll",
            "tracks": {"category": "Peak"},
        },
    ),
    assets=packs.group("knot", bowline=packs.asset()),
    oracles=packs.group("sky", weather=packs.table("Sleet", "Sleet")),
)


@pytest.fixture
def climber(table, starforged, monkeypatch):
    monkeypatch.setitem(GAMES, CRAG.key, CRAG)
    packs.load(RULEBOOK)
    table.house_rules(game_key=CRAG.key, failure_variant=CRAG.failure_variants[0])
    stats = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
    table.post(table.owner, "play:new-character", name="Ines", **stats)
    return table.watch(Character.objects.get())


def test_failure_becomes_growth(table, climber):
    table.do(climber, "moves:set-failure", ticks=21)

    miss = table.roll(climber, "edge", move=CLIMB, die=1, challenge=(9, 9))
    assert (climber.failure_ticks, miss.latest.twist) == (22, ["Sleet"])
    assert [button.label for _menu, button in table.buttons(miss)] == ["Lose Your Grip"]

    table.roll(climber, table.track(climber), challenge=(4, 5))
    assert climber.failure_ticks == 24

    lesson = table.learn(climber, challenge=(1, 2))
    assert (climber.failure_ticks, climber.experience, climber.quests) == (0, 3, 0)

    table.do(climber, "moves:make-it-right", lesson, name="The north face", rank=Rank.EPIC.value)
    assert table.current_roll(climber).name == "Name a Peak"


def test_its_impact_lowers_momentum_and_bars_recovery(table, climber):
    table.take(table.roll(climber, "edge", move=CLIMB, die=1, challenge=(9, 8)))
    table.take(MoveMade.objects.last(), "freeze")

    assert table.limits(climber) == (9, 1)
    with pytest.raises(Refusal, match="while frostbitten"):
        table.do(climber, "characters:step-meter", "health", by=1)


def test_a_track_pays_experience_and_an_asset_has_its_price(table, climber):
    peak = table.track(climber, rank=Rank.FORMIDABLE.value, ticks=40)

    table.take(table.roll(climber, peak, challenge=(1, 2)))
    assert (climber.experience, peak.status) == (6, "finished")

    table.do(climber, "characters:gain-asset", asset="asset:crag/knot/bowline")
    assert climber.experience == 2


def test_nothing_of_another_game_shows(table, climber):
    table.track(climber)
    page = table.page(climber)

    for own in ("Climb the Face", "Frostbitten", "Top out"):
        assert own in page
    for other in ("Face Danger", "Wounded", "Quests", "Fulfill", "starforged/"):
        assert other not in page
    with pytest.raises(Http404):
        table.do(climber, "characters:step-legacy", "quests", by=1)


def test_it_is_printed_and_exported(table, climber):
    table.roll(climber, "edge", move=CLIMB, die=1, challenge=(9, 8))
    client = table.client(climber)

    assert b"Climb the Face" in client.get(table.url("journal:print")).getvalue()
    exported = client.get(table.url("transfer:export")).getvalue()
    assert b'"game_key":"crag"' in exported.replace(b" ", b"")


def test_before_the_rulebook_is_installed_a_move_is_named_from_its_id(table):
    campaign = table.campaign
    assert campaign.move_name(campaign.game.roles.swear_a_vow) == "Swear an Iron Vow"
