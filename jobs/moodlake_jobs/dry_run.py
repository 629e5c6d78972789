"""Estimates what a run would ask of an LLM, with no request and no change to the lake."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.migrations import require_migrated
from moodlake_jobs.pipeline.engines import start_spark
from moodlake_jobs.pipeline.runner import Runner
from moodlake_jobs.pipeline.state import Request, stage_states
from moodlake_jobs.present.blocks import Block, Grid
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.cascade import texts_to_pay_for
from moodlake_jobs.reviews.aspects.concept_choice import choose_concepts
from moodlake_jobs.reviews.aspects.concepts import concept_set_of, concept_sets
from moodlake_jobs.reviews.aspects.distillation import needs_fast_student
from moodlake_jobs.reviews.aspects.labels import read_corrections
from moodlake_jobs.settings import Config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.registry import existing_tables
from moodlake_lakehouse.reviews.aspects import in_set, sample_texts
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import remove, uri
from moodlake_lakehouse.storage.store import Store
from moodlake_ml.aspects.llm.cost import Usage, estimate_usage

_LOADING = [stage for stage in STAGES if stage.source == "reviews"]  # bronze, then silver


def estimate(lake: Lake, config: Config, days: Sequence[date] | None) -> list[Usage]:
    """Returns the use of an LLM for each set of concepts, or nothing if none is configured."""
    if not extractors.extraction(config).specs[-1].prompt:
        return []
    require_migrated(lake, config)
    if stage_states(lake, _LOADING[-1:], Request(config))["silver_reviews"].is_stale:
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
    models, texts = extractors.extraction(config), reviews
    llm = models.specs[-1]
    if extractors.uses_fast(config):
        if not needs_fast_student(config, store.lake, reviews):
            models = extractors.extraction_in(config, store.lake)
            if not models.fallback:
                return Usage(0, 0, 0, 0)
        elif config.aspects.extractor == "fast":  # a cascade with no student may send them all
            sample = sample_texts(reviews, config.aspects.sample)
            corrected = reviews.where(F.col("review_id").isin(corrected_ids))
            texts = sample.select("text").union(corrected.select("text"))
    chance, size = F.col("chance"), F.octet_length("text")
    pieces = F.ceil(size / config.llm.piece_bytes)
    unpaid = texts_to_pay_for(texts, store.read(ops.ANNOTATIONS), models)
    (totals,) = unpaid.agg(F.sum(chance), F.sum(chance * pieces), F.sum(chance * size)).collect()
    return estimate_usage(llm, *(round(total or 0) for total in totals))


def cost_estimate(usages: Sequence[Usage], config: Config) -> Iterator[Block]:
    """Yields what `run --dry-run` prints."""
    if usages:
        total = Usage(*map(sum, zip(*usages, strict=True)))
        yield Grid(["Reviews to score", "Calls", "Input tokens", "Output tokens"], [total])
        yield _price(total, config)
        yield "Tokens are estimated from text lengths, without retries or a model's reasoning."
    else:
        yield "No LLM would read a review: 0 calls, 0 tokens, no cost."
    yield "This was a dry run: no request was sent, and the lake is unchanged."


def _price(total: Usage, config: Config) -> str:
    if not (config.llm.input_price or config.llm.output_price):
        return "For the cost, set llm.input_price and llm.output_price, each for a million tokens."
    cost = extractors.prices(config).of(total.input_tokens, total.output_tokens)
    limit, decimals = config.llm.max_cost, 2 if cost >= 1 else 4
    stop = f" llm.max_cost would stop the run at {limit:g}." if limit and cost > limit else ""
    return f"The cost would be about {cost:,.{decimals}f}.{stop}"
