"""What every forecaster is given, and what it gives back.

A history is one sector's sessions in order, each with session_date, close and the features.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from moodlake_ml.models.checkpoints import Checkpoint

Array = NDArray[np.float64]
Positions = NDArray[np.int_]
State = dict[str, NDArray[Any]]  # all that a fit learned: weights and scalers

WINDOW = 30
QUANTILES = (0.1, 0.5, 0.9)  # an interval's ends, and the forecast between them


@dataclass(frozen=True)
class Source:
    """Where a pretrained model comes from."""

    checkpoints: tuple[Checkpoint, ...] = ()
    endpoint: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Recipe:
    model: str
    features: tuple[str, ...]
    horizons: tuple[int, ...]
    max_epochs: int
    seed: int = 0
    levels: bool = False  # learn min-max closes, as the paper does, in place of log returns
    best: int = 0  # if set, the fit keeps only so many of the features
    source: Source = Source()

    @property
    def inputs(self) -> str:
        return "+".join(["price", *([f"best_{self.best}"] if self.best else self.features)])


@dataclass(frozen=True)
class Prediction:
    """Closes, with a row an origin and a column a horizon. NaN is no answer."""

    price: Array
    low: Array | None = None
    high: Array | None = None


class Team:
    """The workers that share one fit. This one works alone."""

    rank, count = 0, 1

    def total(self, values: NDArray[Any]) -> NDArray[Any]:
        return values

    def restore(self) -> Path | None:
        """The last checkpoint, if this fit was interrupted."""
        return None

    def checkpoint(self, progress: Mapping[str, Any]) -> None:
        """Called after each epoch."""


class Forecaster(Protocol):
    def fit(self, history: pd.DataFrame, team: Team) -> State: ...

    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        """Each origin's forecast may use only the sessions up to it."""


class Untrained:
    """A forecaster with nothing to learn."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe

    def fit(self, history: pd.DataFrame, team: Team) -> State:
        return {}


def training_origins(sessions: int, recipe: Recipe) -> tuple[Positions, Positions]:
    """Those to learn from, and the last fifth, held out. No target reaches into what follows."""
    reach = max(recipe.horizons)
    origins = np.arange(WINDOW, sessions - reach)
    split = len(origins) * 4 // 5
    return origins[: split - reach + 1], origins[split:]


def closes_after(history: pd.DataFrame, origins: Positions, horizons: tuple[int, ...]) -> Array:
    closes: Array = history["close"].to_numpy(float)[np.add.outer(origins, horizons)]
    return closes
