"""Trains the maps, with a task for each map, baseline, regression and group of subjects."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
import pyarrow as pa
from upath import UPath

from moodlake_ml.distributed.executor import Executor, WorkerGroup
from moodlake_ml.fcm import subjects
from moodlake_ml.fcm.evaluation import (
    ALL_REVIEWS,
    BASELINES,
    MAX_BASELINE_REVIEWS,
    QUICK_BASELINES,
    SLOW_SHARE,
    FittedMap,
    Result,
    Topology,
    baseline_results,
    fit_map,
    result_table,
)
from moodlake_ml.fcm.fits import Reviews
from moodlake_ml.impacts.fitting import Counts, FittedImpacts, fit, impact_table, opinions_of
from moodlake_ml.impacts.gains import split_half_agreement
from moodlake_ml.impacts.opinions import Moments
from moodlake_ml.models.parquet import read_arrow, read_folder, write_file

_SCORES = pa.schema(
    {
        "subject": pa.string(),
        "reviews": pa.int64(),
        **dict.fromkeys(("predicted_satisfaction", "mean_stars", "official_rating"), pa.float64()),
        "activations": pa.map_(pa.string(), pa.float64()),
        **dict.fromkeys(("all_reviews", "read_reviews", "driver_reviews"), pa.int64()),
        "all_mean_stars": pa.float64(),
        "recent_reviews": pa.int64(),
        **dict.fromkeys(("complaints", "recent_complaints"), pa.map_(pa.string(), pa.int64())),
    }
)
_PRIORITIES = pa.schema(
    {
        **dict.fromkeys(("subject", "driver", "outcome"), pa.string()),
        **dict.fromkeys(("rank", "complaints"), pa.int64()),
        **dict.fromkeys(("gain", "gain_low", "gain_high", "chance_first"), pa.float64()),
        **dict.fromkeys(("stars_to_gain", "stars_to_gain_low", "stars_to_gain_high"), pa.float64()),
        "stars_per_complaint": pa.float64(),
        "clear_lead": pa.bool_(),
    }
)


@dataclass(frozen=True)
class Segment:
    """A segment's staged reviews. In its sample, `draw` is a hash spread over [0, 1)."""

    name: str
    folder: UPath
    count: int  # of the sample's reviews that the map can use
    counts: Counts
    is_sample: bool = False

    def read(self, low: float = 0, high: float = 1) -> pd.DataFrame:
        """Returns the reviews that the map is fitted on."""
        wanted = [("draw", ">=", low), ("draw", "<", high), ("in_map", "=", True)]
        return read_folder(self.folder, wanted)


def train_maps(
    segments: Sequence[Segment],
    subject_groups: Sequence[UPath],
    topology: Topology,
    parallel_above: int,
    target: UPath,
    executor: Executor,
) -> Iterator[tuple[int, int]]:
    """Writes a folder of Parquet per gold table to `target`, and yields (tasks done, total tasks).

    Each of `subject_groups` holds all the reviews of some subjects. The map of a segment with more
    than `parallel_above` reviews is fitted data-parallel.
    """
    submit = executor.submit
    maps = {
        segment.name: executor.run_data_parallel(
            _fit_shard, segment, topology, checkpoints=target / str(number)
        )
        for number, segment in enumerate(segments)
        if segment.count > parallel_above
    }
    fitting = {s.name: submit(_fit, s, topology) for s in segments if s.name not in maps}
    (every_review,) = (segment for segment in segments if segment.name == ALL_REVIEWS)
    regression = submit(_fit_impacts, every_review, topology)
    compared = [
        (segment.name, submit(compare, segment, name))
        for segment in segments
        for name in (BASELINES if segment is every_review else QUICK_BASELINES)
    ]

    # The remaining tasks need the map and the regression of all the reviews.
    whole = maps[ALL_REVIEWS] if ALL_REVIEWS in maps else fitting[ALL_REVIEWS].result()
    fitted_impacts = regression.result()
    moments = {
        segment.name: submit(_moments, segment, fitted_impacts.outcome)
        for segment in segments
        if segment is not every_review
    }
    if subject_groups:
        agreement = submit(_agreement, subject_groups[0], fitted_impacts.outcome)
        compared.append((ALL_REVIEWS, agreement))
    assessed = [
        submit(_assess, group, whole, fitted_impacts, target, number)
        for number, group in enumerate(subject_groups)
    ]
    tasks: list[Future[Any]] = [*fitting.values(), *moments.values(), *assessed]
    tasks += [task for _, task in compared]
    for done, task in enumerate(as_completed(tasks), 1):
        task.result()
        yield done, len(tasks)

    if subject_groups:
        compared.append((ALL_REVIEWS, submit(_validate, target)))
    maps |= {name: task.result() for name, task in fitting.items()}
    _write_maps(target, maps, [(name, task.result()) for name, task in compared])
    table = impact_table(
        fitted_impacts,
        topology.names[:-1],
        {segment.name: segment.counts for segment in segments},
        {name: task.result() for name, task in moments.items()},
    )
    _write_table(target / "driver_impacts", table)


def _fit_shard(workers: WorkerGroup, segment: Segment, topology: Topology) -> FittedMap:
    table = segment.read(workers.rank / workers.count, (workers.rank + 1) / workers.count)
    shard = Reviews.of(table, seed=workers.rank)
    return fit_map(replace(shard, all_reduce=workers.all_reduce, shards=workers.count), topology)


def _fit(segment: Segment, topology: Topology) -> FittedMap:
    return fit_map(Reviews.of(segment.read()), topology)


def compare(segment: Segment, baseline: str) -> list[Result]:
    """Tests a baseline on the segment's reviews, or on a share of them if it would be slow."""
    is_slow = segment.is_sample and baseline not in QUICK_BASELINES
    share = min(SLOW_SHARE if is_slow else 1, MAX_BASELINE_REVIEWS / segment.count)
    sample = segment.read(high=share)
    return baseline_results(Reviews.of(sample), baseline)


def _fit_impacts(segment: Segment, topology: Topology) -> FittedImpacts:
    return fit(_read_reviews(segment.folder), topology.names[-1])


def _moments(segment: Segment, outcome: str) -> Moments:
    return opinions_of(_read_reviews(segment.folder), outcome).moments()


def _agreement(group: UPath, outcome: str) -> list[Result]:
    """Tests the advice for the subjects in the folder `group` on halves of their reviews."""
    table = _read_reviews(group)
    found = split_half_agreement(opinions_of(table, outcome)) if len(table) else None
    if not found:
        return []
    shares = {"same_subject": found.same_subject, "other_subject": found.other_subject}
    return [
        Result("split_half_agreement", name, share, found.reviews, subjects=found.subjects)
        for name, share in shares.items()
        if share is not None
    ]


def _read_reviews(folder: UPath) -> pa.Table:
    """Returns the reviews that the aspect model was able to read."""
    return read_arrow(folder, filters=[("is_read", "=", True)]).sort_by("review_id")


def _assess(
    group: UPath, fitted: FittedMap, fitted_impacts: FittedImpacts, target: UPath, number: int
) -> None:
    """Writes the scores and priorities of the subjects in the folder `group`."""
    scores, priorities = subjects.assess(read_arrow(group), fitted, fitted_impacts)
    for name, rows, schema in (
        ("subject_scores", scores, _SCORES),
        ("subject_priorities", priorities, _PRIORITIES),
    ):
        table = pa.Table.from_pandas(pd.DataFrame(rows, columns=schema.names), schema)
        write_file(target / name / f"{number}.parquet", table)


def _validate(target: UPath) -> list[Result]:
    """Compares the scores that `_assess` wrote with the subjects' ratings."""
    scores = read_arrow(target / "subject_scores", columns=subjects.VALIDATED)
    return list(subjects.validation(scores.to_pandas()))


def _write_maps(
    target: UPath, maps: Mapping[str, FittedMap], more: Iterable[tuple[str, list[Result]]]
) -> None:
    """Writes the maps' tables. `more` has further results, each with its segment's name."""
    results = {name: list(fitted.results) for name, fitted in maps.items()}
    for name, rows in more:
        results[name] += rows
    by_segment = {
        "fcm_weights": {name: fitted.weights for name, fitted in maps.items()},
        "fcm_concepts": {name: fitted.concepts for name, fitted in maps.items()},
        "fcm_evaluation": {name: result_table(rows) for name, rows in results.items()},
    }
    for name, tables in by_segment.items():
        _write_table(target / name, pd.concat(tables, names=["segment"]).reset_index("segment"))


def _write_table(folder: UPath, table: pd.DataFrame) -> None:
    write_file(folder / "0.parquet", pa.Table.from_pandas(table, preserve_index=False))
