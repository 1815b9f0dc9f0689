import pytest

from campaigns.characters.models import Character
from forge.rules.refusal import Refusal
from forge.rules.starforged import STARFORGED
from tests.moves.outcomes.playing import DANGEROUS, EPIC, FORMIDABLE, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]

HAS, LACKS = Character.Position.IN_CONTROL, Character.Position.BAD_SPOT


@pytest.fixture
def foe(table, kira):
    return table.track(kira, kind="fight", name="Bear", rank=FORMIDABLE)


def place(table, character, position):
    table.do(character, "characters:set-position", position=position)


def test_enter_the_fray(table, play, kira):
    with pytest.raises(Refusal, match="Name the foe first"):
        table.roll(kira, "heart", move="combat/enter_the_fray")
    play.take(kira, "combat/enter_the_fray", "heart", STRONG, name="Bear", rank=DANGEROUS)
    assert (kira.momentum, kira.position) == (4, HAS)
    play.take(kira, "combat/enter_the_fray", "heart", WEAK, "momentum")
    assert (kira.momentum, kira.position) == (6, LACKS)
    play.take(kira, "combat/enter_the_fray", "heart", WEAK, "control")
    assert (kira.momentum, kira.position) == (6, HAS)
    play.take(kira, "combat/enter_the_fray", "heart", MISS)
    assert (kira.position, kira.moves.last().name) == (LACKS, "Pay the Price")


def test_clash_and_a_missed_strike(play, kira, foe):
    play.take(kira, "combat/clash", "iron", STRONG, "momentum")
    assert (foe.ticks, kira.momentum, kira.position) == (8, 3, HAS)
    play.take(kira, "combat/clash", "iron", WEAK)
    assert (foe.ticks, kira.position, kira.moves.last().name) == (16, LACKS, "Pay the Price")
    for move in ("combat/clash", "combat/strike"):
        play.take(kira, "combat/clash", "iron", STRONG, "harm")
        play.take(kira, move, "iron", MISS)
        assert (kira.position, kira.moves.last().name) == (LACKS, "Pay the Price")
    assert (foe.ticks, kira.momentum) == (40, 3)


def test_any_move_in_a_fight_wins_or_loses_initiative(table, play, kira, foe):
    assert not play.roll(kira, "suffer/endure_harm", "highest", WEAK).move.waiting
    play.take(kira, "adventure/face_danger", "edge", STRONG)
    assert kira.position == ""
    place(table, kira, LACKS)
    play.take(kira, "adventure/face_danger", "edge", STRONG)
    assert kira.position == HAS
    play.take(kira, "suffer/endure_harm", "highest", WEAK)
    assert kira.position == LACKS


def test_aid_gives_the_ally_the_benefit_and_on_a_strong_hit_both_initiative(table, play, kira):
    tomas = table.ally(position=LACKS)
    place(table, kira, LACKS)
    table.make(kira, "relationship/aid_your_ally", "secure")
    play.take(kira, "adventure/secure_an_advantage", "wits", STRONG, "momentum", aided=tomas)
    assert (kira.momentum, tomas.momentum, kira.position, tomas.position) == (2, 4, HAS, HAS)
    play.take(kira, "adventure/secure_an_advantage", "wits", WEAK, aided=tomas)
    assert (kira.momentum, tomas.momentum, kira.position, tomas.position) == (2, 5, LACKS, HAS)


def test_the_tide_turns_once_a_fight(table, play, kira, foe):
    place(table, kira, LACKS)
    table.make(kira, "combat/turn_the_tide")
    assert kira.position == HAS
    roll = play.take(kira, "combat/strike", "iron", STRONG)
    assert (roll.latest.adds, kira.momentum) == (1, 3)
    assert table.roll(kira, "iron").latest.adds == 0
    with pytest.raises(Refusal, match="in this fight already"):
        table.make(kira, "combat/turn_the_tide")

    play.take(kira, "combat/end_the_fight", foe, STRONG)
    assert (foe.status, kira.position, kira.reminders) == ("finished", "", [])
    with pytest.raises(Refusal, match="not in a fight"):
        table.make(kira, "combat/turn_the_tide")


def test_end_the_fight_says_when_it_follows_no_strong_hit(table, play, kira):
    first, second = (table.track(kira, kind="fight", ticks=20) for _ in range(2))
    said, key = "the last roll wasn’t one", "move:classic/combat/end_the_fight"
    play.roll(kira, None, "iron", STRONG)
    assert said not in play.panel(kira, "move", key=key)
    roll = play.take(kira, key, first, WEAK, "take", "harm")
    assert said not in roll.entry.text
    assert (first.status, kira.position) == ("finished", LACKS)
    assert kira.moves.last().name == "Endure Harm"

    assert said in play.panel(kira, "move", key=key)
    roll = play.take(kira, None, second, MISS)
    assert said in roll.entry.text
    assert (second.status, kira.position, kira.failure_ticks) == ("forsaken", "", 2)


def test_a_battle(play, kira, foe):
    for outcome in (WEAK, MISS):
        play.take(kira, "combat/battle", "iron", outcome)
        assert (kira.momentum, kira.moves.last().name) == (2, "Pay the Price")
    play.take(kira, "combat/battle", "iron", STRONG, "take", "foe")
    assert (kira.momentum, foe.status, kira.position) == (4, "finished", "")


def test_boasts_last_for_the_duel(table, play, kira, foe):
    roll = play.take(
        kira, "relationship/draw_the_circle", "heart", STRONG, "take", "bare", "no_iron"
    )
    assert (kira.momentum, kira.position, play.offered(roll)) == (5, HAS, [])
    play.take(kira, "combat/strike", "iron", STRONG)
    table.make(kira, "suffer/endure_harm", "foe")
    assert (foe.ticks, kira.health, kira.momentum) == (8, 0, 3)
    table.post(kira, "characters:set-track-status", foe, status="finished")
    assert (kira.reminders, kira.weapon_harm) == ([], 2)


def test_the_other_ways_into_a_duel(table, play, kira):
    circle = "relationship/draw_the_circle"
    with pytest.raises(Refusal, match="Name the foe first"):
        table.roll(kira, "heart", move=circle)
    roll = play.take(kira, circle, "heart", WEAK, "take", "bloody", name="Brand", rank=DANGEROUS)
    assert (kira.momentum, kira.health, kira.position, play.offered(roll)) == (3, 1, HAS, [])
    assert (roll.move.track.kind, roll.move.track.name) == ("fight", "Brand")
    play.take(kira, circle, "heart", WEAK, "take", "first_strike")
    assert (kira.momentum, kira.position) == (4, LACKS)
    place(table, kira, "")
    play.take(kira, circle, "heart", MISS)
    assert (kira.position, kira.moves.last().name) == (LACKS, "Pay the Price")


def test_an_epic_foe_inflicts_five_and_all_that_is_left_is_a_setback(table, play, ironsworn):
    kira = table.character(health=0, momentum=-6)
    table.track(kira, kind="fight", rank=EPIC)
    vow = table.track(kira, rank=FORMIDABLE, ticks=24)
    table.make(kira, "suffer/endure_harm", "foe")
    setback = kira.moves.last()
    table.take(setback, "progress")
    assert (setback.name, vow.ticks) == ("Face a Setback", 4)


@pytest.mark.one_database
@pytest.mark.parametrize("query", ["open=move&key=", "here="])
def test_an_open_end_the_fight_keeps_up_with_the_last_roll(table, play, kira, query):
    table.track(kira, kind="fight")
    url = f"http://testserver{kira.get_absolute_url()}?{query}move:classic/combat/end_the_fight"

    def news_of(result):
        held = str(table.campaign.revision)
        headers = {"HX-Request": "true", "HX-Current-URL": url, "Forge-Revision": held}
        play.roll(kira, None, "iron", result)
        changes = f"/campaigns/{table.campaign.pk}/changes/"
        return table.client(kira).get(changes, headers=headers).text

    news = news_of(STRONG)
    assert ("The whole move" in news, "follows a strong hit" in news) == (True, False)
    assert "follows a strong hit" in news_of(WEAK)


@pytest.mark.one_database
def test_what_a_move_earns_is_not_set_by_hand(table, kira):
    with pytest.raises(Refusal, match="by hand"):
        table.do(kira, "characters:set-reminder", reminder="opportunity", on=1)
    table.play(STARFORGED)
    with pytest.raises(Refusal, match="by hand"):
        table.do(kira, "characters:set-reminder", reminder="unarmed", on=1)
