"""Keeps what is no return, such as the step over a gap or a split, out of every forecast.

A history marks the session after each such break in the column `after_break`, if it has any.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from moodlake_ml.forecast.contract import Array, Positions, Recipe, training_origins
from moodlake_ml.models.checkpoints import ModelError


def after_break(history: pd.DataFrame) -> NDArray[np.bool_]:
    return np.asarray(history.get("after_break", np.zeros(len(history))), bool)


def log_returns(history: pd.DataFrame) -> Array:
    """Returns each session's, which is NaN for the first and after a break."""
    steps = np.diff(np.log(history["close"].to_numpy(float)), prepend=np.nan)
    return np.where(after_break(history), np.nan, steps)


def chained(history: pd.DataFrame) -> pd.DataFrame:
    """Returns the history with each later stretch of closes scaled to go on from the one before."""
    closes = history["close"].astype(float)
    undone = (closes.shift() / closes).where(after_break(history), 1)
    return history.assign(close=closes * undone.cumprod())


def learning_origins(history: pd.DataFrame, recipe: Recipe) -> tuple[Positions, Positions]:
    """Returns the training and validation origins that have no break before their targets."""
    stretch, longest = after_break(history).cumsum(), max(recipe.horizons)
    trained, held_out = (
        origins[stretch[origins] == stretch[origins + longest]]
        for origins in training_origins(len(history), recipe)
    )
    if not (trained.size and held_out.size):
        raise ModelError(
            f"The closes have too many gaps to learn a horizon of {longest}. See silver.returns."
        )
    return trained, held_out
