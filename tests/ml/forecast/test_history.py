"""The step over a gap or an unadjusted split is no return, to any model or score."""

import numpy as np
import pandas as pd
import pytest
from forecast_fixtures import experiments, plan, simulate

from moodlake_ml.forecast.contract import PRICES
from moodlake_ml.forecast.history import digests, learning_origins
from moodlake_ml.forecast.inputs import f_scores
from moodlake_ml.models.checkpoints import ModelError

HISTORY = simulate(effect=0.01)
LEARNED, TESTED = 60, 180


def with_jumps(factor):
    history = HISTORY.assign(after_break=HISTORY.index.isin([LEARNED, TESTED]))
    return history.assign(close=history.close * factor ** history.after_break.cumsum())


@pytest.mark.parametrize("protocol", ["walk-forward", "paper"])
def test_the_size_of_a_jump_changes_no_forecast_and_none_is_scored_across_it(protocol):
    def relative(factor):
        made, _ = experiments([with_jumps(factor)], ["drift", "ridge"], plan(), protocol)
        day = HISTORY.session_date[TESTED]
        assert not ((made.origin_date < day) & (made.target_date >= day)).any()
        assert (made.origin_date == day).any()
        return made[[*PRICES, "actual"]].div(made.origin_close, axis=0)

    pd.testing.assert_frame_equal(relative(2 / 3), relative(1), rtol=1e-6)


@pytest.mark.parametrize("levels", [True, False])
def test_the_size_of_a_jump_changes_no_features_score(levels):
    split, plain = (f_scores(with_jumps(factor), ["signal"], levels) for factor in (0.5, 1))
    pd.testing.assert_frame_equal(split, plain)


def test_no_target_is_learned_across_a_break():
    recipe = plan().recipes("ridge")[0]
    origins = np.concatenate(learning_origins(with_jumps(1), recipe))
    assert set(range(LEARNED - 8, LEARNED + 1)) & set(origins) == {LEARNED - 8, LEARNED}
    with pytest.raises(ModelError, match="too many gaps"):
        learning_origins(HISTORY.assign(after_break=HISTORY.index % 5 == 4), recipe)


def test_a_break_discards_only_the_fits_that_saw_it():
    same = digests(with_jumps(1), []) == digests(HISTORY, [])
    assert same.tolist() == (HISTORY.index < LEARNED).tolist()
