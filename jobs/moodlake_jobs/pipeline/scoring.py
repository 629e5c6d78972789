"""Scores texts through the cache: Spark stages the misses, workers score them, Spark commits."""

import logging
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import reduce

from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from upath import UPath

from moodlake_jobs.pipeline import annotation_cache
from moodlake_jobs.pipeline.annotation_cache import Lookup
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import needs_ray, open_executor
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import GateError
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lookups import rows_with
from moodlake_lakehouse.storage.paths import list_names, parquet_files, remove
from moodlake_lakehouse.storage.store import Store
from moodlake_ml.models.annotator import (
    AnnotatorSpec,
    MostlyFailingError,
    OverBudgetError,
    StoppedError,
)
from moodlake_ml.models.checkpoints import ModelError

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3  # after this many, a failing text no longer makes its stage run again
MAX_ABANDONED = 2  # if no more texts than this fail every attempt, the model is not at fault
GROUP_BYTES = 8 << 20  # of staged texts. A worker reads a whole row group for a batch

# Unlike staging, this folder survives a killed run, so the next one finds its work there.
_UNCOMMITTED = "_scored"
_JOURNALS = "answers"  # among the uncommitted files, with a folder for each fingerprint


def score_texts(
    context: StageContext, *pools: tuple[DataFrame, Sequence[AnnotatorSpec]]
) -> DataFrame:
    """Returns a row for each text and annotator, scoring only those that the cache lacks.

    Each pool is some texts and their annotators. Raises GateError if a model failed on too many of
    this run's texts.
    """
    specs = [spec for _, each in pools for spec in each]
    context.counts.setdefault("texts_scored", 0)
    context.counts.setdefault("models", []).extend(spec.model for spec in specs)
    requests = (
        annotation_cache.requests(texts, [spec.fingerprint for spec in each])
        for texts, each in pools
        if each
    )
    commit_leftovers(context.store)
    wanted = reduce(DataFrame.unionByName, requests)
    lookup = Lookup(context, wanted, [spec.fingerprint for spec in specs])
    stop = _score_cache_misses(context, lookup, specs)
    cache = lookup.rows()
    results = context.store.materialize(annotation_cache.cached_results(lookup.wanted, cache))
    # Texts that had failed before keep their errors, so a stop among those is left to the gate.
    never_tried = F.col("attempts").isNull()
    is_for_the_gate = isinstance(stop, MostlyFailingError)
    if stop and not is_for_the_gate and not results.where(never_tried).isEmpty():
        raise _with_advice(context, stop)
    failures = results.where(F.col("error").isNotNull())
    failed = failures.count()
    if failed:  # not kept as a note, since an error may quote a text
        (first,) = failures.orderBy(F.asc_nulls_last("scored_at")).limit(1).collect()
        log.warning("%s: the first failure: %s", context.stage.name, first["error"])
    # With no failure the share is 0 over any set of texts, so the history need not be read.
    _gate(context, _texts_of_this_run(context, results, cache) if failed else results, stop)
    if failed:
        context.note(f"{failed:,} annotations failed and have no score. See ops.annotations.error.")
        to_retry = never_tried | (F.col("attempts") < MAX_ATTEMPTS)
        context.unfinished |= not failures.where(to_retry).isEmpty()
    return results


def failed_rows(context: StageContext, table: Table) -> DataFrame | None:
    """Returns the table's rows on which a model failed, if any. Each run tries them again."""
    if not context.store.lake.query(table, "SELECT 1 FROM t WHERE error IS NOT NULL LIMIT 1"):
        return None
    return context.store.materialize(context.read(table).where("error IS NOT NULL"))


def _gate(context: StageContext, results: DataFrame, stop: StoppedError | None) -> None:
    """Checks the share of failures. If an LLM stopped early, the error names that cause."""
    from moodlake_expectations.suites import annotation_suite

    if not context.store.count(results):
        return
    limit = context.config.gates.max_failed_share
    try:
        context.gate(annotation_suite(context.stage.writes[0], results, limit))
    except GateError as error:
        if isinstance(stop, MostlyFailingError):
            raise GateError(f"{stop}\n{error}") from None
        if stop:
            raise _with_advice(context, stop) from None
        raise
    if stop:
        log.warning("%s: %s", context.stage.name, stop)


def _with_advice(context: StageContext, stop: StoppedError) -> StoppedError:
    message = f"{stop} The answers so far are kept, and will not be paid for again."
    if isinstance(stop, OverBudgetError):
        message += f" {context.budget.advice()}"
    return StoppedError(message)


def _texts_of_this_run(context: StageContext, results: DataFrame, cache: DataFrame) -> DataFrame:
    """Returns the results that the gate counts."""
    store = context.store
    spans = [
        {"start": run["started_at"], "end": run["started_at"] + timedelta(seconds=run["seconds"])}
        for run in rows_with(store.lake, ops.RUNS, "stage", context.stage.name)
        if run["status"] == "done"
    ]
    done_runs = local_frame(store.spark, spans, "start timestamp, end timestamp")
    new = annotation_cache.not_yet_published(results, cache, done_runs)
    if context.config.gates.max_failed_share > 0:
        new = annotation_cache.without_abandoned(new, MAX_ATTEMPTS, MAX_ABANDONED)
    return store.materialize(new)


def _remove_results(uncommitted: UPath) -> None:
    """Removes all but the journals, whose answers are not yet in any result."""
    for name in set(list_names(uncommitted)) - {_JOURNALS}:
        remove(uncommitted / name)


def commit_leftovers(store: Store) -> None:
    """Adds to the cache what a killed run had scored."""
    uncommitted = store.lake.root / _UNCOMMITTED
    if files := parquet_files(uncommitted):
        cache = store.read(ops.ANNOTATIONS)
        annotation_cache.commit(store, annotation_cache.not_cached(store.unstage(*files), cache))
        _remove_results(uncommitted)


def _with_paid_files(context: StageContext, spec: AnnotatorSpec, journals: UPath) -> AnnotatorSpec:
    """Tells an endpoint's worker where to record its spending and the answers it paid for."""
    if not spec.endpoint:
        return spec
    files = {"tally": context.budget.tally, "journal": journals / spec.fingerprint}
    return replace(spec, options={**spec.options, **files})


def _score_cache_misses(
    context: StageContext, lookup: Lookup, specs: Sequence[AnnotatorSpec]
) -> StoppedError | None:
    """Scores the requests with no cached result, and appends to ops.annotations in chunks.

    Returns the reason, if an LLM stopped before the last of them.
    """
    from moodlake_ml.models.parquet import count_rows

    misses = lookup.misses_for_an_llm() if any(spec.prompt for spec in specs) else lookup.misses()
    staged = context.store.stage(misses, group_bytes=GROUP_BYTES)
    if not (total := count_rows(staged)):
        return None
    uncommitted = context.store.lake.root / _UNCOMMITTED
    what = f"annotations ({', '.join(spec.task for spec in specs)})"
    specs = [_with_paid_files(context, spec, uncommitted / _JOURNALS) for spec in specs]
    chunk_size = _scaled(context.config, "chunk_size", specs)
    chunk: dict[UPath, int] = {}  # uncommitted result files, and their row counts
    done = 0

    def commit(files: Sequence[UPath], rows: int) -> None:
        lookup.add(context.store.unstage(*files))
        uncommitted.fs.rm([file.path for file in files])
        context.counts["texts_scored"] += rows

    try:
        with closing(_score_staged(context, specs, staged, total, uncommitted)) as scored:
            for path, rows in scored:
                chunk[path] = rows
                done += rows
                if sum(chunk.values()) >= chunk_size or done == total:
                    commit(list(chunk), sum(chunk.values()))
                    chunk.clear()
                context.progress(done, total, what)
    except ModelError as error:
        if files := parquet_files(uncommitted):  # including the batch that was cut short
            commit(files, count_rows(uncommitted))
        if isinstance(error, StoppedError):
            return error
        raise
    _remove_results(uncommitted)
    for spec in specs:
        remove(uncommitted / _JOURNALS / spec.fingerprint)
    return None


def _score_staged(
    context: StageContext, specs: Sequence[AnnotatorSpec], source: UPath, rows: int, target: UPath
) -> Generator[tuple[UPath, int], None, None]:
    """Scores the `rows` staged texts, and yields each result file with its number of rows."""
    from moodlake_ml.distributed.scoring import score_staged, share_actors

    config, store = context.config, context.store
    batch_size = min(_scaled(config, "batch_size", specs), _scaled(config, "chunk_size", specs))
    on_ray = needs_ray(config, rows, any(spec.neural for spec in specs))
    with open_executor(context, on_ray) as executor:
        groups = share_actors(executor.nodes(), specs)
        for group in groups:
            texts = source
            if len(groups) > 1:
                of_group = F.col("fingerprint").isin([spec.fingerprint for spec in group])
                texts = store.stage(store.unstage(source).where(of_group), group_bytes=GROUP_BYTES)
            yield from score_staged(executor, group, texts, target, batch_size)


def _scaled(config: Config, size: str, specs: Sequence[AnnotatorSpec]) -> int:
    """Returns annotate.batch_size or chunk_size. Its default is larger for quick models."""
    is_given = size in config.annotate.model_fields_set
    scale = 1 if is_given else min(spec.batch_scale for spec in specs)
    return scale * int(getattr(config.annotate, size))
