"""Intervals and p-values for means of observations that are not independent."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import stdtr, stdtrit

Array = NDArray[np.floating[Any]]
Row = dict[str, Any]

MIN_DATES = 30  # for a test
SIGNIFICANCE = 0.05


class Estimate(NamedTuple):
    value: float
    low: float  # of the 95% interval
    high: float
    p_value: float

    @classmethod
    def of(cls, value: float, error: float, freedom: float) -> "Estimate":
        margin = error * stdtrit(freedom, 0.975)
        p_value = 2 * stdtr(freedom, -abs(value) / error) if error > 1e-12 else 1
        return cls(value, value - margin, value + margin, p_value)

    def named(self, name: str) -> Row:
        return {name: self.value, f"{name}_low": self.low, f"{name}_high": self.high}


def clustered_mean(values: Array, dates: NDArray[Any]) -> Estimate | None:
    """The error is clustered by date, since one day's stocks share their surprises."""
    clusters, distinct = pd.factorize(dates)
    if (count := len(distinct)) < MIN_DATES:
        return None
    sums = np.bincount(clusters, values - values.mean())
    error = np.sqrt(sums @ sums * count / (count - 1)) / len(values)
    return Estimate.of(values.mean(), float(error), count - 1)


def series_mean(daily: "pd.Series[float]", horizon: int) -> Estimate | None:
    """Newey and West's error allows for horizons that overlap, and for slow swings."""
    from statsmodels.regression.linear_model import OLS

    values, lags = daily.dropna().sort_index().to_numpy(), max(5, 2 * horizon)
    if len(values) < max(MIN_DATES, 5 * lags):
        return None
    fitted = OLS(values, np.ones(len(values))).fit(cov_type="HAC", cov_kwds={"maxlags": lags})
    return Estimate.of(values.mean(), fitted.bse[0], len(values) / lags)


def with_holm(rows: Iterable[Row]) -> list[Row]:
    """Adds Holm's p_adjusted, over all of the rows."""
    from statsmodels.stats.multitest import multipletests

    if not (listed := list(rows)):
        return []
    adjusted = multipletests([row["p_value"] for row in listed], method="holm")[1]
    return [
        row | {"p_adjusted": p, "finding": bool(p < SIGNIFICANCE)}
        for row, p in zip(listed, adjusted.tolist(), strict=True)
    ]
