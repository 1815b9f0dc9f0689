import pytest

from campaigns.characters.models import HeldAsset
from forge.rules.refusal import Refusal

STRONG_HIT, WEAK_HIT, MISS = (2, 5), (2, 6), (6, 9)
SCOUT = "asset:starforged/path/explorer"


@pytest.fixture
def kira(table):
    return table.character(failure_ticks=24)


def choose(table, lesson, choice, **data):
    table.do(lesson.character, f"moves:{choice}", lesson, **data)


def test_it_takes_six_full_boxes(table):
    with pytest.raises(Refusal, match="Ticks still to mark: 1"):
        table.learn(table.character(failure_ticks=23), challenge=STRONG_HIT)


def test_it_is_never_forced(table, kira):
    table.roll(kira, "wits", die=1, challenge=(9, 10))

    assert (kira.failure_ticks, kira.lessons.count()) == (25, 0)


@pytest.mark.parametrize(
    ("challenge", "outcome", "quests", "experience"),
    [(STRONG_HIT, "strong_hit", 4, 2), (WEAK_HIT, "weak_hit", 2, 0), (MISS, "miss", 1, 0)],
)
def test_every_result_clears_the_track_and_marks_quests(
    table, kira, challenge, outcome, quests, experience
):
    lesson = table.learn(kira, challenge=challenge)

    assert lesson.roll.outcome == outcome
    assert (kira.failure_ticks, kira.quests, kira.experience) == (0, quests, experience)


def test_marking_resumes_afterwards(table, kira):
    table.learn(kira, challenge=MISS)

    table.roll(kira, "wits", die=1, challenge=(9, 10))

    assert kira.failure_ticks == 1


def test_the_reflection_is_kept_in_the_log(table, kira):
    table.learn(kira, challenge=WEAK_HIT, reflection="I *never* listen.")

    assert "I <em>never</em> listen." in table.page(kira)


def test_a_miss_asks_for_the_ill_fated_path(table, kira):
    lesson = table.learn(kira, challenge=MISS)
    assert "What path does the wrong lesson set you on?" in table.page(kira)

    choose(table, lesson, "write-wrong-path", text="I will trust no one.")

    page = table.page(kira)
    assert "I will trust no one." in page
    assert "What path does" not in page


def test_changing_the_roll_corrects_its_reward_and_marks_nothing(table, kira):
    lesson = table.learn(kira, challenge=STRONG_HIT)

    table.reroll(lesson.roll, challenge=MISS)

    assert (kira.failure_ticks, kira.quests, kira.experience) == (0, 1, 0)
    with pytest.raises(Refusal, match="no choice left"):
        choose(table, lesson, "ready-next-steps")


def test_a_reward_that_has_been_spent_cannot_be_rerolled_away(starforged, table, kira):
    ace = table.asset(kira, "path/ace")
    lesson = table.learn(kira, challenge=STRONG_HIT)
    table.do(kira, "characters:buy-ability", ace, 1)

    with pytest.raises(Refusal, match="is spent"):
        table.reroll(lesson.roll, challenge=MISS)


def test_the_choice_waits_however_long_play_goes_on(table, kira):
    lesson = table.learn(kira, challenge=STRONG_HIT)
    for _ in range(35):
        table.roll(kira, "wits", die=6, challenge=(1, 2))
    assert table.url("moves:ready-next-steps", kira, lesson) in table.page(kira)

    choose(table, lesson, "ready-next-steps")

    assert kira.momentum == 5


def test_only_one_choice_can_be_made(table, kira):
    lesson = table.learn(kira, challenge=STRONG_HIT)
    choose(table, lesson, "ready-next-steps")

    with pytest.raises(Refusal, match="no choice left"):
        choose(table, lesson, "make-it-right", name="Mend it", rank=2)


def test_readying_your_next_steps_stops_at_max_momentum(table):
    kira = table.character(failure_ticks=24, momentum=8, impacts=["wounded"])

    choose(table, table.learn(kira, challenge=STRONG_HIT), "ready-next-steps")

    assert kira.momentum == 9


def test_making_it_right_swears_a_vow_whose_roll_may_be_rerolled_once(starforged, table, kira):
    lesson = table.learn(kira, challenge=STRONG_HIT)

    choose(
        table, lesson, "make-it-right", name="Go back for them", rank=3, die=1, first=9, second=8
    )

    roll = table.current_roll(kira)
    assert (str(roll), roll.move.track.name, kira.failure_ticks) == (
        "Swear an Iron Vow +heart",
        "Go back for them",
        1,
    )
    assert "Your lesson lets you reroll, once." in table.page(kira)

    table.reroll(roll, challenge=(1, 2))
    assert (roll.outcome, kira.failure_ticks) == ("strong_hit", 0)
    assert "lets you reroll" not in table.page(kira)


@pytest.fixture
def changed_course(starforged, table):
    """Kira discards an asset with two marked abilities. The lesson's own 2 experience is spent."""

    def change_course(**sheet):
        kira = table.character(failure_ticks=24, **sheet)
        ace = table.asset(kira, "path/ace", marked=(0, 1))
        lesson = table.learn(kira, challenge=STRONG_HIT)
        table.do(kira, "characters:step-experience", by=-2)
        choose(table, lesson, "change-course", asset=ace)
        return kira

    return change_course


def test_changing_course_gives_four_and_a_new_asset_loses_the_last_point(table, changed_course):
    kira = changed_course()
    assert (kira.windfall, kira.assets.count()) == (4, 0)

    table.do(kira, "characters:gain-asset", asset=SCOUT)

    assert (kira.windfall, kira.experience, kira.assets.get().asset.key) == (0, 0, SCOUT)


def test_the_windfall_is_spent_first_and_ordinary_experience_tops_it_up(table, changed_course):
    kira = changed_course(experience_granted=3)

    table.do(kira, "characters:gain-asset", asset=SCOUT)
    assert (kira.windfall, kira.experience) == (1, 3)

    table.do(kira, "characters:buy-ability", kira.assets.get(), 1)
    assert (kira.windfall, kira.experience) == (0, 2)


def test_a_windfall_left_unspent_is_lost_on_the_next_roll(table, changed_course):
    kira = changed_course()

    table.roll(kira, "wits")

    assert (kira.windfall, kira.experience) == (0, 0)


def test_discarding_an_asset_at_any_other_time_gives_nothing(starforged, table, kira):
    table.do(kira, "characters:discard-asset", table.asset(kira, "path/ace", marked=(0, 1)))

    assert (kira.experience, kira.windfall, HeldAsset.objects.count()) == (0, 0, 0)


@pytest.mark.parametrize(("challenge", "experience"), [(STRONG_HIT, 3), (WEAK_HIT, 2), (MISS, 1)])
def test_delve_gives_experience_and_no_legacy(table, kira, challenge, experience):
    table.house_rules(failure_variant="delve")

    table.learn(kira, challenge=challenge)

    assert (kira.failure_ticks, kira.quests, kira.experience) == (0, 0, experience)


def test_delve_keeps_a_discarded_assets_experience(starforged, table, kira):
    table.house_rules(failure_variant="delve")
    ace = table.asset(kira, "path/ace", marked=(0, 1))

    choose(table, table.learn(kira, challenge=STRONG_HIT), "change-course", asset=ace)
    table.roll(kira, "wits")

    assert kira.experience == 3 + 4


def test_undoing_a_lesson_puts_the_track_back(table, kira):
    table.learn(kira, challenge=STRONG_HIT)

    table.undo(kira)

    assert (kira.failure_ticks, kira.quests, kira.lessons.count()) == (24, 0, 0)


def test_changing_course_cannot_cash_in_what_an_ally_took(starforged, table, kira):
    ship = table.asset(table.ally(), "command_vehicle/starship")

    with pytest.raises(Refusal, match="not yours to give up"):
        choose(table, table.learn(kira, challenge=STRONG_HIT), "change-course", asset=ship)
