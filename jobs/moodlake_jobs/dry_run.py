"""Estimates what a run would ask of an LLM, with no request and no change to the lake."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.migrations import require_migrated
from moodlake_jobs.pipeline.engines import start_spark
from moodlake_jobs.pipeline.freshness import reason_to_skip
from moodlake_jobs.pipeline.runner import Runner
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.concept_choice import choose_concepts
from moodlake_jobs.reviews.aspects.concept_sets import concept_sets
from moodlake_jobs.reviews.aspects.fast_students import extraction_in, student_file
from moodlake_jobs.reviews.aspects.labels import read_corrections
from moodlake_jobs.reviews.aspects.review_scoring import concept_set_of
from moodlake_jobs.settings import Config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.registry.tables import existing_tables
from moodlake_lakehouse.reviews.aspects import in_set, sample_texts
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import remove, uri
from moodlake_lakehouse.storage.store import Store
from moodlake_ml.aspects.fast.saved import is_outgrown, load_fast
from moodlake_ml.aspects.llm.cost import Usage, estimate_usage

_LOADING = [stage for stage in STAGES if stage.source == "reviews"]  # bronze, then silver


def estimate(lake: Lake, config: Config, days: Sequence[date] | None) -> list[Usage]:
    """Returns the use of an LLM for each set of concepts, or nothing if none is configured."""
    if not extractors.extraction(config).specs[-1].prompt:
        return []
    require_migrated(lake, config)
    if not reason_to_skip(_LOADING[-1], config, lake, []):
        raise InputError(
            "--dry-run cannot tell the reviews' texts, as silver is behind its files or settings. "
            "Run with --until silver first, which asks no model."
        )
    with _trial_load(lake, config, days) as trial:
        config = config.with_chosen(choose_concepts(config, lake, trial))
        spark = start_spark(config, lake)
        held, new = (Store(spark, each, first=False) for each in (lake, trial))
        reviews = held.read(REVIEWS).unionByName(new.read(REVIEWS))
        reviews = reviews.withColumn("concept_set", concept_set_of(reviews, config))
        corrected_ids = list(read_corrections(config, lake))
        return [
            _usage(held, settings, reviews.where(in_set(name)), corrected_ids)
            for name, settings in concept_sets(config).items()
        ]


@contextmanager
def _trial_load(lake: Lake, config: Config, days: Sequence[date] | None) -> Iterator[Lake]:
    """Yields a temporary lake with the reviews of the files that `lake` has not loaded."""
    existed, folder = lake.root.exists(), lake.root / "_dry_run"
    trial = Lake(uri(folder / uuid.uuid4().hex[:12]))  # here, where a cluster's nodes can reach it
    try:
        if config.sources.reviews.paths or not existing_tables(lake):
            runner = Runner(trial, config, days)
            runner.prepare(_LOADING)
            runner.files["reviews"] = Ledger(lake, "reviews").unseen(runner.files["reviews"])
            with trial.lock():
                runner.run(_LOADING)
        yield trial
    finally:
        remove(trial.root)
        for empty in [folder] if existed else [folder, lake.root]:
            with suppress(OSError):
                empty.fs.rmdir(empty.path)


def _usage(store: Store, config: Config, reviews: DataFrame, corrected_ids: list[str]) -> Usage:
    models, texts = extractors.extraction(config), reviews.select("text")
    llm, share = models.specs[-1], 1.0
    if extractors.uses_fast(config):
        file, sample = student_file(config, store.lake), config.aspects.sample
        if file.exists() and not is_outgrown(load_fast(file).card, sample, reviews.count):
            models = extraction_in(config, store.lake)
            share = float(bool(models.fallback))
        elif config.aspects.extractor == "fast":  # a cascade with no student may send them all
            corrected = reviews.where(F.col("review_id").isin(corrected_ids))
            texts = sample_texts(reviews, sample).select("text").union(corrected.select("text"))
    cache = store.read(ops.ANNOTATIONS).where("error IS NULL")
    paid = cache.where(F.col("fingerprint") == llm.fingerprint)
    unpaid = texts.distinct().withColumn("text_hash", F.sha2("text", 256))
    unpaid, chance = unpaid.join(paid, "text_hash", "left_anti"), F.lit(share)
    if models.fallback:
        read = cache.where(F.col("fingerprint") == models.first.fingerprint)
        is_unsure = F.coalesce(F.col("confidence") < models.min_confidence, F.lit(True))
        unpaid = unpaid.join(read.select("text_hash", is_unsure.alias("sent")), "text_hash", "left")
        chance = F.coalesce(F.col("sent").cast("double"), F.lit(models.fallback_share))
    size = F.octet_length("text")
    counted = (F.lit(1), F.ceil(size / config.llm.piece_bytes), size)
    (totals,) = unpaid.agg(*(F.sum(chance * each) for each in counted)).collect()
    return estimate_usage(llm, *(round(total or 0) for total in totals))
