import pytest

from campaigns.tracks.models import Track
from tests.moves.outcomes.playing import (
    FORMIDABLE,
    MISS,
    STRONG,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


@pytest.mark.parametrize(
    ("move", "outcome", "match", "choice", "after"),
    [
        # Times marked, segments filled, momentum, and adds on the next move.
        ("face_danger", STRONG, False, "take", (1, 0, 2, 0)),
        ("face_danger", STRONG, True, "take", (2, 0, 2, 0)),
        ("face_danger", WEAK, False, "take", (1, 1, 2, 0)),
        ("face_danger", MISS, False, "take", (0, 1, 2, 0)),
        ("face_danger", MISS, True, "take", (0, 2, 2, 0)),
        ("secure_an_advantage", STRONG, False, "take", (0, 0, 4, 1)),
        ("secure_an_advantage", STRONG, True, "take", (1, 0, 4, 1)),
        ("secure_an_advantage", WEAK, False, "momentum", (0, 0, 4, 0)),
        ("secure_an_advantage", WEAK, False, "next_move", (0, 0, 2, 1)),
        ("secure_an_advantage", MISS, False, "take", (0, 1, 2, 0)),
        ("secure_an_advantage", MISS, True, "take", (0, 2, 2, 0)),
    ],
)
def test_a_scene_moves_its_track_and_its_tension_clock(
    table, play, move, outcome, match, choice, after
):
    kira = table.character(momentum=2)
    table.make(kira, "scene_challenge/begin_the_scene", "begin", name="The vault", rank=FORMIDABLE)

    play.take(kira, f"scene_challenge/{move}", "wits", outcome, choice, match=match)

    scene = Track.objects.get()
    assert scene.clock.segments == 4
    assert (scene.ticks / 4, scene.clock.filled, kira.momentum, kira.next_move_adds) == after


@pytest.mark.parametrize(
    ("outcome", "status", "has_a_price"),
    [(STRONG, "finished", False), (WEAK, "finished", True), (MISS, "forsaken", True)],
)
def test_finishing_the_scene_closes_it(table, play, outcome, status, has_a_price):
    kira = table.character()
    scene = table.track(kira, kind="scene", ticks=24)

    play.take(kira, "scene_challenge/finish_the_scene", scene, outcome)

    assert (scene.status, bool(play.last("fate/pay_the_price"))) == (status, has_a_price)
