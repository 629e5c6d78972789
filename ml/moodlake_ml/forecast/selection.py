"""Selects features by SelectKBest's F-test. Importing scikit-learn would take longer than a fit."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from moodlake_ml.forecast.breaks import chained, log_returns
from moodlake_ml.forecast.contract import Array


def _targets(history: pd.DataFrame, levels: bool) -> Array:
    """Returns each session's close, or the next session's return, which may be NaN."""
    if levels:
        return chained(history)["close"].to_numpy(float)
    return np.append(log_returns(history)[1:], np.nan)


def degrees_of_freedom(history: pd.DataFrame, levels: bool) -> int:
    return int(np.isfinite(_targets(history, levels)).sum()) - 2


def f_scores(history: pd.DataFrame, features: Sequence[str], levels: bool) -> pd.DataFrame:
    """Returns the features, best first. Missing values get the mean, and a constant ranks last."""
    targets = _targets(history, levels)
    is_known = np.isfinite(targets)
    target, values = targets[is_known], history.loc[is_known, list(features)].astype(float)
    filled = np.where(values.isna(), values.mean().fillna(0), values)
    varies = (np.ptp(filled, axis=0) > 1e-12) & (np.ptp(target) > 0)
    x, y = filled - filled.mean(axis=0), target - target.mean()
    with np.errstate(divide="ignore", invalid="ignore"):
        pearson = y @ x / (np.linalg.norm(x, axis=0) * np.linalg.norm(y))
    correlation = np.where(varies, pearson, 0).clip(-1, 1)
    explained = correlation**2
    f_score = explained / np.maximum(1 - explained, 1e-12) * degrees_of_freedom(history, levels)
    table = pd.DataFrame({"feature": features, "correlation": correlation, "f_score": f_score})
    return table.sort_values("f_score", ascending=False, kind="stable", ignore_index=True)


def best_features(
    history: pd.DataFrame, features: Sequence[str], levels: bool, count: int
) -> tuple[str, ...]:
    return tuple(f_scores(history, features, levels)["feature"][:count])
