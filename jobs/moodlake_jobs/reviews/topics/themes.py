"""Finds the themes in a sample of the reviews, and gives every review its themes."""

import operator
from collections.abc import Iterable
from datetime import date
from functools import partial, reduce

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.reviews.aspects.concepts import concept_set_of, concept_sets, concepts_of
from moodlake_jobs.reviews.changes import (
    INPUTS,
    changed_reviews,
    concept_names,
    earliest_change,
    with_scores,
)
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set, whole_segment
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics import (
    REVIEW_THEMES,
    THEMES,
    Sample,
    counts,
    review_themes,
    with_counts,
)
from moodlake_lakehouse.storage.incremental import EVERYTHING, Changes, Keys, Partitions
from moodlake_lakehouse.storage.lookups import Row, grouped
from moodlake_ml.aspects import catalog
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.topics.words import MAX_CHARACTERS, themes_of


@stage(
    "gold",
    reads=INPUTS,
    writes=(THEMES, REVIEW_THEMES),
    settings=("themes", "models.aspects", "aspects.sets"),
    watches=concept_names,
    revision=2,
)
def themes(context: StageContext) -> None:
    store, every_review = context.store, context.read(REVIEWS)
    segment = whole_segment(concept_set_of(every_review, context.config))
    reviews = every_review.withColumn("segment", segment)
    samples, stored = _samples(context, reviews), store.lake.query(THEMES)
    changes = context.changes(*INPUTS)
    has_same_samples = changes and _come_after_the_samples(context, changes, samples, stored)
    found = stored if has_same_samples else _find(context, reviews, samples)
    keywords = _by_keyword(found)
    if keywords != _by_keyword(stored):  # then every review's themes may differ
        changes, context.incremental = None, False

    def of_text(segment: str, text: str) -> list[str]:
        return themes_of(text, keywords.get(segment, {}))

    if changes:
        reviews = changes[0].added.withColumn("segment", segment)
    rows = store.prepare(REVIEW_THEMES, review_themes(reviews, of_text, MAX_CHARACTERS))
    due: Partitions
    if changes and changes[0].removed is None:  # the stored counts only need adding to
        due, parts = Keys(), [context.read(THEMES), counts(rows)]
    else:
        due = changed_reviews(context, changes[:1]) if changes else EVERYTHING
        parts = [counts(context.spliced(REVIEW_THEMES, rows, due))]
    counted = with_counts(store.frame(THEMES, found), *parts)
    context.publish({REVIEW_THEMES: rows, THEMES: counted}, replacing={REVIEW_THEMES: due})


def _by_keyword(rows: Iterable[Row]) -> dict[str, dict[str, str]]:
    """Returns the themes by their segment and keyword."""
    return {
        segment: {word: row["theme"] for row in own for word in row["keywords"]}
        for segment, own in grouped(rows, "segment").items()
    }


def _samples(context: StageContext, reviews: DataFrame) -> dict[str, Sample]:
    by_day = reviews.groupBy("segment", "reviewed_on").count().toArrow().to_pylist()
    return {
        segment: Sample.of(
            {r["reviewed_on"]: r["count"] for r in rows}, context.config.themes.sample
        )
        for segment, rows in grouped(by_day, "segment").items()
    }


def _come_after_the_samples(
    context: StageContext, changes: list[Changes], samples: dict[str, Sample], stored: list[Row]
) -> bool:
    """Whether all the changed reviews are later than those the stored themes were found in."""
    last_days = {segment: sample.last_day for segment, sample in samples.items()}
    if last_days != {row["segment"]: row["sampled_to"] for row in stored}:
        return False
    earliest, has_undated = earliest_change(context, changes)
    last = max(filter(None, last_days.values()), default=date.min)
    return not has_undated and (earliest or date.max) > last


def _find(context: StageContext, reviews: DataFrame, samples: dict[str, Sample]) -> list[Row]:
    config, found = context.config, []
    if not (config.themes.count and samples):
        return []
    rows = grouped(_sampled(context, reviews, samples), "segment")
    from moodlake_ml.topics.themes import Review, find_themes, word_vectors

    try:
        encoder = catalog.encoder(config.models.aspects or catalog.MULTILINGUAL, config.revisions)
        vectors_of = partial(word_vectors, encoder)
        for name, settings in concept_sets(config).items():
            segment, target = in_concept_set(ALL, name), concepts_of(settings).target
            sampled = [
                Review(row["text"], row["subject"], set(row["aspects"]) - {target})
                for row in rows.get(segment, ())
            ]
            for theme in find_themes(sampled, vectors_of, config.themes.count):
                source = {"segment": segment, "sampled_to": samples[segment].last_day}
                found.append(
                    theme._asdict() | source | {"theme": in_concept_set(theme.theme, name)}
                )
    except ModelError as error:  # a lake that an LLM scores may have no way to the hub
        context.note(f"no themes. {error} To stop looking for them, set themes.count=0.")
        context.unfinished = True
    return found


def _sampled(context: StageContext, reviews: DataFrame, samples: dict[str, Sample]) -> list[Row]:
    """Returns the samples' reviews that were read, with their aspects, ordered by id."""
    conditions = ((F.col("segment") == name) & each.condition for name, each in samples.items())
    text = F.substring("text", 1, MAX_CHARACTERS).alias("text")
    chosen = reviews.where(reduce(operator.or_, conditions))
    sample = context.store.materialize(chosen.select("review_id", "segment", "subject", text))
    read, aspects = with_scores(context, sample, sample)
    rows = read.where(F.col("status") == "scored").join(aspects, "review_id", "left")
    gathered = rows.groupBy(*sample.columns).agg(F.collect_list("aspect").alias("aspects"))
    listed: list[Row] = gathered.toArrow().sort_by("review_id").to_pylist()
    return listed
