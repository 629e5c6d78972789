"""Scores staged texts in plain processes, in the same batches as Ray would."""

import pickle
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import as_completed
from functools import lru_cache
from pathlib import Path

from upath import UPath

from moodlake_ml.distributed.pool import plan_pool
from moodlake_ml.distributed.processes import Processes, cores
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.scorer import Scorer, Span, read_span, spans


def score_locally(
    specs: Sequence[AnnotatorSpec], source: UPath, target: UPath, batch_size: int, log: Path
) -> Iterator[tuple[UPath, int]]:
    """Yields each result file and its number of rows. Every batch is queued at once."""
    batches = list(spans(source, batch_size))
    pool = plan_pool([{"CPU": cores()}], len(batches), specs)
    job = pickle.dumps((specs, target, source / "_attempts", pool.threads))
    with Processes(pool.actors, log) as processes:
        for finished in as_completed(processes.submit(_score, job, source, b) for b in batches):
            name, rows = finished.result()
            yield target / name, rows


def _score(job: bytes, source: UPath, span: Span) -> tuple[str, int]:
    return _scorer(job)(read_span(source, span)).name, span.rows


@lru_cache(maxsize=1)
def _scorer(job: bytes) -> Scorer:
    """Returns the job's scorer, which keeps its models loaded from one batch to the next."""
    specs, target, scratch, threads = pickle.loads(job)
    if torch := sys.modules.get("torch"):  # an earlier job imported it
        torch.set_num_threads(threads)
    return Scorer(specs, target, scratch, threads)
