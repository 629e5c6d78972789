"""Selects a model's features, and scales its inputs and targets.

SelectKBest's F-test is written out here, since importing scikit-learn takes longer than a fit.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view

from moodlake_ml.forecast.contract import WINDOW, Array, Positions, Recipe, State, closes_after
from moodlake_ml.forecast.history import chained, log_returns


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


@dataclass(frozen=True)
class Scaler:
    """Standardised log returns, or with `recipe.levels` min-max closes. Price is input 0."""

    recipe: Recipe
    centre: Array  # also imputed for a session with no news or no return
    spread: Array

    @classmethod
    def fit(cls, recipe: Recipe, history: pd.DataFrame) -> "Scaler":
        known = pd.DataFrame(_inputs(recipe, history))
        spread = known.max() - known.min() if recipe.levels else known.std()
        # Min-max units are centred too: starting from the minimum, an LSTM stalls at the mean.
        centre = known.mean().fillna(0)
        return cls(recipe, centre.to_numpy(), spread.where(spread > 1e-12, 1).to_numpy())

    @classmethod
    def of(cls, recipe: Recipe, state: State) -> "Scaler":
        return cls(recipe, *state["scaler"])

    def state(self) -> State:
        return {"scaler": np.stack([self.centre, self.spread])}

    def windows(self, history: pd.DataFrame, origins: Positions) -> Array:
        """Returns scaled windows, shaped (origins, sessions, inputs), that end at the origins."""
        inputs = _inputs(self.recipe, history)
        scaled = (np.where(np.isnan(inputs), self.centre, inputs) - self.centre) / self.spread
        return sliding_window_view(scaled, WINDOW, axis=0)[origins - WINDOW + 1].swapaxes(1, 2)

    def targets(self, history: pd.DataFrame, origins: Positions) -> Array:
        later = closes_after(history, origins, self.recipe.horizons)
        if self.recipe.levels:
            return (later - float(self.centre[0])) / float(self.spread[0])
        targets: Array = np.log(later / closes_after(history, origins, (0,))) / self._return_scale
        return targets

    def prices(self, history: pd.DataFrame, origins: Positions, outputs: Array) -> Array:
        if self.recipe.levels:
            return outputs * float(self.spread[0]) + float(self.centre[0])
        prices: Array = closes_after(history, origins, (0,)) * np.exp(outputs * self._return_scale)
        return prices

    @property
    def _return_scale(self) -> Array:
        return float(self.spread[0]) * np.sqrt(self.recipe.horizons)


def _inputs(recipe: Recipe, history: pd.DataFrame) -> Array:
    price = history["close"].to_numpy(float) if recipe.levels else log_returns(history)
    return np.column_stack([price, history[list(recipe.features)].to_numpy(float)])
