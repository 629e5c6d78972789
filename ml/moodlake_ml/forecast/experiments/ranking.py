"""Ranks features by SelectKBest's F-test, against the close and against the next return."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.feature_selection import r_regression

from moodlake_ml.forecast.experiments.significance import holm


def rank_features(history: pd.DataFrame, features: Sequence[str], levels: bool) -> pd.DataFrame:
    """Returns the features, best first. Missing values get the mean, and a constant ranks last."""
    closes = history["close"].to_numpy(float)
    target = closes if levels else np.diff(np.log(closes))
    values = history[list(features)].iloc[: len(target)].astype(float)
    filled = values.fillna(values.mean()).fillna(0).to_numpy()
    varies = (np.ptp(filled, axis=0) > 1e-12) & (np.ptp(target) > 0)
    with np.errstate(invalid="ignore"):
        correlation = np.where(varies, r_regression(filled, target), 0).clip(-1, 1)
    df = len(target) - 2
    f_score = correlation**2 / np.maximum(1 - correlation**2, 1e-12) * df
    measures = {"correlation": correlation, "f_score": f_score}
    table = pd.DataFrame({"feature": features, **measures, "p_value": stats.f.sf(f_score, 1, df)})
    ranked = table.sort_values("f_score", ascending=False, kind="stable", ignore_index=True)
    return ranked.assign(rank=ranked.index + 1)


def best_features(
    history: pd.DataFrame, features: Sequence[str], levels: bool, count: int
) -> tuple[str, ...]:
    return tuple(rank_features(history, features, levels)["feature"][:count])


def feature_ranking(histories: Sequence[pd.DataFrame], features: Sequence[str]) -> pd.DataFrame:
    """Returns the paper's Figures 5 to 7 for each sector, and the same against the next return."""
    table = pd.concat(
        [
            rank_features(history, features, levels).assign(
                sector=history["sector"].iloc[0], target="close" if levels else "next_return"
            )
            for history in histories
            for levels in (True, False)
        ],
        ignore_index=True,
    )
    return table.assign(p_adjusted=table.groupby("target")["p_value"].transform(holm))
