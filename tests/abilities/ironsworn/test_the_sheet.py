"""Cards that change stats, limits, prices, bonds and experience."""

import pytest

from campaigns.characters.models import HeldAsset
from forge.rules.refusal import Refusal
from tests.abilities.holder import saying
from tests.abilities.ironsworn.playing import boxes, play
from tests.moves.outcomes.playing import (
    DANGEROUS,
    EPIC,
    FORMIDABLE,
    MISS,
    STRONG,
    TROUBLESOME,
    WEAK,
)

pytestmark = [pytest.mark.slow, pytest.mark.one_database, pytest.mark.usefixtures("ironsworn")]


def test_a_companions_first_ability_is_chosen_for_nothing(table):
    kira = table.character(experience_granted=5)
    table.do(kira, "characters:gain-asset", asset="asset:classic/companion/hound")
    hound = table.watch(HeldAsset.objects.get())
    assert table.page(kira, open="assets").count("Begin with this one") == 3
    table.do(kira, "characters:buy-ability", hound, 2)
    assert (hound.marked, kira.experience) == ([2], 2)
    assert "Begin with this one" not in table.page(kira, open="assets")
    table.do(kira, "characters:buy-ability", hound, 0)
    assert kira.experience == 0


def test_a_stale_page_never_charges_for_a_first_ability(holding, table):
    kira = holding("path/outcast", experience_granted=5)
    hound = table.asset(kira.me, "companion/hound", marked=[])
    card, advance = (kira.part("panel", open=name) for name in ("assets", "advance"))
    table.do(kira.me, "characters:buy-ability", hound, 0)
    for page, words in ((card, "Begin with this one"), (advance, "Mark for 0")):
        with pytest.raises(Refusal, match="now costs 2 experience"):
            kira.press(words, page=page)
    assert (hound.marked, kira.experience) == ([0], 5)


@pytest.mark.parametrize(
    ("card", "ability", "prices"),
    [
        ("path/animal_kin", 2, {"companion/hawk": 2, "companion/kindred": 3}),
        ("path/ritualist", 3, {"combat_talent/archer": 3, "ritual/ward": 2, "ritual/keen": 3}),
        (
            "path/weaponmaster",
            2,
            {"ritual/ward": 3, "combat_talent/archer": 2, "combat_talent/slinger": 3},
        ),
    ],
)
def test_a_discount(holding, table, card, ability, prices):
    kira = holding(card, ability, experience_granted=9, values={"new": True})
    for path, price in prices.items():
        key, before = f"asset:classic/{path}", kira.experience
        assert f"Take for {price} experience" in table.page(kira.me, open="advance", key=key)
        table.do(kira.me, "characters:gain-asset", asset=key)
        assert before - kira.experience == price


def test_only_the_tattooed_ritual_is_upgraded_for_less(holding, table):
    kira = holding("path/ritualist", 3, experience_granted=9)
    old = table.asset(kira.me, "ritual/keen")
    table.do(kira.me, "characters:switch-control", kira.held, control="new", on="1")
    table.do(kira.me, "characters:buy-ability", old, 1)
    stale = kira.part("panel", open="advance", key="asset:classic/ritual/sway")
    table.do(kira.me, "characters:gain-asset", asset="asset:classic/ritual/ward")
    table.do(kira.me, "characters:buy-ability", HeldAsset.objects.last(), 1)
    with pytest.raises(Refusal, match="now costs 3 experience"):
        kira.press("Take for 2", page=stale)
    assert kira.experience == 9 - 2 - 2 - 1


def test_a_warband_gives_momentum_once_it_is_bonded(holding):
    kira = holding("path/commander", 1, 3, momentum=2)
    play(kira, "face_danger", STRONG, "Commander")
    assert kira.momentum == 3
    kira.take(kira.roll("forge_a_bond", result=WEAK, tick=True), "done", name="The Ravens")
    play(kira, "face_danger", STRONG, "Commander")
    assert kira.momentum == 5


@pytest.mark.parametrize(("momentum", "die"), [(9, 1), (-6, 6)])
def test_forbidden_desolation_ignores_momentum_once(holding, table, momentum, die):
    kira = holding("path/lorekeeper", 3, momentum=momentum, heart=2)
    kira.press_on_card("forbidden", die=3)
    kira.press("Face Desolation")
    made = kira.roll("face_desolation", die=die, first=7, second=8)
    assert (made.latest.result.score, made.may_burn) == (die + 2, False)
    assert kira.roll("face_desolation", result=WEAK).may_burn


def test_scars_move_stats_once_and_lower_health_for_good(holding, table):
    kira = holding("path/battle_scarred", edge=2, wits=3, impacts=["maimed"])
    kira.press_on_card("1 edge, +1 wits, mark")
    assert (kira.edge, kira.wits) == (1, 4)
    assert saying(kira.part("panel", open="assets").buttons, "1 iron") == []
    table.do(kira.me, "characters:set-ability", kira.held, 1, on="1")
    assert (kira.health, table.limits(kira)) == (4, (10, 2))
    play(kira, "heal", STRONG, "lower", option="you")
    assert kira.health == 4


def test_a_second_miss_costs_maximum_spirit_until_a_vow_is_kept(holding):
    kira = holding("path/honorbound", 3)
    first, second = (
        kira.track("vow", name="First", ticks=20),
        kira.track("vow", name="Second", ticks=20),
    )
    made = kira.roll("fulfill_your_vow", first, MISS)
    kira.table.dice.will_roll(10)
    kira.press("Honorbound", "reroll")
    kira.take(made, "recommit")
    assert (kira.spirit, kira.value("lost")) == (4, 1)
    play(kira, "fulfill_your_vow", STRONG, second)
    assert kira.value("lost") == 0


def test_fated_pays_at_milestones_and_for_every_second_box(holding, table):
    kira = holding("path/fated", 1, 2, 3, momentum=2)
    kira.track("vow", rank=EPIC, ticks=7)
    kira.roll("face_death", tick=True)
    assert table.limits(kira) == (9, 1)
    table.make(kira.me, "quest/reach_a_milestone")
    kira.press("+2 momentum")
    assert (kira.momentum, kira.experience, table.limits(kira)) == (4, 1, (10, 2))
    for _ in range(4):
        table.make(kira.me, "quest/reach_a_milestone")
    assert kira.experience == 1


@pytest.mark.parametrize(
    ("rank", "result", "experience"),
    [(TROUBLESOME, STRONG, 2), (TROUBLESOME, WEAK, 0), (DANGEROUS, WEAK, 2)],
)
def test_a_slayers_vow_pays_more_only_if_it_pays(holding, rank, result, experience):
    kira = holding("path/slayer", 2)
    vow = kira.roll(
        "swear_an_iron_vow", result=STRONG, tick=True, name="Wyrm", rank=rank
    ).move.track
    type(vow).objects.update(ticks=20)
    play(kira, "fulfill_your_vow", result, vow)
    assert kira.experience == experience


def test_wealth_is_earned_by_rank_and_spent(holding):
    kira = holding("path/fortune_hunter")
    vow = kira.track("vow", rank=FORMIDABLE, ticks=20, dedicated_to=[kira.held.asset.key])
    play(kira, "fulfill_your_vow", STRONG, vow)
    assert (kira.roll("compel", result=WEAK, tick=True).latest.adds, kira.value("wealth")) == (3, 2)


def test_bonds_marked_twice_fill_a_box_and_bonded_is_paid(holding, table):
    kira = holding("path/trickster", 3, momentum=2)
    table.asset(kira.me, "path/bonded", marked=[1])
    for name, experience, momentum in (("Ulla", 1, 2), ("Brand", 3, 4)):
        kira.take(kira.roll("forge_a_bond", result=STRONG, tick="Own up"), name=name)
        assert (kira.experience, kira.momentum) == (experience, momentum)
    assert [bond.ticks for bond in kira.named_bonds.all()] == [2, 2]


def test_only_a_fully_trained_companion_bonds_without_a_roll(holding, table):
    kira = holding("path/animal_kin", 2)
    table.asset(kira.me, "companion/kindred", marked=[0, 1, 2])
    assert boxes(kira, "forge_a_bond") == []
    table.asset(kira.me, "companion/hawk", marked=[0, 1, 2])
    kira.take(kira.roll("forge_a_bond", tick=True), name="Swift")
    assert (kira.named_bonds.get().ticks, kira.experience) == (2, 1)


def test_a_warband_pays_a_price_and_is_a_debility_when_spent(holding, table):
    kira = holding("path/commander", values={"strength": 1})
    play(kira, "face_danger", MISS)
    kira.press("The warband pays")
    assert (kira.value("strength"), table.limits(kira)) == (0, (9, 1))
    play(kira, "make_camp", WEAK, option="focus")
    assert (kira.value("strength"), table.limits(kira)) == (1, (10, 2))


def test_forbidden_reading_raises_wits_and_may_ask_a_price(holding):
    kira = holding("path/lorekeeper", 3, wits=2)
    kira.press_on_card("forbidden", die=3)
    kira.press("mark corrupted")
    assert (kira.wits, kira.impacts, kira.value("browsed")) == (3, ["corrupted"], True)


def test_an_outcast_out_of_supply_pays_in_momentum_and_rolls(holding, table):
    kira = holding("path/outcast", momentum=2)
    table.house_rules(supply=1)
    sent = table.do(
        kira.me,
        "moves:make-move",
        move="move:classic/suffer/out_of_supply",
        offer="0",
        option="major",
    )
    assert (kira.supply, kira.momentum, kira.marked_impacts) == (0, 0, [])
    assert "scrape_by" in sent.url
    play(kira, "scrape_by", MISS)
    assert table.campaign.unprepared
