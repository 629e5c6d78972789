"""Prepares a sector's history, and tells whether any of it has changed."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from moodlake_ml.forecast.breaks import after_break

DECIMALS = 7
# A mean of short decimals is often exactly halfway, where its last bit would decide the rounding.
_OFF_TIES = 1e-9 / np.pi

Digests = NDArray[np.uint64]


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
