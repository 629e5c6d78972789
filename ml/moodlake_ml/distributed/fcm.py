"""Trains the cognitive maps on Ray: one task per segment, or Ray Train for a very large one."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import ray
from upath import UPath

from moodlake_ml.distributed.data_parallel import TrainWorker, run_data_parallel
from moodlake_ml.distributed.tasks import as_completed, remote
from moodlake_ml.fcm import baselines, subjects
from moodlake_ml.fcm.evaluation import (
    ALL_REVIEWS,
    FittedMap,
    Result,
    Topology,
    fit_map,
    result_table,
)
from moodlake_ml.fcm.reviews import Reviews
from moodlake_ml.files.parquet import read_folder

REVIEWS_PER_TASK = 500_000  # when subjects are assessed


@dataclass(frozen=True)
class Segment:
    """Staged reviews. Their columns `draw` and `subject_draw` are hashes spread over [0, 1)."""

    name: str
    folder: UPath
    count: int

    def read(self, low: float = 0, high: float = 1, column: str = "draw") -> pd.DataFrame:
        return read_folder(self.folder, [(column, ">=", low), (column, "<", high)])


def train_maps(
    segments: Sequence[Segment], topology: Topology, parallel_above: int, target: UPath
) -> Iterator[tuple[int, int]]:
    """Writes one Parquet file per gold table to `target`, and yields (tasks done, total tasks).

    A table with no rows gets no file.
    """
    # Ray Train waits for all its CPUs at once, so it goes before any task holds one.
    maps = {
        segment.name: run_data_parallel(_fit_on_worker, (segment, topology), target / str(number))
        for number, segment in enumerate(segments)
        if segment.count > parallel_above
    }
    maps |= {s.name: remote(_fit, s, topology) for s in segments if s.name not in maps}
    compared = [
        remote(_compare, segment, name)
        for segment in segments
        for name in (baselines.ALL if segment.name == ALL_REVIEWS else baselines.QUICK)
    ]
    (all_reviews,) = (segment for segment in segments if segment.name == ALL_REVIEWS)
    parts = math.ceil(all_reviews.count / REVIEWS_PER_TASK)
    assessed = [remote(_assess, all_reviews, n, parts, maps[ALL_REVIEWS]) for n in range(parts)]
    tasks = [*maps.values(), *compared, *assessed]
    for done, task in enumerate(as_completed(tasks), 1):
        ray.get(task)
        yield done, len(tasks)
    ray.get(remote(_write, target, maps, compared, assessed))


def _fit(segment: Segment, topology: Topology) -> FittedMap:
    return fit_map(Reviews.of(segment.read()), topology)


def _fit_on_worker(worker: TrainWorker, segment: Segment, topology: Topology) -> FittedMap:
    table = segment.read(worker.rank / worker.count, (worker.rank + 1) / worker.count)
    reviews = replace(
        Reviews.of(table, seed=worker.rank), all_reduce=worker.all_reduce, shards=worker.count
    )
    return fit_map(reviews, topology)


def _compare(segment: Segment, name: str) -> tuple[str, list[Result]]:
    sample = segment.read(high=min(1, baselines.MAX_REVIEWS / segment.count))
    return segment.name, baselines.baseline_results(Reviews.of(sample), name)


def _assess(segment: Segment, part: int, parts: int, fitted: FittedMap) -> Any:
    return subjects.assess(segment.read(part / parts, (part + 1) / parts, "subject_draw"), fitted)


def _write(
    target: UPath, fitting: Mapping[str, Any], compared: list[Any], assessed: list[Any]
) -> None:
    maps: dict[str, FittedMap] = {name: ray.get(fitted) for name, fitted in fitting.items()}
    scores, priorities = ([row for part in ray.get(assessed) for row in part[n]] for n in (0, 1))
    results = {name: list(fitted.results) for name, fitted in maps.items()}
    for name, more in (*ray.get(compared), (ALL_REVIEWS, subjects.validation(scores))):
        results[name] += more
    by_segment = {
        "fcm_weights": {name: fitted.weights for name, fitted in maps.items()},
        "fcm_concepts": {name: fitted.concepts for name, fitted in maps.items()},
        "fcm_evaluation": {name: result_table(rows) for name, rows in results.items()},
    }
    for name, tables in by_segment.items():
        table = pd.concat(tables, names=["segment"]).reset_index("segment")
        (target / f"{name}.parquet").write_bytes(table.to_parquet(index=False))
    if priorities:
        (target / "subject_priorities.parquet").write_bytes(pd.DataFrame(priorities).to_parquet())
    if scores:
        table = pd.DataFrame(scores)
        activations = pa.array(table.pop("activations"), pa.map_(pa.string(), pa.float64()))
        whole = pa.Table.from_pandas(table).append_column("activations", activations)
        with (target / "subject_scores.parquet").open("wb") as file:
            pq.write_table(whole, file)
