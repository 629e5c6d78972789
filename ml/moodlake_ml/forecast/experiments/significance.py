"""Whether one forecaster's errors are smaller than another's by more than chance."""

import numpy as np
import pandas as pd
from scipy import stats

from moodlake_ml.forecast.contract import Array


def newey_west(gains: Array, horizon: int) -> tuple[float, float]:
    """The mean's standard error, and its degrees of freedom.

    Forecasts over several sessions overlap. With only `horizon` lags and normal tails, noise would
    pass for skill several times too often at the small p that Holm's correction asks for.
    """
    n, centred = len(gains), gains - gains.mean()
    lags = min(n - 1, max(int(4 * (n / 100) ** (2 / 9)), 3 * (horizon - 1)))
    variance = centred @ centred / n
    for lag in range(1, lags + 1):
        variance += 2 * (1 - lag / (lags + 1)) * (centred[lag:] @ centred[:-lag]) / n
    return float(np.sqrt(max(variance, 0) / (n - lags))), n / (lags + 1)


def diebold_mariano(gains: Array, horizon: int) -> float:
    """One-sided p that the mean gain in loss is above zero."""
    error, df = newey_west(gains, horizon)
    return float(stats.t.sf(gains.mean() / error, df)) if error else 1.0


def margin(gains: Array, horizon: int) -> float:
    """Half the width of the mean gain's 95% interval."""
    error, df = newey_west(gains, horizon)
    return float(stats.t.isf(0.025, df)) * error


def holm(p_values: pd.Series) -> pd.Series:
    ordered = p_values.dropna().sort_values()
    stepped = (ordered * np.arange(len(ordered), 0, -1)).cummax().clip(upper=1)
    return stepped.reindex(p_values.index)
