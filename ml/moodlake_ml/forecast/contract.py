"""The interface of a forecaster: its settings, its inputs and its outputs.

A history is one sector's sessions in order, each with session_date, close and the features. An
origin is the position of the session that a forecast is made from. A forecaster is given closes
that are chained over any break (history.py).
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.catalog import FROM_SETTINGS, MODELS
from moodlake_ml.models.checkpoints import Checkpoint

Array = NDArray[np.float64]
Positions = NDArray[np.int_]
State = dict[str, NDArray[Any]]  # all that a fit learned: weights and scalers

WINDOW = 30
PRICES = ["predicted", "predicted_low", "predicted_high"]  # the columns of a forecast
QUANTILES = (0.1, 0.5, 0.9)  # an interval's ends, and the forecast between them


@dataclass(frozen=True)
class Source:
    """Where a pretrained model comes from."""

    checkpoints: tuple[Checkpoint, ...] = ()
    endpoint: Mapping[str, Any] | None = None

    def key_values(self) -> tuple[str, dict[str, Any]]:
        return "Source", {"checkpoints": self.checkpoints, "endpoint": self.endpoint}


@dataclass(frozen=True)
class Recipe:
    """The settings of one fit."""

    model: str
    features: tuple[str, ...]
    horizons: tuple[int, ...]
    max_epochs: int
    seed: int = 0
    levels: bool = False  # learn min-max closes, as the paper does, in place of log returns
    best: int = 0  # if set, the fit keeps only this many of the features
    source: Source = Source()

    def key_values(self) -> tuple[str, dict[str, Any]]:
        return "Recipe", {
            "model": self.model,
            "features": self.features,
            "horizons": self.horizons,
            "max_epochs": self.max_epochs,
            "seed": self.seed,
            "levels": self.levels,
            "best": self.best,
            "source": self.source,
        }

    @property
    def inputs(self) -> str:
        return "+".join(["price", *([f"best_{self.best}"] if self.best else self.features)])


@dataclass(frozen=True)
class Plan:
    """The forecast settings, from which each model's recipes follow."""

    features: Sequence[str]
    candidates: Sequence[str]  # the features to rank and select from
    horizons: Sequence[int]
    folds: int
    seeds: int
    seed: int
    max_epochs: int
    best_features: int
    sources: Mapping[str, Source] = field(default_factory=dict)

    def recipes(self, name: str) -> list[Recipe]:
        """Returns a recipe for each of the model's feature sets."""
        model = MODELS[name]
        variants = [
            tuple(self.features) if each == FROM_SETTINGS else each for each in model.variants
        ]
        return [
            Recipe(
                name,
                tuple(self.candidates) if model.selects else features,
                (max(self.horizons),) if model.longest_only else tuple(self.horizons),
                self.max_epochs,
                self.seed,
                best=self.best_features if model.selects else 0,
                source=self.sources.get(name, Source()),
            )
            for features in dict.fromkeys(variants)
        ]

    def seeds_of(self, name: str) -> range:
        return range(self.seed, self.seed + (self.seeds if MODELS[name].seeded else 1))


@dataclass(frozen=True)
class Prediction:
    """Forecast closes, with a row per origin and a column per horizon. NaN means no forecast."""

    price: Array
    low: Array | None = None
    high: Array | None = None


class Forecaster(Protocol):
    def fit(self, history: pd.DataFrame, workers: WorkerGroup) -> State: ...

    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        """Each origin's forecast may use only the sessions up to it."""


class BaseForecaster:
    """Holds the recipe. Its `fit` learns nothing, which suits baselines and zero-shot models."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe

    def fit(self, history: pd.DataFrame, workers: WorkerGroup) -> State:
        return {}


def training_origins(sessions: int, recipe: Recipe) -> tuple[Positions, Positions]:
    """Returns the training origins and the validation origins, which are the last fifth.

    A gap of the longest horizon keeps each set's targets out of the sessions after it.
    """
    longest = max(recipe.horizons)
    origins = np.arange(WINDOW, sessions - longest)
    split = len(origins) * 4 // 5
    return origins[: split - longest + 1], origins[split:]


def closes_after(history: pd.DataFrame, origins: Positions, horizons: tuple[int, ...]) -> Array:
    """Returns the close at each horizon after each origin."""
    closes: Array = history["close"].to_numpy(float)[np.add.outer(origins, horizons)]
    return closes
