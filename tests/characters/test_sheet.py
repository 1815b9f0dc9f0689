import pytest

from forge.rules.refusal import Refusal

STATS = {"edge": 3, "heart": 2, "iron": 1, "shadow": 1, "wits": 2}


def edit(table, character, **changes):
    unchanged = {"name": character.name, "max_adjustment": 0, "reset_adjustment": 0, **STATS}
    table.do(character, "characters:edit", **{**unchanged, **changes})


def mark(table, character, impact):
    table.do(character, "characters:set-impact", impact=impact, on="1")


def test_a_new_character_starts_full_with_two_momentum(table):
    kira = table.character()

    assert (kira.health, kira.spirit, kira.supply_holder.supply, kira.momentum) == (5, 5, 5, 2)
    assert table.limits(kira) == (10, 2)


@pytest.mark.parametrize(("health", "by", "after"), [(3, -1, 2), (1, -3, 0), (4, 3, 5)])
def test_meters_run_from_zero_to_five(table, health, by, after):
    kira = table.character(health=health)

    table.do(kira, "characters:step-meter", "health", by=by)

    assert kira.health == after


@pytest.mark.parametrize(
    ("impact", "meter"), [("wounded", "health"), ("Shaken", "spirit"), ("unprepared", "supply")]
)
def test_a_misfortune_bars_raising_its_meter_but_not_lowering_it(table, impact, meter):
    kira = table.character()
    mark(table, kira, impact)

    table.do(kira, "characters:step-meter", meter, by=-1)
    with pytest.raises(Refusal, match=f"can’t raise {meter} while {impact.lower()}"):
        table.do(kira, "characters:step-meter", meter, by=1)


def test_marking_an_impact_pulls_momentum_down_to_the_new_max(table):
    kira = table.character(momentum=10)

    mark(table, kira, "doomed")
    assert (kira.momentum, table.limits(kira)) == (9, (9, 1))

    mark(table, kira, "Hunted by the guild")
    assert (kira.momentum, table.limits(kira)) == (8, (8, 0))


def test_momentum_stops_at_minus_six(table):
    kira = table.character(momentum=-5)

    table.do(kira, "characters:step-momentum", by=-3)

    assert kira.momentum == -6


def test_max_and_reset_can_be_adjusted(table):
    kira = table.character()

    edit(table, kira, max_adjustment=1, reset_adjustment=1)
    table.do(kira, "characters:reset-momentum")

    assert (table.limits(kira), kira.momentum) == ((11, 3), 3)


def test_an_asset_can_count_as_an_impact(starforged, table):
    kira = table.character(momentum=10)

    table.do(kira, "characters:gain-asset", asset="asset:starforged/deed/oathbreaker", free="1")

    assert (kira.momentum, table.limits(kira)) == (9, (9, 1))


def test_a_vehicles_troubles_count_only_for_those_aboard(starforged, table):
    kira, tomas = table.character(momentum=10), table.ally(momentum=10)
    ship = table.asset(kira, "command_vehicle/starship", battered=True, cursed=True, integrity=2)

    table.do(tomas, "characters:board", ship, on="1")
    assert (kira.momentum, tomas.momentum, table.limits(tomas)) == (10, 8, (8, 0))

    table.do(tomas, "characters:board", ship)
    assert table.limits(tomas) == (10, 2)
    with pytest.raises(Refusal, match="battered"):
        table.do(kira, "characters:step-control", ship, control="integrity", by=1)


def test_stats_are_the_standard_array_unless_they_are_custom(table):
    kira = table.character()

    with pytest.raises(Refusal, match="Place 3, 2, 2, 1 and 1"):
        edit(table, kira, wits=4)
    edit(table, kira, wits=4, iron=0, custom_stats="on")

    assert (kira.wits, kira.iron) == (4, 0)


def test_a_stat_above_five_comes_after_a_warning_and_stops_at_nine(table):
    kira = table.character()

    with pytest.raises(Refusal, match="A stat above 5 hardly ever misses"):
        edit(table, kira, wits=6, custom_stats="on")
    with pytest.raises(Refusal, match="less than or equal to 9"):
        edit(table, kira, wits=10, custom_stats="on", beyond_five="on")
    edit(table, kira, wits=9, custom_stats="on", beyond_five="on")

    assert kira.wits == 9


def test_forty_eight_legacy_ticks_have_earned_twenty_two_experience(table):
    kira = table.character(bonds=44)

    table.do(kira, "characters:step-legacy", "bonds", by=4)

    assert kira.experience == 22
    assert 'id="legacy-bonds" class="legacy" data-ticks="8"' in table.page(kira)


def test_an_asset_costs_three_and_an_ability_two(starforged, table):
    kira = table.character(quests=12)

    table.do(kira, "characters:gain-asset", asset="asset:starforged/path/ace")
    ace = table.watch(kira.assets.get())
    table.do(kira, "characters:buy-ability", ace, 2)
    assert (kira.experience, ace.marked) == (1, [0, 2])

    with pytest.raises(Refusal, match="costs 2 experience, and you have 1"):
        table.do(kira, "characters:buy-ability", ace, 1)
    assert ace.marked == [0, 2]


def test_a_name_is_shown_as_the_text_that_was_typed(table):
    kira = table.character(name="<script>Zoë</script>")
    table.roll(kira, "wits")

    page = table.page(kira)

    assert "&lt;script&gt;Zoë" in page
    assert "<script>Zoë" not in page


def test_stepping_supply_to_nothing_offers_to_mark_unprepared(table):
    kira, offer = table.character(), "No supply: mark unprepared"
    assert offer not in table.page(kira)

    table.do(kira, "characters:step-meter", "supply", by=-5)
    assert offer in table.page(kira)

    table.do(kira, "characters:set-impact", impact="unprepared", on="1")
    assert offer not in table.page(kira)
