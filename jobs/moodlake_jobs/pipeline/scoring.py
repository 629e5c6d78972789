"""Scores texts through the cache: Spark stages the misses, Ray scores them, Spark commits them."""

from collections.abc import Sequence
from datetime import timedelta
from functools import reduce

from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from upath import UPath

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import start_ray
from moodlake_lakehouse.silver import annotations
from moodlake_lakehouse.storage.lookups import rows_with
from moodlake_lakehouse.storage.paths import list_names, remove
from moodlake_lakehouse.storage.store import Store, local_frame
from moodlake_lakehouse.tables import ops
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import ModelError

MAX_ATTEMPTS = 3  # after this many, a failing text no longer makes its stage run again
MAX_ABANDONED = 2  # so few texts that fail every attempt are the texts' fault, not the model's


def score_texts(
    context: StageContext, *pools: tuple[DataFrame, Sequence[AnnotatorSpec]]
) -> DataFrame:
    """Returns a row for each text and annotator, scoring only those that the cache lacks.

    Each pool is some texts and their annotators, which share Ray actors. Raises GateError if a
    model failed on too many of this run's texts.
    """
    context.counts.setdefault("texts_scored", 0)
    context.counts.setdefault("models", []).extend(s.model for _, specs in pools for s in specs)
    requests = []
    for texts, specs in pools:
        requests.append(annotations.requests(texts, [spec.fingerprint for spec in specs]))
        _score_cache_misses(context, requests[-1], specs)
    wanted = reduce(DataFrame.unionByName, requests)
    cache = _read_cache(context, [spec for _, specs in pools for spec in specs])
    results = context.store.materialize(annotations.cached_results(wanted, cache))
    failures = results.where(F.col("error").isNotNull())
    failed = failures.count()
    # With no failure the share is 0 over any set of texts, so the history need not be read.
    _gate(context, _texts_of_this_run(context, results, cache) if failed else results)
    if failed:
        context.note(f"{failed:,} annotations failed and have no score. See ops.annotations.error.")
        context.unfinished |= not failures.where(F.col("attempts") < MAX_ATTEMPTS).isEmpty()
    return results


def _gate(context: StageContext, results: DataFrame) -> None:
    from moodlake_expectations.suites import annotation_suite

    if not results.isEmpty():
        limit = context.config.gates.max_failed_share
        context.gate(annotation_suite(context.stage.writes[0], results, limit))


def _texts_of_this_run(context: StageContext, results: DataFrame, cache: DataFrame) -> DataFrame:
    """Returns the results that the gate counts."""
    store = context.store
    spans = [
        {"start": run["started_at"], "end": run["started_at"] + timedelta(seconds=run["seconds"])}
        for run in rows_with(store.lake, ops.RUNS, "stage", context.stage.name)
        if run["status"] == "done"
    ]
    done_runs = local_frame(store.spark, spans, "start timestamp, end timestamp")
    new = annotations.not_yet_published(results, cache, done_runs)
    if context.config.gates.max_failed_share > 0:
        new = annotations.without_abandoned(new, MAX_ATTEMPTS, MAX_ABANDONED)
    return store.materialize(new)


def _read_cache(context: StageContext, specs: Sequence[AnnotatorSpec]) -> DataFrame:
    fingerprints = [spec.fingerprint for spec in specs]
    return context.read(ops.ANNOTATIONS).where(F.col("fingerprint").isin(fingerprints))


def _score_cache_misses(
    context: StageContext, wanted: DataFrame, specs: Sequence[AnnotatorSpec]
) -> None:
    """Scores the requests with no cached result, and appends to ops.annotations in chunks."""
    store, settings = context.store, context.config.annotate
    # Unlike staging, this folder survives a killed run, which so loses only its open batches.
    uncommitted = store.lake.root / "_scored"
    if leftovers := [
        uncommitted / name for name in list_names(uncommitted) if name.endswith(".parquet")
    ]:
        _commit(
            store, annotations.not_cached(store.unstage(*leftovers), context.read(ops.ANNOTATIONS))
        )
        remove(uncommitted)
    staged = store.stage(
        annotations.cache_misses(wanted, _read_cache(context, specs)), group_bytes=8 << 20
    )
    if not (total := store.unstage(staged).count()):
        return
    start_ray(context.config, context.store.lake)
    from moodlake_ml.distributed.annotation import score_staged

    what = f"annotations ({', '.join(spec.task for spec in specs)})"
    batch_size = min(settings.batch_size, settings.chunk_size)
    chunk: dict[UPath, int] = {}  # uncommitted result files, and their row counts
    done = 0

    def commit() -> None:
        _commit(store, store.unstage(*chunk))
        uncommitted.fs.rm([path.path for path in chunk])
        context.counts["texts_scored"] += sum(chunk.values())
        chunk.clear()

    try:
        for path, rows in score_staged(specs, staged, uncommitted, batch_size):
            chunk[path] = rows
            done += rows
            if sum(chunk.values()) >= settings.chunk_size or done == total:
                commit()
            context.progress(done, total, what)
    except ModelError:
        if chunk:  # keep what the endpoint scored before it went down
            commit()
        raise
    remove(uncommitted)


def _commit(store: Store, results: DataFrame) -> None:
    store.append(
        ops.ANNOTATIONS, results.coalesce(1).withColumn("scored_at", F.current_timestamp())
    )
