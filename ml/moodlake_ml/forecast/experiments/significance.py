"""Tests whether one forecaster's errors are significantly smaller than another's."""

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.stats.sandwich_covariance import S_hac_simple

from moodlake_ml.forecast.contract import Array


def newey_west(gains: Array, horizon: int) -> tuple[float, float]:
    """Returns the Newey-West standard error of the mean, and its degrees of freedom.

    Forecasts over several sessions overlap. With only `horizon` lags and normal tails, false
    positives would be several times too common at the small p that Holm's correction asks for.
    """
    n, centred = len(gains), gains - gains.mean()
    lags = min(n - 1, max(int(4 * (n / 100) ** (2 / 9)), 3 * (horizon - 1)))
    variance = S_hac_simple(centred, nlags=lags).item() / n
    return float(np.sqrt(max(variance, 0) / (n - lags))), n / (lags + 1)


def diebold_mariano(gains: Array, horizon: int) -> float:
    """Returns the one-sided p-value that the mean reduction in loss is above zero."""
    error, df = newey_west(gains, horizon)
    return float(stats.t.sf(gains.mean() / error, df)) if error else 1.0


def margin(gains: Array, horizon: int) -> float:
    """Returns half the width of the mean gain's 95% interval."""
    error, df = newey_west(gains, horizon)
    return float(stats.t.isf(0.025, df)) * error


def holm(p_values: pd.Series) -> pd.Series:
    """Returns Holm's adjusted p-values. A missing one stays missing, and is not counted."""
    # statsmodels' version collects garbage, which takes half a second a call in a whole run.
    ordered = p_values.dropna().astype(float).sort_values()
    adjusted: pd.Series = ordered * np.arange(len(ordered), 0, -1)
    return adjusted.cummax().clip(upper=1).reindex(p_values.index)
