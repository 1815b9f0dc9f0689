import re

import pytest
from django.utils.html import strip_tags

from campaigns.models import Entry
from campaigns.moves.models import Roll
from forge.rules.refusal import Refusal


@pytest.fixture
def kira(table):
    return table.character(wits=2, health=4, momentum=7)


def card(table, character):
    html = re.search(r'<article id="current-roll".*?</article>', table.page(character), re.DOTALL)
    return " ".join(strip_tags(html[0]).split())


def test_forge_rolls_the_dice_unless_the_player_types_them(table, kira):
    table.dice.will_roll(4, 6, 3)

    revision = table.roll(kira, "wits").latest

    assert (revision.die, revision.first, revision.second, revision.typed) == (4, 6, 3, [])


def test_own_dice_are_logged_as_such_and_forge_rolls_the_rest(table, kira):
    table.dice.will_roll(6, 3)

    revision = table.roll(kira, "wits", die=5).latest

    assert (revision.die, revision.first, revision.second, revision.typed) == (5, 6, 3, ["die"])
    assert "Own dice." in card(table, kira)


def test_a_meter_rolls_at_its_current_value(table, kira):
    assert table.roll(kira, "health", die=3, adds=1).latest.result.score == 8


def test_the_card_shows_the_arithmetic_and_only_this_results_text(starforged, table, kira):
    table.roll(kira, "wits", move="adventure/face_danger", die=3, adds=1, challenge=(6, 3))

    text = card(table, kira)

    assert "3 + 2 + 1 = 6 vs 6holds 3beaten" in text
    assert "On a weak hit" in text
    assert "On a strong hit" not in text


def test_the_card_says_that_the_score_was_capped(table, kira):
    table.roll(kira, "wits", die=6, adds=4, challenge=(10, 3))

    assert "12 is capped at 10." in card(table, kira)


def test_the_card_says_why_a_die_is_struck_out(table):
    kira = table.character(wits=2, momentum=-3)

    roll = table.roll(kira, "wits", die=3, challenge=(1, 3))

    assert (roll.latest.result.score, roll.outcome) == (2, "weak_hit")
    assert "Action die cancelled: your momentum was −3." in card(table, kira)


def test_a_match_rolls_action_and_theme_for_a_twist(starforged, table, kira):
    table.dice.will_roll(72, 52)

    table.roll(kira, "wits", die=3, challenge=(5, 5))

    assert "Twist Raid · Law Read it against you." in card(table, kira)


def test_the_twist_goes_and_comes_with_the_match(starforged, table, kira):
    roll = table.roll(kira, "wits", die=3, challenge=(5, 5))

    table.reroll(roll, challenge=(4, None))
    assert roll.latest.twist == []

    table.dice.will_roll(72, 52)
    table.reroll(roll, challenge=(None, 4))
    assert roll.latest.twist == ["Raid", "Law"]


def test_a_campaign_can_switch_twists_off(starforged, table, kira):
    table.house_rules(twists=False)

    assert table.roll(kira, "wits", die=3, challenge=(5, 5)).latest.twist == []


def test_the_other_vocabulary_changes_the_words_and_not_what_is_stored(starforged, table, kira):
    roll = table.roll(kira, "wits", move="adventure/face_danger", die=2, challenge=(5, 9))

    table.house_rules(vocabulary="yes_no")

    text = card(table, kira)
    assert roll.outcome == "miss"
    assert all(words in text for words in ("On a No,", "Burn 7 momentum: Weak Yes", "Risk die"))
    assert not re.search("miss|hit|action die", text, re.IGNORECASE)


def test_exact_odds_are_shown_before_the_roll(table, kira):
    assert "Strong hit 23.2%, Weak hit 43.7%, Miss 33.2%" in table.page(kira)


def test_the_odds_follow_the_adds_and_negative_momentum(starforged, table):
    kira = table.character(wits=1, momentum=-3)

    page = table.page(kira, open="move", key="move:starforged/adventure/gather_information", adds=1)

    assert "Strong hit 20.7%, Weak hit 38.7%, Miss 40.7%" in page.partition('id="panel"')[2]


def test_burning_is_offered_only_when_it_improves_the_result(table, kira):
    roll = table.roll(kira, "wits", die=2, challenge=(7, 9))

    assert "Burn" not in card(table, kira)
    with pytest.raises(Refusal, match="would not improve"):
        table.burn_momentum(roll)


def test_momentum_is_never_burned_on_a_progress_roll(table, kira):
    roll = table.roll(kira, table.track(kira, ticks=8), challenge=(5, 6))

    with pytest.raises(Refusal, match="can’t be burned"):
        table.burn_momentum(roll)


def test_burned_momentum_goes_to_its_reset_and_the_reward_comes_after(starforged, table):
    kira = table.character(wits=2, momentum=7, impacts=["shaken"])
    roll = table.roll(kira, "wits", move="adventure/gather_information", die=1, challenge=(5, 6))

    table.burn_momentum(roll)
    table.take(roll)

    assert kira.momentum == 1 + 2


def test_a_stale_page_cannot_burn_momentum_on_a_closed_roll(table, kira):
    stale = table.roll(kira, "wits", die=2, challenge=(5, 9))
    table.roll(kira, "edge", die=6, challenge=(1, 2))

    with pytest.raises(Refusal, match="That roll is closed: Kira has rolled again"):
        table.burn_momentum(stale)
    assert (stale.outcome, kira.momentum, kira.failure_ticks) == ("miss", 7, 1)


def test_taking_an_outcome_closes_the_roll(starforged, table, kira):
    roll = table.roll(kira, "wits", move="adventure/face_danger", die=2, challenge=(5, 9))
    table.take(roll)

    with pytest.raises(Refusal, match="one of its outcomes has been taken"):
        table.burn_momentum(roll)


def test_every_revision_of_a_roll_is_kept(table, kira):
    roll = table.roll(kira, "wits", die=1, challenge=(6, 9))

    table.dice.will_roll(8)
    table.revise(roll, "reroll", dice=["second"])
    table.revise(roll, "replace", die=3)
    table.revise(roll, "add", adds=2)
    table.revise(roll, "count-as", outcome="strong_hit")

    assert [(r.cause, r.result.score, r.second, r.outcome) for r in roll.revisions.all()] == [
        ("rolled", 3, 9, "miss"),
        ("rerolled", 3, 8, "miss"),
        ("replaced", 5, 8, "miss"),
        ("added", 7, 8, "weak_hit"),
        ("counted", 7, 8, "strong_hit"),
    ]


def test_an_automatic_hit_has_no_dice(starforged, table, kira):
    roll = table.roll(kira, "automatic", move="adventure/face_danger")

    assert (roll.outcome, roll.latest.result) == ("strong_hit", None)
    with pytest.raises(Refusal, match="no such die"):
        table.reroll(roll, die=3)


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ({"die": 7}, "Action die: this must be a whole number from 1 to 6"),
        ({"challenge": (0, 3)}, "First challenge die: this must be a whole number from 1 to 10"),
        ({"adds": "x"}, "Adds: this must be a whole number"),
        ({"adds": "9" * 5000}, "Adds: this must be a whole number"),
        ({"using": "charm"}, "nothing like that on this sheet"),
        ({"using": "wits\0"}, "Null characters"),
        ({"move": "adventure/moonwalk"}, "no such move"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_changes_nothing(table, kira, bad, reason):
    with pytest.raises(Refusal, match=reason):
        table.roll(kira, **{"using": "wits", **bad})

    assert (table.campaign.revision, Entry.objects.count(), Roll.objects.count()) == (0, 0, 0)


def test_a_progress_roll_takes_no_adds(table, kira):
    with pytest.raises(Refusal, match="no action die and no adds"):
        table.roll(kira, table.track(kira), adds=1)


def test_nobody_rolls_for_someone_elses_character(table, kira):
    with pytest.raises(Refusal, match="Kira is not your character"):
        table.post(table.member(), "moves:make-roll", kira, using="wits")

    assert not Roll.objects.exists()


def test_stats_tracks_and_failure_work_without_the_rulebook(no_content, table, kira):
    table.roll(kira, "wits", die=1, challenge=(9, 9))
    table.roll(kira, table.track(kira), challenge=(9, 8))

    assert kira.failure_ticks == 4
    assert "forge add_content starforged" in table.page(kira)


@pytest.mark.slow
def test_the_history_is_paged_newest_first(table, kira, django_assert_max_num_queries):
    rolls = [table.roll(kira, "wits").pk for _ in range(52)]

    def listed(page):
        html = table.client(kira).get(table.url("moves:history"), {"page": page}).text
        return [int(found) for found in re.findall(r'data-roll="(\d+)"', html)]

    with django_assert_max_num_queries(11):
        assert listed(1) == rolls[:1:-1]
    assert listed(2) == rolls[1::-1]
