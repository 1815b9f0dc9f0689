from fractions import Fraction

from forge.rules.abilities.clauses import ActionDice
from forge.rules.abilities.dice import Known, odds_of
from forge.rules.rolls import ActionRoll, Outcome, ProgressRoll

PLAIN = ActionRoll(die=1, challenge=(1, 1), bonus=0, momentum=0)


def test_the_odds_count_each_action_die_that_could_be_kept():
    for lowest, ways in ((False, (1, 3, 5, 7, 9, 11)), (True, (11, 9, 7, 5, 3, 1))):
        odds = odds_of(PLAIN, Known(action_dice=ActionDice(2, keeps_lowest=lowest)))
        strong = sum(n * beaten**2 for beaten, n in enumerate(ways))
        assert odds[Outcome.STRONG_HIT] == Fraction(strong, 3600)


def test_with_the_worst_two_of_three_a_strong_hit_must_beat_them_all():
    six_boxes = ProgressRoll(ticks=24, challenge=(1, 1))
    odds = odds_of(six_boxes, Known(third_die=True, keeps_the_worst=True))

    assert odds[Outcome.STRONG_HIT] == Fraction(1, 8)
