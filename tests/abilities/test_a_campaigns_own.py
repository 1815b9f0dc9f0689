import pytest

from forge.library.models import Asset
from forge.rules.refusal import Refusal
from tests.moves.outcomes.playing import MISS, STRONG

LAMP = {"name": "Lamp", "kind": "path", "first": "Burn it bright.", "meter": "oil", "highest": 3}


@pytest.fixture
def lamp(table, holding):
    def write(**effects):
        kira = holding("path/explorer", momentum=2)
        fields = {f"first_{name}": value for name, value in effects.items()}
        table.post(kira.me, "characters:write-asset", **LAMP, **fields)
        table.do(
            kira.me, "characters:gain-asset", asset=Asset.objects.get(name="Lamp").key, free="1"
        )
        kira.held, kira.name = kira.me.assets.last(), "Lamp"
        return kira

    return write


def test_its_effects_come_from_the_form_and_not_from_its_words(lamp):
    kira = lamp(
        move="strike",
        adds=2,
        price=1,
        paid_in="meter",
        momentum=1,
        progress="fight",
        ticks=2,
        legacy="bonds",
        match_momentum=3,
    )
    fight = kira.track("fight")

    roll = kira.roll("strike", "+iron", STRONG, match=True, tick=True)
    kira.take(roll)

    assert (roll.latest.adds, kira.value("meter"), kira.momentum) == (2, 2, 6)
    assert (fight.ticks, kira.bonds) == (24, 2)
    assert "by hand" not in kira.part("panel", open="assets").html


def test_once_a_session_is_ready_again_when_the_session_ends(lamp, table):
    kira = lamp(timing="after", move="*action", counts="automatic", once="session")
    kira.roll("compel", result=MISS)
    kira.press("Lamp")
    assert kira.failure_ticks == 0

    kira.roll("compel", result=MISS)
    assert kira.offered("Lamp") == []
    table.post(kira.me, "journal:end-session")
    kira.roll("compel", result=MISS)
    assert len(kira.offered("Lamp")) == 1


def test_rewriting_its_words_keeps_its_effects(lamp, table):
    kira = lamp(timing="always", move="compel", adds=1)
    form = kira.part("panel", open="own_asset", key=kira.held.asset.key).html
    assert '<option value="compel" selected>' in form

    table.post(kira.me, "characters:rewrite-asset", kira.held.asset, **{**LAMP, "first": "Shine."})

    assert kira.roll("compel").latest.adds == 1


@pytest.mark.parametrize(
    ("effects", "reason"),
    [
        ({"adds": 1}, "Choose the move"),
        ({"timing": "before", "adds": 1}, "Choose the move"),
        ({"timing": "before", "move": "*progress", "adds": 1}, "no adds"),
        ({"timing": "before", "move": "strike", "die": 9}, "action die"),
    ],
)
def test_effects_that_make_no_sense_are_refused(lamp, effects, reason):
    with pytest.raises(Refusal, match=reason):
        lamp(**effects)
