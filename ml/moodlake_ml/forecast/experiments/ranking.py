"""Ranks features by SelectKBest's F-test, against the close and against the next return."""

from collections.abc import Sequence

import pandas as pd
from scipy import stats

from moodlake_ml.forecast.experiments.significance import holm
from moodlake_ml.forecast.selection import degrees_of_freedom, f_scores


def rank_features(history: pd.DataFrame, features: Sequence[str], levels: bool) -> pd.DataFrame:
    """Returns the features, best first, with their F-tests."""
    table = f_scores(history, features, levels)
    p_values = stats.f.sf(table["f_score"], 1, degrees_of_freedom(history, levels))
    return table.assign(p_value=p_values, rank=table.index + 1)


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
