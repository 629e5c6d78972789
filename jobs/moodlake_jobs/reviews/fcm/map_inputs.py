"""Brings the cognitive maps' inputs up to date with the reviews and their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from pyspark.sql import Column, DataFrame

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.reviews.changes import INPUTS, changed_ids, with_scores
from moodlake_lakehouse.reviews.aspects.concept_sets import in_set
from moodlake_lakehouse.reviews.aspects.tables import REVIEW_ASPECTS
from moodlake_lakehouse.reviews.fcm.map_inputs import review_matrix
from moodlake_lakehouse.reviews.fcm.quotes import best_quotes, complaints
from moodlake_lakehouse.reviews.fcm.tables import HARSHEST_COMPLAINTS, MAP_INPUTS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_ml.aspects.concepts import Concepts


@dataclass(frozen=True)
class MapInputs:
    matrix: DataFrame  # all of ops.map_inputs, as it will be
    complaints: DataFrame  # all of ops.harshest_complaints, as it will be
    new_rows: DataFrame  # of the matrix
    changed: DataFrame | None  # the review ids that those replace, or None if they replace all


def driver_keywords(concepts: Concepts) -> dict[str, tuple[str, ...]]:
    return {driver.name: (driver.name, *driver.keywords) for driver in concepts.ordered[:-1]}


def map_inputs(
    context: StageContext, concepts: Mapping[str | None, Concepts], labels: Sequence[Column]
) -> MapInputs:
    """`concepts` is by concept set."""
    store = context.store

    def matrix_of(rows: DataFrame, scores: DataFrame) -> DataFrame:
        of_sets = (
            review_matrix(rows.where(in_set(name)), scores, each.names, labels)
            for name, each in concepts.items()
        )
        return store.prepare(MAP_INPUTS, reduce(DataFrame.unionByName, of_sets))

    def complaints_of(rows: DataFrame, scores: DataFrame) -> DataFrame:
        of_sets = (
            complaints(rows.where(in_set(name)), scores, driver_keywords(each))
            for name, each in concepts.items()
        )
        return reduce(DataFrame.unionByName, of_sets)

    reviews, aspects = context.read(REVIEWS), context.read(REVIEW_ASPECTS)
    if (changes := context.changes(*INPUTS)) is None:
        matrix = matrix_of(*with_scores(context, reviews))
        quotes = store.prepare(HARSHEST_COMPLAINTS, best_quotes(complaints_of(matrix, aspects)))
        return MapInputs(matrix, quotes, matrix, None)

    changed = changed_ids(context, changes)

    def of_changed(rows: DataFrame) -> DataFrame:
        return rows.join(changed, "review_id", "left_semi")

    read, new_aspects = with_scores(context, of_changed(reviews), changed)
    new_aspects = store.materialize(new_aspects)
    new_rows = matrix_of(read, new_aspects)
    matrix = context.read(MAP_INPUTS).join(changed, "review_id", "left_anti").unionByName(new_rows)
    stored = context.read(HARSHEST_COMPLAINTS)
    candidates = complaints_of(new_rows, new_aspects).unionByName(
        stored.join(changed, "review_id", "left_anti")
    )
    if any(each.removed is not None for each in changes):
        # A subject whose quote was changed or removed needs its runner-up.
        lost = store.materialize(of_changed(stored))
        if store.count(lost):
            again = complaints_of(matrix.join(lost, "subject", "left_semi"), aspects)
            candidates = candidates.unionByName(again)
    return MapInputs(
        matrix, store.prepare(HARSHEST_COMPLAINTS, best_quotes(candidates)), new_rows, changed
    )
