import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from moodlake_ml.aspects.cascade import Calibration


def held_out(seed, count=2000):
    """Reviews with four labels each, where the student is right as often as it expects."""
    rng = np.random.default_rng(seed)
    confidence = rng.uniform(0.3, 1, count)
    return Calibration(confidence, np.c_[rng.binomial(4, confidence), np.full((count, 2), 4)])


@given(st.floats(0.7, 0.99))
def test_the_threshold_gives_the_agreement_asked_for_on_new_reviews(asked):
    threshold, new = held_out(0).threshold(asked), held_out(1, 50_000)
    matched = np.where(new.confidence >= threshold.confidence, new.tallies[:, 0], 4)
    assert asked - 0.005 <= matched.mean() / 4 <= asked + 0.025


def test_full_agreement_leaves_everything_to_the_teacher():
    assert held_out(0).threshold(1).share == 0
    assert held_out(0).threshold(0).share == 1
