"""Each kind of thing that a card can say, played once through the page."""

import pytest

from forge.rules.refusal import Refusal
from tests.abilities.holder import saying
from tests.moves.outcomes.playing import EPIC, FORMIDABLE, MISS, STRONG, WEAK

pytestmark = [pytest.mark.slow, pytest.mark.one_database]


def odds(page, words):
    """The chance of a hit that a roll's button shows."""
    return saying(page.buttons, words)[0].words.split("%")[0].split()[-1]


@pytest.mark.parametrize(("match", "momentum"), [(False, 4), (True, 5)])
def test_rolling_an_assets_own_value_brings_what_comes_with_it(holding, match, momentum):
    kira = holding("companion/utility_bot", momentum=2)

    roll = kira.roll("face_danger", "Utility Bot", STRONG, match=match)
    kira.take(roll)

    assert (roll.value, kira.momentum) == (4, momentum)


def test_extra_progress_goes_on_the_objective_that_was_picked(holding):
    kira = holding("path/blademaster")
    other, picked = kira.track("fight"), kira.track("fight", name="The gate")

    roll = kira.roll("strike", "+iron", STRONG, match=True, tick=True)
    assert kira.offered("Blademaster") == []
    kira.take(roll, target=picked)

    assert (other.ticks, picked.ticks) == (0, 24)


def test_only_one_of_a_choice_can_join(holding, table):
    kira = holding("path/gunner")
    both = [f"ability{kira.held.pk}-0", f"ability{kira.held.pk}-0-hurt"]

    assert {box.attrs["type"] for box in saying(kira.form("strike").inputs, "Gunner")} == {"radio"}
    with pytest.raises(Refusal, match="just one"):
        table.roll(kira.me, "iron", move="combat/strike", boost=both)


def test_a_price_is_charged_undone_and_barred_when_it_cant_be_paid(holding, table):
    kira = holding("module/missile_array", values={"ammo": 1})
    kira.track("fight")

    kira.roll("strike", "+edge", MISS, tick=True)
    assert kira.value("ammo") == 0
    assert "Not enough ammo." in kira.form("strike").html
    with pytest.raises(Refusal, match="Not enough ammo"):
        table.roll(kira.me, "edge", move="combat/strike", boost=f"ability{kira.held.pk}-0")

    table.undo(kira.me)
    assert kira.value("ammo") == 1


def test_a_reroll_is_one_press_and_the_failure_tick_follows_it(holding, table):
    kira = holding("path/looper", momentum=4, health=3)
    roll = kira.roll("endure_harm", result=MISS)
    assert kira.failure_ticks == 1

    table.dice.will_roll(6, 1, 2)
    kira.press("Looper", "reroll")
    assert (roll.outcome, kira.failure_ticks, kira.momentum) == (STRONG, 0, 2)

    kira.take(roll, "recover")
    assert (kira.health, kira.momentum) == (4, 3)
    book = table.client(kira.me).get(table.url("journal:print")).getvalue().decode()
    assert "Rerolled: Looper" in book


def test_nothing_is_offered_that_could_not_help(holding):
    kira = holding("path/kinetic", 2)

    kira.roll("face_danger", "+wits", die=1, first=9, second=10)
    assert kira.offered("Kinetic") == []
    kira.roll("face_danger", "+wits", die=1, first=4, second=10)
    assert kira.offered("Kinetic") == ["Kinetic: add +2, −3 momentum → Weak hit"]


def test_a_reroll_is_of_the_dice_that_the_card_allows(holding):
    kira = holding("support_vehicle/exosuit", 3)
    kira.roll("withstand_damage", result=MISS)

    with pytest.raises(Refusal, match="doesn’t let you"):
        kira.press("Reroll these dice", first=1, second=1)


def test_the_odds_include_what_is_ticked(holding):
    kira = holding("path/armored")
    ticked = kira.form("face_danger", boost=f"ability{kira.held.pk}-0")

    assert odds(kira.form("face_danger"), "+wits") == "67"
    # A score of 6 misses only when both challenge dice are 6 or more.
    assert odds(ticked, "+wits") == "75"


def test_once_a_fight_lasts_until_the_last_objective_is_closed(holding, table):
    kira = holding("path/weapon_master")
    first, second = kira.track("fight"), kira.track("fight")

    assert kira.roll("gain_ground", tick=True).kind == "automatic"
    table.post(kira.me, "characters:set-track-status", first, status="finished")
    assert "Used this fight" in kira.form("gain_ground").html
    table.post(kira.me, "characters:set-track-status", second, status="finished")
    assert "Used this fight" not in kira.form("gain_ground").html


def test_a_standing_effect_and_a_trigger(holding, table):
    kira = holding("path/veteran", momentum=8)
    assert table.limits(kira.me) == (10, 2)
    kira.track("fight")

    table.burn_momentum(kira.roll("strike", "+iron", die=1, first=6, second=7))

    assert (kira.momentum, kira.next_move_adds) == (3, 1)


def test_a_vow_is_known_again_at_its_milestones_and_its_end(holding, table):
    kira = holding("path/lore_hunter", momentum=2)
    vow = table.watch(
        kira.roll(
            "swear_an_iron_vow", result=MISS, tick=True, name="The codex", rank=FORMIDABLE
        ).move.track
    )

    table.make(kira.me, "quest/reach_a_milestone", target=vow)
    assert kira.momentum == 4

    type(vow).objects.update(ticks=36)
    kira.take(table.roll(kira.me, vow, challenge=(1, 2)))
    assert (kira.quests, kira.discoveries) == (4, 2)


def test_a_reward_can_join_a_roll_that_was_made_from_the_sheet(holding, table):
    kira = holding("path/mercenary")
    roll = table.roll(kira.me, kira.track("vow", rank=EPIC, ticks=36), challenge=(1, 2))

    kira.press("Mercenary", "one rank higher")
    kira.take(roll)

    assert kira.quests == 16


def test_shields_absorb_damage_and_lose_one(holding, table):
    kira = holding("module/shields", values={"shields": 2})

    table.make(kira.me, "suffer/withstand_damage", "major", target=kira.ship)

    assert (kira.value("integrity", kira.ship), kira.value("shields")) == (4, 1)


def test_meters_are_noted_and_put_back(holding, table):
    kira = holding("path/looper", 2)
    tomas = table.ally(health=4)
    kira.press_on_card("Link")
    table.do(tomas, "characters:step-meter", "health", by=-3)
    table.do(kira.me, "characters:step-meter", "spirit", by=-1)

    kira.roll("loop_back", result=STRONG)
    kira.press("Looper", "meters back")

    assert (tomas.health, kira.spirit) == (4, 4)


@pytest.mark.parametrize(
    ("thrown", "kept"), [((9, 2, 4), (2, 4)), ((9, 2, 9), (9, 9)), ((3, 8, 3), (3, 3))]
)
def test_of_three_challenge_dice_a_match_is_kept_or_else_the_lowest(holding, thrown, kept):
    kira = holding("path/sleuth")
    dice = dict(zip(("first", "second", "third"), thrown, strict=True))

    roll = kira.roll("gather_information", tick=True, die=3, **dice)

    assert roll.latest.result.challenge == kept


def test_a_loss_waits_when_an_ability_could_take_its_place(holding, table):
    kira = holding("path/armored", 3)
    kira.take(kira.roll("face_danger", "+iron", WEAK), "endure_harm")
    assert kira.health == 5

    table.dice.will_roll(2)
    kira.press("Armored", "takes the hit")

    assert (kira.health, kira.value("broken"), kira.offered("Minor")) == (5, True, [])


def test_an_ability_is_offered_on_an_allys_roll(holding, table):
    kira = holding("path/loyalist", 2, momentum=8)
    tomas = table.ally(momentum=0)
    roll = table.roll(tomas, "wits", move="adventure/face_danger", die=1, challenge=(6, 7))

    kira.press("Loyalist", "burn")
    table.take(roll)

    assert (roll.outcome, tomas.failure_ticks, tomas.momentum, kira.momentum) == (STRONG, 0, 2, 2)


def test_one_with_no_fiction_to_judge_joins_unless_it_is_unticked(holding, table):
    kira = holding("path/diplomat", 3)
    shown = {"boost-shown": f"ability{kira.held.pk}-2-sojourn"}

    assert table.roll(kira.me, "heart", move="recover/sojourn").latest.adds == 1
    assert table.roll(kira.me, "heart", move="recover/sojourn", **shown).latest.adds == 0


def test_an_add_by_hand_keeps_its_reason(holding, table):
    kira = holding("path/ace")

    roll = kira.roll("compel", result=MISS, adds=1, reason="An old favour")
    table.revise(roll, "add", adds=2, reason="High ground")

    book = table.client(kira.me).get(table.url("journal:print")).getvalue().decode()
    assert roll.latest.adds == 3
    assert "An old favour: add +1." in book
    assert "Added +2: High ground" in book


def test_what_is_for_any_move_is_folded_unless_it_was_used_lately(holding, table):
    kira = holding("path/scoundrel")
    for path in ("haunted", "gearhead", "slayer", "infiltrator", "ace"):
        table.asset(kira.me, f"path/{path}")
    kira.roll("compel", result=MISS, tick=True)

    shown, _, folded = kira.form("face_danger").html.partition("More that could help")

    assert [name for name in ("Ace", "Scoundrel", "Haunted") if f"<b>{name}<" in shown] == [
        "Ace",
        "Scoundrel",
    ]
    assert "Haunted" in folded


@pytest.mark.parametrize("move", ["quest/swear_an_iron_vow", "combat/enter_the_fray"])
def test_a_move_that_begins_a_track_needs_its_name(table, starforged, move):
    with pytest.raises(Refusal, match=r"Name the .* first"):
        table.roll(table.character(), "heart", move=move, name="   ", rank=2)


def test_a_sojourns_reward_outlasts_its_recoveries_but_not_the_next_roll(holding, table):
    kira = holding("path/seer", 3)
    kira.take(kira.roll("sojourn", result=STRONG, match=True), "hearten")
    assert len(kira.offered("Seer")) == 1

    table.roll(kira.me, "wits")
    assert kira.offered("Seer") == []


def test_a_reward_waits_though_the_result_itself_owes_nothing(holding):
    kira = holding("path/gunslinger", 3)

    assert not kira.roll("compel", result=WEAK).move.waiting
    assert kira.roll("compel", result=WEAK, tick=True).move.waiting


def test_a_connection_pays_on_an_automatic_hit(holding, table):
    kira = holding("path/ace", momentum=2)
    friend = kira.track("connection")

    kira.take(table.roll(kira.me, "automatic", move="adventure/compel", boost=f"aid{friend.pk}"))

    assert kira.momentum == 4


def test_a_roll_to_resist_that_opens_a_form_waits_until_it_is_rolled(holding, table):
    kira = holding("path/gearhead")
    harm = table.watch(table.make(kira.me, "suffer/endure_harm", "serious"))

    kira.press("Roll to resist")
    assert (harm.waiting, kira.offered("Roll to resist")) == (True, ["Roll to resist"])

    kira.roll("endure_harm", result=WEAK, query={"step": "roll"})
    assert (harm.waiting, kira.offered("Roll to resist")) == (False, [])
