"""Scores staged texts on Ray Data."""

import logging
import pickle
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import ray.data
from upath import UPath

from moodlake_ml.distributed.cluster import nodes
from moodlake_ml.distributed.pool import plan_pool
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.models.scorer import Scorer, Span, read_span, spans

# The driver lists only this many batches for each actor. More are scored by a further job.
BATCHES_PER_ACTOR = 2000


class _Actor:
    def __init__(self, source: UPath, scorer: Mapping[str, Any]) -> None:
        self._source, self._score = source, Scorer(**scorer)

    def __call__(self, span: dict[str, Any]) -> dict[str, Any]:
        try:
            file = self._score(read_span(self._source, Span(**span)))
        except ModelError as error:
            # Raised here, it would reach the user inside pages of Ray's tracebacks.
            return {"file": "", "rows": 0, "problem": pickle.dumps(error)}
        return {"file": file.name, "rows": span["rows"], "problem": b""}


def score_staged(
    specs: Sequence[AnnotatorSpec], source: UPath, target: UPath, batch_size: int
) -> Iterator[tuple[UPath, int]]:
    """Yields each result file and its number of rows, as soon as it is written.

    `source` holds rows of (text_hash, fingerprint, text). Only their locations pass through Ray,
    because a task that read them for the actors would hold a CPU while it waited.
    """
    ray.data.DataContext.get_current().enable_progress_bars = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    waiting = spans(source, batch_size)
    most = BATCHES_PER_ACTOR * plan_pool(nodes(), sys.maxsize, specs).actors
    while batches := [span._asdict() for span in islice(waiting, most)]:
        yield from _run_job(specs, source, target, batches)


def _run_job(
    specs: Sequence[AnnotatorSpec], source: UPath, target: UPath, batches: list[dict[str, Any]]
) -> Iterator[tuple[UPath, int]]:
    pool = plan_pool(nodes(), len(batches), specs)
    folders = {"target": target, "scratch": source / "_attempts"}
    # An actor reports once per block, so a block is one batch: results are committed as they come.
    finished = ray.data.from_items(batches, override_num_blocks=len(batches)).map(
        _Actor,
        fn_constructor_args=(source, {"specs": specs, "threads": pool.threads, **folders}),
        compute=ray.data.ActorPoolStrategy(size=pool.actors, max_tasks_in_flight_per_actor=4),
        num_cpus=pool.cpus,
        num_gpus=pool.gpus,
    )
    for block in finished.iter_batches(batch_size=None, prefetch_batches=0):
        for name, rows, problem in zip(block["file"], block["rows"], block["problem"], strict=True):
            if problem:
                raise pickle.loads(problem)
            yield target / str(name), int(rows)
