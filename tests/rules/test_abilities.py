import pytest

from forge.rules import Outcome
from forge.rules.abilities import Gift, gift_of

KEY = "move:drift/odd/dowse"
DOWSE = f"[Dowse](datasworn:{KEY})"
DIG = "[Dig](datasworn:move:drift/odd/dig)"


@pytest.mark.parametrize(
    ("ability", "gift"),
    [
        (f"When you {DOWSE} at night, add +2.", Gift(adds=2)),
        (f"When you {DOWSE}, add +1 and take +1 momentum on a hit.", Gift(adds=1, momentum=1)),
        (
            f"When you {DOWSE}, add +1. On a strong hit, take +2 momentum.",
            Gift(adds=1, momentum=2, on_weak_hit_too=False),
        ),
        (f"When you {DOWSE}, you may reroll any dice.", Gift(reroll=True)),
        ("You carry a rod. When you make a move with it, add +1.", Gift(adds=1)),
        (f"When you {DIG}, add +3. When you {DOWSE}, add +1.", Gift(adds=1)),
    ],
)
def test_a_plain_ability_is_read(ability, gift):
    assert gift_of(ability, [KEY]) == gift


@pytest.mark.parametrize(
    "ability",
    [
        f"When you {DIG}, add +1.",
        f"When you {DOWSE}, add +1 or +2.",
        f"When you {DOWSE}, add +2 and suffer -1 water.",
        f"When you {DOWSE}, you may add +2. If you do, lose the rod.",
        f"When you {DOWSE} and score a miss, reroll any dice.",
        f"When you {DOWSE} by day, add +1. When you {DOWSE} by night, add +2.",
    ],
)
def test_a_price_a_choice_or_a_condition_is_never_guessed_at(ability):
    assert gift_of(ability, [KEY]) is None


def test_momentum_on_a_strong_hit_is_not_given_on_a_weak_one():
    gift = Gift(momentum=2, on_weak_hit_too=False)

    assert [gift.momentum_on(outcome) for outcome in Outcome] == [2, 0, 0]
