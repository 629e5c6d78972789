from datetime import date

import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from moodlake_ml.forecast import grid
from moodlake_ml.forecast.catalog import MIN_SESSIONS
from moodlake_ml.forecast.contract import Recipe, training_origins

CALENDARS = [pd.date_range("2010-01-01", periods=3400, freq=freq).date for freq in "BD"]
PROTOCOLS = st.sampled_from(["walk-forward", "paper"])


@st.composite
def sessions(draw):
    days = draw(st.sampled_from(CALENDARS))[draw(st.integers(0, 365)) :]
    return days[: draw(st.integers(MIN_SESSIONS + 1, 3000))].tolist()


@given(sessions(), PROTOCOLS, st.integers(1, 20), st.integers(1, 15))
def test_folds_follow_one_another_and_no_target_crosses_a_boundary(days, protocol, most, horizon):
    origins = grid.tested_origins(days, protocol, most)
    assert all(map(len, origins))
    assert len(origins) <= (1 if protocol == "paper" else most)
    tested = np.concatenate(origins)
    assert tested.tolist() == list(range(origins[0][0], len(days) - 1))
    assert horizon < len(tested) < 0.6 * len(days)
    learned, held_out = training_origins(origins[0][0] + 1, Recipe("tcn", (), (1, horizon), 1))
    assert learned[-1] + horizon <= held_out[0]
    assert held_out[-1] + horizon <= origins[0][0]


@given(sessions(), PROTOCOLS, st.integers(1, 20))
def test_only_a_new_month_can_move_a_fold(days, protocol, most):
    before, after = (
        [at[0] for at in grid.tested_origins(each, protocol, most)] for each in (days[:-1], days)
    )
    assert before == after or days[-1].month != days[-2].month
    assert all(days[first].month != days[first + 1].month for first in after)


def test_two_and_a_half_years_are_tested_in_half_years():
    days = pd.bdate_range("2017-12-18", "2020-07-17").date.tolist()

    def starts(protocol):
        return [days[at[0] + 1] for at in grid.tested_origins(days, protocol, 3)]

    assert starts("walk-forward") == [date(2019, 7, 1), date(2020, 1, 1), date(2020, 7, 1)]
    assert starts("paper") == [date(2020, 1, 1)]
