"""Trains the cognitive maps: a task for each map, baseline, regression and group of subjects."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from upath import UPath

from moodlake_ml.fcm import baselines, staged
from moodlake_ml.fcm.evaluation import ALL_REVIEWS, FittedMap, Topology, fit_map
from moodlake_ml.fcm.reviews import Reviews
from moodlake_ml.fcm.staged import Segment
from moodlake_ml.impacts.staged import impact_table

if TYPE_CHECKING:
    from moodlake_ml.distributed.data_parallel import TrainWorker

Submit = Callable[..., Future[Any]]  # starts function(*arguments), on Ray or in a plain process


def train_maps(
    segments: Sequence[Segment],
    subject_groups: Sequence[UPath],
    topology: Topology,
    parallel_above: int,
    target: UPath,
    submit: Submit,
) -> Iterator[tuple[int, int]]:
    """Writes a folder of Parquet per gold table to `target`, and yields (tasks done, total tasks).

    Each of `subject_groups` holds all the reviews of some subjects. A segment of more than
    `parallel_above` reviews needs Ray to be running.
    """
    # Ray Train waits for all its CPUs at once, so it goes before any task holds one.
    maps = {
        segment.name: _fit_data_parallel(segment, topology, target / str(number))
        for number, segment in enumerate(segments)
        if segment.count > parallel_above
    }
    maps |= {s.name: submit(staged.fit, s, topology) for s in segments if s.name not in maps}
    (every_review,) = (segment for segment in segments if segment.name == ALL_REVIEWS)
    regression = submit(staged.fit_impacts, every_review, topology)
    compared = [
        (segment.name, submit(staged.compare, segment, name))
        for segment in segments
        for name in (baselines.ALL if segment.name == ALL_REVIEWS else baselines.QUICK)
    ]
    whole, impacts = maps[ALL_REVIEWS].result(), regression.result()
    parts = {
        segment.name: submit(staged.moments, segment, impacts.outcome)
        for segment in segments
        if segment is not every_review
    }
    compared += [
        (ALL_REVIEWS, submit(staged.agreement, group, impacts.outcome))
        for group in subject_groups[:1]
    ]
    assessed = [
        submit(staged.assess, group, whole, impacts, target, number)
        for number, group in enumerate(subject_groups)
    ]
    tasks = [*maps.values(), *(task for _, task in compared), *parts.values(), *assessed]
    for done, task in enumerate(as_completed(tasks), 1):
        task.result()
        yield done, len(tasks)
    if assessed:
        compared.append((ALL_REVIEWS, submit(staged.validate, target)))
    fitted = {name: task.result() for name, task in maps.items()}
    staged.write_maps(target, fitted, [(name, task.result()) for name, task in compared])
    counts = {segment.name: segment.counts for segment in segments}
    moments = {name: task.result() for name, task in parts.items()}
    table = impact_table(impacts, topology.names[:-1], counts, moments)
    staged.write_table(target / "driver_impacts", table)


def _fit_data_parallel(segment: Segment, topology: Topology, storage: UPath) -> Future[FittedMap]:
    from moodlake_ml.distributed.data_parallel import run_data_parallel

    fitted = run_data_parallel(_fit_on_worker, (segment, topology), storage)
    future: Future[FittedMap] = fitted.future()
    return future


def _fit_on_worker(worker: "TrainWorker", segment: Segment, topology: Topology) -> FittedMap:
    table = segment.read(worker.rank / worker.count, (worker.rank + 1) / worker.count)
    reviews = replace(
        Reviews.of(table, seed=worker.rank), all_reduce=worker.all_reduce, shards=worker.count
    )
    return fit_map(reviews, topology)
