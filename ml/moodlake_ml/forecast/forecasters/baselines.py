"""The baseline forecasters: last value, drift and ridge regression."""

import numpy as np
import pandas as pd

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.contract import (
    Array,
    BaseForecaster,
    Positions,
    Prediction,
    State,
    closes_after,
)
from moodlake_ml.forecast.history import learning_origins, log_returns
from moodlake_ml.forecast.inputs import Scaler

RIDGE_SESSIONS = 5
PENALTIES = np.logspace(-1, 5, 13)


class LastValue(BaseForecaster):
    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        return Prediction(closes_after(history, origins, (0,) * len(self.recipe.horizons)))


class Drift(BaseForecaster):
    """Extrapolates the mean log return so far."""

    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        now = closes_after(history, origins, (0,))
        daily = pd.Series(log_returns(history)).expanding().mean().to_numpy()[origins, None]
        return Prediction(now * np.exp(daily * self.recipe.horizons))


class Ridge(BaseForecaster):
    """Ridge regression on the last week's inputs, with the penalty chosen on validation data."""

    def fit(self, history: pd.DataFrame, workers: WorkerGroup) -> State:
        scaler = Scaler.fit(self.recipe, history)
        (x, y), (held_x, held_y) = (
            (_flat(scaler, history, origins), scaler.targets(history, origins))
            for origins in learning_origins(history, self.recipe)
        )
        fits = [np.linalg.solve(x.T @ x + p * np.eye(x.shape[1]), x.T @ y) for p in PENALTIES]
        weights = min(fits, key=lambda weights: np.abs(held_x @ weights - held_y).mean())
        return scaler.state() | {"weights/linear": weights}

    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        scaler = Scaler.of(self.recipe, state)
        outputs = _flat(scaler, history, origins) @ state["weights/linear"]
        return Prediction(scaler.prices(history, origins, outputs))


def _flat(scaler: Scaler, history: pd.DataFrame, origins: Positions) -> Array:
    recent = scaler.windows(history, origins)[:, -RIDGE_SESSIONS:].reshape(len(origins), -1)
    return np.column_stack([recent, np.ones(len(origins))])
