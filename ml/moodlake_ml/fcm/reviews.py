"""The reviews that a map is fitted on, and the train and test splits that every model uses."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from moodlake_ml.fcm.model import AllReduce, Array, single_worker

Mask = NDArray[np.bool_]

FOLDS, HELD_OUT_SHARE = 5, 0.3


@dataclass(frozen=True)
class Reviews:
    """All of a segment's reviews, or one worker's random shard of them."""

    scores: Array  # reviews by concepts, with the target last; NaN is not mentioned
    stars: Array
    seed: int = 0
    all_reduce: AllReduce = single_worker
    shards: int = 1

    @classmethod
    def of(cls, table: pd.DataFrame, seed: int = 0) -> "Reviews":
        """`table` has review_id, stars, and a list of scores. Its order does not matter."""
        table = table.sort_values("review_id")
        scores = np.stack(table["scores"].tolist()).astype(np.float32)
        return cls(scores, table["stars"].to_numpy(float), seed)

    def __len__(self) -> int:
        return len(self.scores)

    @cached_property
    def drivers(self) -> Array:
        """The drivers' scores, with 0 where a driver is not mentioned."""
        return np.nan_to_num(self.scores[:, :-1])

    @property
    def target(self) -> Array:
        return self.scores[:, -1]

    @cached_property
    def count(self) -> int:
        """The number of reviews over all shards."""
        return int(self.all_reduce(np.array([float(len(self))]))[0])

    @cached_property
    def order(self) -> NDArray[np.int_]:
        """Each review's position in a seeded shuffle."""
        return np.random.default_rng([self.seed, 0]).permutation(len(self))

    @property
    def held_out(self) -> Mask:
        return self.order >= round((1 - HELD_OUT_SHARE) * len(self))

    @property
    def folds(self) -> list[Mask]:
        return [self.order % FOLDS == fold for fold in range(FOLDS)]


def r_squared(
    predicted: Array, actual: Array, tested: Array | Mask, all_reduce: AllReduce = single_worker
) -> Array:
    """Returns each column's R² over its tested rows, or NaN if the actual values are all equal."""
    terms = (np.ones_like(actual), actual, actual * actual, (predicted - actual) ** 2)
    sums = np.stack([(term * tested).sum(axis=0, dtype=np.float64) for term in terms])
    count, linear, square, error = all_reduce(sums)
    with np.errstate(divide="ignore", invalid="ignore"):
        spread = square - linear * linear / count
        return np.where(spread > 1e-6 * count, 1 - error / spread, np.nan)
