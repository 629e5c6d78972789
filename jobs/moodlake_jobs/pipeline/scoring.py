"""Texts to scores: Spark stages what has not been paid for, Ray scores it, Spark commits it."""

from collections.abc import Sequence
from functools import reduce

from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from upath import UPath

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import start_ray
from moodlake_lakehouse.silver import annotations
from moodlake_lakehouse.storage.paths import list_names, remove
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables import ops
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import ModelError

RUNS_TRIED = 3  # after that, a text that fails no longer brings its stage round again


def score_texts(
    context: StageContext, *pools: tuple[DataFrame, Sequence[AnnotatorSpec]]
) -> DataFrame:
    """Each text's result from each of its annotators. Annotators listed together share actors."""
    from moodlake_expectations.suites import annotation_suite

    context.counts.setdefault("texts_scored", 0)
    context.counts.setdefault("models", []).extend(s.model for _, specs in pools for s in specs)
    requests = []
    for texts, specs in pools:
        requests.append(annotations.requests(texts, [spec.fingerprint for spec in specs]))
        _score(context, requests[-1], specs)
    wanted = reduce(DataFrame.unionByName, requests)
    held = _held(context, [spec for _, specs in pools for spec in specs])
    answered = context.store.materialize(annotations.cached_results(wanted, held))
    limit = context.config.gates.max_failed_share
    if not answered.isEmpty():
        context.gate(annotation_suite(context.stage.writes[0], answered, limit))
    if failed := answered.where(F.col("error").isNotNull()).count():
        context.note(f"{failed:,} annotations failed and have no score; ops.annotations says why.")
        tries = held.groupBy("text_hash", "fingerprint").count()
        due = answered.where(F.col("error").isNotNull()).join(tries, ["text_hash", "fingerprint"])
        context.unfinished |= not due.where(F.col("count") < RUNS_TRIED).isEmpty()
    return answered


def _held(context: StageContext, specs: Sequence[AnnotatorSpec]) -> DataFrame:
    fingerprints = [spec.fingerprint for spec in specs]
    return context.read(ops.ANNOTATIONS).where(F.col("fingerprint").isin(fingerprints))


def _score(context: StageContext, wanted: DataFrame, specs: Sequence[AnnotatorSpec]) -> None:
    store, settings = context.store, context.config.annotate
    # Unlike staging, this outlasts a run, so one that is killed loses only its open batches.
    uncommitted = store.lake.root / "_scored"
    if left := [
        uncommitted / name for name in list_names(uncommitted) if name.endswith(".parquet")
    ]:
        _commit(store, annotations.not_cached(store.unstage(*left), context.read(ops.ANNOTATIONS)))
        remove(uncommitted)
    staged = store.stage(
        annotations.cache_misses(wanted, _held(context, specs)), group_bytes=8 << 20
    )
    if not (total := store.unstage(staged).count()):
        return
    start_ray(context.config, context.store.lake)
    from moodlake_ml.distributed.annotation import score_staged

    what = f"annotations ({', '.join(spec.task for spec in specs)})"
    batch_size = min(settings.batch_size, settings.chunk_size)
    chunk: dict[UPath, int] = {}  # files of results, and their rows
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
        if chunk:  # an endpoint that goes down has still been paid for these
            commit()
        raise
    remove(uncommitted)


def _commit(store: Store, results: DataFrame) -> None:
    store.append(
        ops.ANNOTATIONS, results.coalesce(1).withColumn("scored_at", F.current_timestamp())
    )
