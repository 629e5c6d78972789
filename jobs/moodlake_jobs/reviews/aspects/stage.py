"""Scores the reviews' aspects, each review on its set of concepts."""

import logging
from collections.abc import Iterable
from functools import reduce

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.pipeline.scoring import failed_rows
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.cascade import score_in_lake
from moodlake_jobs.reviews.aspects.concepts import concept_set_of, concept_sets, concepts_of
from moodlake_jobs.reviews.aspects.coverage import read_fits
from moodlake_jobs.reviews.aspects.distillation import ready_extraction
from moodlake_jobs.reviews.aspects.labels import Corrections, read_corrections, sheets_digest
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.aspects import (
    DDL,
    REVIEW_ASPECTS,
    REVIEW_READINGS,
    corrected,
    in_set,
    review_aspects,
    review_readings,
)
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.incremental import EVERYTHING, Keys, Partitions
from moodlake_ml.aspects.agreement import NEUTRAL_BAND
from moodlake_ml.aspects.cascade import Extraction
from moodlake_ml.aspects.extractor import unsupported_languages_warning
from moodlake_ml.aspects.kinds import LONG_REVIEW

log = logging.getLogger(__name__)


def _models_and_labels(config: Config) -> object:
    settings = config.aspects
    extractions = map(extractors.extraction, concept_sets(config).values())
    return (
        [each.identity for each in extractions],
        extractors.uses_fast(config) and (settings.extractor, settings.sample, settings.agreement),
        read_corrections(config) and sheets_digest(config),
        config.chosen.changes_of_mind,
    )


def _worker_imports(config: Config) -> list[str]:
    has_encoder = extractors.kind_of(config) in ("tuned", "compact", "student")
    is_needed = has_encoder and not extractors.uses_fast(config)
    return ["moodlake_ml.models.transformer"] if is_needed else []


@stage(
    "annotate",
    reads=(REVIEWS,),
    writes=(REVIEW_ASPECTS, REVIEW_READINGS, ops.ANNOTATIONS),
    settings=("aspects.sets",),
    watches=_models_and_labels,
    watched_settings=(
        "aspects",
        *(f"models.{key}" for key in ("preset", "aspects", "llm", "student")),
        *(f"llm.{key}" for key in ("mode", "evidence", "examples", "piece_bytes")),
        *(f"llm.{key}" for key in ("url", "body", "engine")),
    ),
    worker_imports=_worker_imports,
    runs_models=True,
    revision=5,
)
def annotate_reviews(context: StageContext) -> None:
    config, every_review = context.config, context.read(REVIEWS)
    sets, corrections = concept_sets(config), read_corrections(config, context.store.lake)
    concept_set = concept_set_of(every_review, config)

    def texts(reviews: DataFrame, name: str | None) -> DataFrame:
        of_set = reviews.withColumn("concept_set", concept_set).where(in_set(name))
        is_long = F.length("text") >= LONG_REVIEW
        return of_set.select("review_id", "text", "concept_set", is_long.alias("is_long"))

    if len(sets) > 1:
        sets = _with_reviews(context, sets, every_review.select(concept_set))
    extractions = {
        name: ready_extraction(context, name, settings, texts(every_review, name), corrections)
        for name, settings in sets.items()
    }
    reviews, due = _due(context, extractions.values())
    readings, aspects = [], []
    for name, settings in sets.items():
        results = score_in_lake(context, texts(reviews, name), extractions[name])
        as_read = F.when(F.col("review_id").isin(list(corrections)), F.col("scores"))
        concepts = concepts_of(settings)
        read = review_readings(results, concepts.target)
        readings.append(read.withColumn("model_scores", as_read))
        aspects.append(_aspects(results, corrections, concepts.names))
    if corrections:
        _say_what_was_corrected(context, corrections, every_review)
    if spent := context.budget.spent_by_this_attempt():
        context.note(f"the endpoint's answers cost {spent:.4g} at the prices set.")
    parts = {REVIEW_ASPECTS: aspects, REVIEW_READINGS: readings}
    tables = {table: reduce(DataFrame.unionByName, rows) for table, rows in parts.items()}
    context.publish(tables, replacing=dict.fromkeys(tables, due))
    _say_what_was_missed(context)


def _with_reviews(
    context: StageContext, sets: dict[str | None, Config], chosen: DataFrame
) -> dict[str | None, Config]:
    """Returns the sets that have reviews, and warns of any other that a rule names."""
    used = {row[0] for row in chosen.distinct().collect()} or {None}
    if unused := [name for name in sets if name and name not in used]:
        context.note(f"no review meets the rule for {', '.join(unused)} in aspects.sets.")
    return {name: settings for name, settings in sets.items() if name in used}


def _due(context: StageContext, extractions: Iterable[Extraction]) -> tuple[DataFrame, Partitions]:
    """Returns the reviews to score, and the partitions that their rows replace."""
    reviews = context.read(REVIEWS)
    last = last_runs(context.store.lake, only_done=True).get(context.stage.name, {})
    # A fast student can be distilled again with no change of settings.
    has_same_models = all(each.first.model in (last.get("models") or ()) for each in extractions)
    if not (changes := has_same_models and context.changes(REVIEWS)):
        return reviews, EVERYTHING
    changed = changes[0].touched("review_id")
    if (failed := failed_rows(context, REVIEW_READINGS)) is None:
        return changes[0].added, Keys(changed)
    due = Keys(changed.union(failed.select("review_id")))
    return context.store.materialize(due.select(reviews)), due


def _aspects(results: DataFrame, corrections: Corrections, names: list[str]) -> DataFrame:
    aspects = review_aspects(results)
    if not corrections:
        return aspects
    rows = (
        {"review_id": review_id, "aspect": name, "corrected": labels[name]}
        for review_id, labels in corrections.items()
        for name in labels.keys() & names
    )
    listed = local_frame(results.sparkSession, rows, DDL)
    return corrected(aspects, listed.join(results, "review_id", "left_semi"), NEUTRAL_BAND)


def _say_what_was_corrected(
    context: StageContext, corrections: Corrections, reviews: DataFrame
) -> None:
    found = reviews.where(F.col("review_id").isin(list(corrections))).count()
    if missing := len(corrections) - found:
        context.note(
            f"{missing:,} of the {len(corrections):,} reviews in aspects.corrections are not in "
            "the lake, so their labels are not used."
        )


def _say_what_was_missed(context: StageContext) -> None:
    """Says how many of the lake's reviews could not be read, and how many mention no driver."""
    lake, stage = context.store.lake, context.stage.name
    by_language = "SELECT language, count(*) AS n FROM t WHERE status = 'unreadable' GROUP BY 1"
    if unreadable := lake.query(REVIEW_READINGS, by_language):
        context.note(unsupported_languages_warning({r["language"]: r["n"] for r in unreadable}))
    for fit in read_fits(lake):
        if fit.problem:
            context.note(fit.problem)
        elif fit.long_reviews:
            log.debug("%s: %s", stage, fit.coverage, extra={"stage": stage})
