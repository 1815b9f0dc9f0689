import pytest

from forge.rules.momentum import Limits, limits


@pytest.mark.parametrize(
    ("impacts", "maximum", "reset"), [(0, 10, 2), (1, 9, 1), (2, 8, 0), (5, 5, 0)]
)
def test_impacts_lower_max_and_reset(impacts, maximum, reset):
    assert limits(impacts=impacts) == Limits(maximum, reset)


def test_an_asset_can_shift_max_and_reset():
    assert limits(impacts=1, max_adjustment=1, reset_adjustment=2) == Limits(10, 3)


def test_reset_is_never_above_max():
    assert limits(impacts=11) == Limits(-1, -1)


@pytest.mark.parametrize(("momentum", "held"), [(10, 9), (-7, -6), (3, 3)])
def test_momentum_runs_from_minus_six_to_its_max(momentum, held):
    assert limits(impacts=1).hold(momentum) == held
