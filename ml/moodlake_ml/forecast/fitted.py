"""Fits any forecaster, makes its forecasts, and saves it as one safetensors file."""

import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd
from pydantic import BaseModel
from upath import UPath

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.forecast.contract import (
    QUANTILES,
    Array,
    Forecaster,
    Positions,
    Recipe,
    State,
    closes_after,
    training_origins,
)
from moodlake_ml.forecast.history import chained, learning_origins, log_returns
from moodlake_ml.forecast.inputs import best_features
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.models.saved import DAMAGE_ERRORS, load_tensors, save_tensors

VOLATILITY_HALF_LIFE = 10

FORMAT = 1  # of a saved forecaster


@dataclass(frozen=True)
class Fitted:
    recipe: Recipe  # with the features that it kept
    state: State

    @property
    def parameters(self) -> int:
        return sum(each.size for name, each in self.state.items() if name.startswith("weights/"))


def _forecaster(recipe: Recipe) -> Forecaster:
    class_path = f"moodlake_ml.forecast.forecasters.{MODELS[recipe.model].class_path}"
    forecaster: Forecaster = pkgutil.resolve_name(class_path)(recipe)
    return forecaster


def fit(recipe: Recipe, known: pd.DataFrame, workers: WorkerGroup | None = None) -> Fitted:
    """Fits the model. Feature selection, scaling, weights and intervals use only `known`."""
    known = chained(known)
    if recipe.best:
        _, held_out = training_origins(len(known), recipe)
        kept = best_features(known[: held_out[0] + 1], recipe.features, recipe.levels, recipe.best)
        recipe = replace(recipe, features=kept)
    forecaster = _forecaster(recipe)
    state = forecaster.fit(known, workers or WorkerGroup())
    if not MODELS[recipe.model].zero_shot:
        _, held_out = learning_origins(known, recipe)
        predicted = forecaster.predict(state, known, held_out).price
        errors = np.abs(predicted - closes_after(known, held_out, recipe.horizons))
        covered = QUANTILES[-1] - QUANTILES[0]
        state["interval"] = np.quantile(errors / _volatility(known, held_out), covered, axis=0)
    return Fitted(recipe, state)


def forecast(fitted: Fitted, history: pd.DataFrame, origins: Positions) -> pd.DataFrame:
    """Returns a row per origin and horizon, leaving out those that the model did not forecast."""
    table = predict(fitted, history, origins)
    require_an_answer(table, fitted.recipe)
    return answered(table)


def predict(fitted: Fitted, history: pd.DataFrame, origins: Positions) -> pd.DataFrame:
    """Returns a row per origin and horizon, with NaN where the model gave no forecast."""
    recipe, as_traded = fitted.recipe, closes_after(history, origins, (0,))
    history = chained(history[: origins[-1] + 1])
    to_traded = as_traded / closes_after(history, origins, (0,))
    result = _forecaster(recipe).predict(fitted.state, history, origins)
    low, high = result.low, result.high
    if "interval" in fitted.state:
        half_width = fitted.state["interval"] * _volatility(history, origins)
        low, high = result.price - half_width, result.price + half_width
    prices = {"predicted": result.price, "predicted_low": low, "predicted_high": high}
    return pd.DataFrame(
        {
            "origin": origins.repeat(len(recipe.horizons)),
            "horizon": np.tile(recipe.horizons, len(origins)),
            **{
                name: np.nan if p is None else (to_traded * p).clip(0).ravel()
                for name, p in prices.items()
            },
        }
    )


def answered(forecasts: pd.DataFrame) -> pd.DataFrame:
    return forecasts[forecasts["predicted"] < np.inf]


def require_an_answer(forecasts: pd.DataFrame, recipe: Recipe) -> None:
    if not (forecasts["predicted"].to_numpy() < np.inf).any():
        raise ModelError(
            f"{recipe.model} gave no usable forecast. Check its checkpoint or endpoint, or "
            "choose another model."
        )


def _volatility(history: pd.DataFrame, origins: Positions) -> Array:
    """Returns the recent mean absolute daily move, in price units, as known at each origin."""
    sizes = pd.Series(np.abs(np.expm1(log_returns(history))))
    moves = sizes.ewm(halflife=VOLATILITY_HALF_LIFE).mean().clip(lower=1e-6).to_numpy()
    recent: Array = closes_after(history, origins, (0,)) * moves[origins, None]
    return recent


class Card(BaseModel):
    """Describes a saved forecaster. Its field names are part of the file format."""

    sector: str
    trained_through: date
    data_version: int | None = None  # of gold.sector_features
    recipes: list[Recipe]
    closes: dict[date, float] = {}  # the last that it learned from, which show its units


def save_model(path: UPath, card: Card, states: Sequence[State]) -> None:
    tensors = {
        f"{number}/{name}": np.ascontiguousarray(values)
        for number, state in enumerate(states)
        for name, values in state.items()
    }
    save_tensors(path, tensors, {"forecaster": card.model_dump_json()}, FORMAT)


def load_model(path: UPath) -> tuple[Card, list[Fitted]]:
    try:
        tensors, metadata = load_tensors(path, FORMAT)
        card = Card.model_validate_json(metadata["forecaster"])
        members = [Fitted(recipe, {}) for recipe in card.recipes]
        for key, values in tensors.items():
            number, _, name = key.partition("/")
            members[int(number)].state[name] = values
    except DAMAGE_ERRORS:
        raise ModelError(f"{path} is damaged. Delete it, and the model is trained again.") from None
    return card, members
