"""The regression baselines that the map is compared with, on the same splits.

Only the process that fits one imports scikit-learn, which takes seconds.
"""

import warnings
from typing import Any

import numpy as np

from moodlake_ml.fcm.evaluation import Result, kfold_result
from moodlake_ml.fcm.fits import Mask, Reviews, r_squared
from moodlake_ml.fcm.model import Array

QUICK = ("mean", "linear")
ALL = (*QUICK, "random_forest", "mlp", "xgboost")
MAX_REVIEWS = 50_000  # a larger segment is sampled
SLOW_SHARE = 0.25  # of a map's sample. With all of it, the slow models would take most of a run


def baseline_results(reviews: Reviews, name: str) -> list[Result]:
    from sklearn.exceptions import ConvergenceWarning

    def r2(tested: Mask) -> Array:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = _new(name, reviews).fit(reviews.drivers[~tested], reviews.target[~tested])
        predicted = model.predict(reviews.drivers[tested])
        return r_squared(predicted, reviews.target[tested], tested[tested])

    return [
        Result("holdout_r2", name, float(r2(reviews.held_out)), int(reviews.held_out.sum())),
        kfold_result(name, np.array(list(map(r2, reviews.folds))), len(reviews)),
    ]


def _new(name: str, reviews: Reviews) -> Any:
    from sklearn.dummy import DummyRegressor
    from sklearn.ensemble import RandomForestRegressor
    from sklearn.linear_model import LinearRegression
    from sklearn.neural_network import MLPRegressor

    if name == "random_forest":
        return RandomForestRegressor(min_samples_leaf=5, max_features=0.5, random_state=0)
    if name == "mlp":
        # Small batches, or a few hundred reviews give too few steps between checks on progress.
        batch = int(np.clip(len(reviews) // 20, 8, 200))
        return MLPRegressor(
            hidden_layer_sizes=(64, 32), batch_size=batch, early_stopping=True, random_state=0
        )
    if name == "xgboost":
        from xgboost import XGBRegressor

        return XGBRegressor(n_estimators=300, learning_rate=0.05, max_depth=4, n_jobs=1)
    return {"mean": DummyRegressor, "linear": LinearRegression}[name]()
