"""Splits a segment's reviews, and runs every fit that the map's evaluation needs, in batches."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from moodlake_ml.fcm.model import AllReduce, Array, activate, fit, single_worker

Mask = NDArray[np.bool_]

FOLDS, HELD_OUT_SHARE = 5, 0.3

PERMUTATIONS, RESAMPLES = 200, 200
CURVE_POINTS, CURVE_START = 10, 20
BATCH_CELLS = 8_000_000  # reviews times fits

Key = tuple[str, int]  # the kind of fit, and the position of the concept that it predicts


@dataclass(frozen=True)
class Reviews:
    """All of a segment's reviews, or one worker's random shard of them."""

    scores: Array  # reviews by concepts, with the target last; NaN if not mentioned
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


@dataclass(frozen=True)
class FitTask:
    key: Key
    target: Array
    rows: Array | Mask  # how much each review counts in training
    tested: Mask
    edges: Mask


@dataclass(frozen=True)
class FitResults:
    """The results of the tasks with one key, in order."""

    weights: Array  # tasks by drivers
    r2: Array


def curve_sizes(reviews: Reviews) -> list[int]:
    most = round((1 - HELD_OUT_SHARE) * reviews.count)
    return sorted({round(size) for size in np.geomspace(CURVE_START, most, CURVE_POINTS)})


def evaluation_tasks(reviews: Reviews, sources: Mapping[int, Collection[int]]) -> Iterator[FitTask]:
    """Yields the fits for k-fold, bootstrap, hold-out, ablation, learning curve and permutation.

    `sources` gives, for each concept with incoming edges, the drivers that they come from.
    """
    rng = np.random.default_rng([reviews.seed, 1])
    drivers = np.arange(reviews.drivers.shape[1])
    held_out, nothing = reviews.held_out, np.zeros(len(reviews), bool)
    for concept, allowed in sources.items():
        values, edges = np.nan_to_num(reviews.scores[:, concept]), np.isin(drivers, list(allowed))
        for fold in reviews.folds:
            yield FitTask(("fold", concept), values, ~fold, fold, edges)
        for _ in range(RESAMPLES):  # the Bayesian bootstrap, in which no rare driver drops out
            rows = rng.standard_exponential(len(reviews), np.float32)
            yield FitTask(("resample", concept), values, rows, nothing, edges)

    def held_out_task(kind: str, target: Array, rows: Mask, edges: Mask) -> FitTask:
        return FitTask((kind, len(drivers)), target, rows, held_out, edges)

    every = drivers >= 0
    yield held_out_task("holdout", reviews.target, ~held_out, every)
    for driver in drivers:
        yield held_out_task("ablation", reviews.target, ~held_out, drivers != driver)
    for size in curve_sizes(reviews):
        first = reviews.order < round(size * len(reviews) / reviews.count)
        yield held_out_task("curve", reviews.target, first & ~held_out, every)
    for _ in range(PERMUTATIONS):
        yield held_out_task("shuffle", rng.permutation(reviews.target), ~held_out, every)


def run_fits(
    reviews: Reviews, tasks: Iterator[FitTask], batch_cells: int = BATCH_CELLS
) -> dict[Key, FitResults]:
    # From the count over all shards, so that every worker makes the same batches.
    size = max(1, batch_cells * reviews.shards // reviews.count)
    results = defaultdict(list)
    while batch := list(islice(tasks, size)):
        for task, *result in zip(batch, *_run_batch(reviews, batch), strict=True):
            results[task.key].append(result)
    return {
        key: FitResults(*map(np.array, zip(*rows, strict=True))) for key, rows in results.items()
    }


def _run_batch(reviews: Reviews, batch: Sequence[FitTask]) -> tuple[Array, Array]:
    targets, rows, tested, edges = (
        np.stack([getattr(task, part) for task in batch], axis=1, dtype=np.float32)
        for part in ("target", "rows", "tested", "edges")
    )
    weights = fit(reviews.drivers, targets, rows, edges, reviews.all_reduce)
    predicted = activate(reviews.drivers, weights)
    return weights.T.astype(float), r_squared(predicted, targets, tested, reviews.all_reduce)
