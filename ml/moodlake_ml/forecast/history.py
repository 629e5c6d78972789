"""Prepares a sector's history, and tells whether any of it has changed.

A break is a step between closes that is not a return, as over a gap or a split. The column
`after_break`, if a history has it, marks the session after each break.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from moodlake_ml.forecast.contract import Array, Positions, Recipe, training_origins
from moodlake_ml.models.checkpoints import ModelError

DECIMALS = 7
# A mean of short decimals is often exactly halfway, where its last bit would decide the rounding.
_OFF_TIES = 1e-9 / np.pi

Digests = NDArray[np.uint64]


def after_break(history: pd.DataFrame) -> NDArray[np.bool_]:
    return np.asarray(history.get("after_break", np.zeros(len(history))), bool)


def log_returns(history: pd.DataFrame) -> Array:
    """Returns each session's log return, which is NaN for the first and after a break."""
    steps = np.diff(np.log(history["close"].to_numpy(float)), prepend=np.nan)
    return np.where(after_break(history), np.nan, steps)


def chained(history: pd.DataFrame) -> pd.DataFrame:
    """Returns the history with the closes after each break scaled to continue those before."""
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


def rounded(features: pd.DataFrame) -> pd.DataFrame:
    """Returns the features without their last bits, which depend on the order of Spark's sums."""
    return (features.astype(float) + _OFF_TIES).round(DECIMALS) + 0.0  # the sum turns -0.0 into 0.0


def digests(history: pd.DataFrame, features: Sequence[str]) -> Digests:
    """Returns, for each session, a hash of the dates, closes, breaks and `features` up to it."""
    columns: dict[str, pd.Series] = {"session_date": history["session_date"].astype(str)}
    for name in ("close", *features):
        values = history[name]
        texts = values.dtype == object
        columns[name] = values.map(_joined) if texts else values.astype(float).fillna(np.inf)
    hashes = pd.util.hash_pandas_object(pd.DataFrame(columns), index=False)
    own = np.asarray(hashes, np.uint64)
    return np.where(after_break(history), ~own, own).cumsum()


def _joined(texts: Sequence[str] | None) -> str:
    return "" if texts is None else repr(list(texts))
