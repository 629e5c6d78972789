"""Runs every fit that the map's evaluation needs, in as few batches as memory allows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from moodlake_ml.fcm.model import Array, activate, fit
from moodlake_ml.fcm.reviews import HELD_OUT_SHARE, Mask, Reviews, r_squared

PERMUTATIONS, RESAMPLES = 200, 200
CURVE_POINTS, CURVE_START = 10, 20
BATCH_CELLS = 8_000_000  # reviews times fits

Key = tuple[str, int]  # the kind of fit, and the position of the concept that it predicts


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
