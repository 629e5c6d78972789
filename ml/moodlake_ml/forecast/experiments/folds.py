"""Cuts the tested sessions into folds at calendar boundaries, so that a new session moves none."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

import numpy as np

from moodlake_ml.forecast.catalog import PAPER, WALK_FORWARD
from moodlake_ml.forecast.contract import Positions

TESTED_SHARE = {WALK_FORWARD: 0.4, PAPER: 0.2}
# In months. Each divides the next, so a growing history keeps boundaries that it already had.
PERIODS = (1, 3, 6, 12, 24, 48, 96)
SESSIONS_PER_MONTH = 21
MIN_TRAINED, MIN_TESTED = 90, 30


def tested_origins(days: Sequence[date], protocol: str, folds: int) -> list[Positions]:
    """Returns the positions that each fold forecasts from, for at most `folds` folds.

    A fold's first origin is the last session before a calendar period. The last fold runs to the
    latest session.
    """
    months = np.array([12 * day.year + day.month - 1 for day in days])
    # The latest month counts as whole, so nothing below changes until the next one begins.
    finished = int(np.searchsorted(months, months[-1]))
    sessions = finished + SESSIONS_PER_MONTH
    tested, folds = sessions * TESTED_SHARE[protocol], 1 if protocol == PAPER else folds
    starts = np.flatnonzero(np.diff(months // _period(tested, folds))) + 1
    starts = starts[starts >= MIN_TRAINED]
    nearest = np.abs(starts - min(sessions - tested, finished - MIN_TESTED)).argmin()
    bounds = [*starts[nearest:][:folds], len(days)]
    return [np.arange(start, end) - 1 for start, end in pairwise(bounds)]


def _period(tested: float, folds: int) -> int:
    """Returns the period, in months, that gives about `folds` folds, and two at the least."""
    longest = 1.5 * tested / SESSIONS_PER_MONTH / max(folds, 3)
    return max((months for months in PERIODS if months <= longest), default=1)
