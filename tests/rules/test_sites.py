from itertools import groupby

from forge.rules.delving import sites, threats
from forge.rules.tracks import Rank


def test_the_twelve_denizens_share_the_d100():
    rolls = [list(group) for _slot, group in groupby(range(1, 101), key=sites.slot_at)]

    assert [(each[0], each[-1]) for each in rolls] == [(s.low, s.high) for s in sites.DENIZEN_SLOTS]
    assert " ".join(slot.span for slot in sites.DENIZEN_SLOTS) == (
        "1–27 28–41 42–55 56–69 70–75 76–81 82–87 88–93 94–95 96–97 98–99 100"
    )


def test_menace_is_marked_by_the_vows_rank_or_by_the_box():
    assert [threats.mark_menace(0, rank) for rank in Rank] == [12, 8, 4, 2, 1]
    assert {threats.mark_menace(0, rank, 2, whole_boxes=True) for rank in Rank} == {8}
    assert threats.mark_menace(36, Rank.TROUBLESOME) == 40
