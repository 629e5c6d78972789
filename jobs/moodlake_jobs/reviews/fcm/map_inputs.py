"""Brings the cognitive maps' inputs up to date with the reviews and their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from pyspark.sql import Column, DataFrame

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.reviews.changes import INPUTS, changed_reviews, with_scores
from moodlake_lakehouse.reviews.aspects.concept_sets import in_set
from moodlake_lakehouse.reviews.aspects.tables import REVIEW_ASPECTS
from moodlake_lakehouse.reviews.fcm.map_inputs import review_matrix
from moodlake_lakehouse.reviews.fcm.quotes import best_quotes, complaints
from moodlake_lakehouse.reviews.fcm.tables import HARSHEST_COMPLAINTS, MAP_INPUTS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.partitions import EVERYTHING, Partitions
from moodlake_ml.aspects.concepts import Concepts


@dataclass(frozen=True)
class MapInputs:
    matrix: DataFrame  # all of ops.map_inputs, as it will be
    complaints: DataFrame  # all of ops.harshest_complaints, as it will be
    new_rows: DataFrame  # of the matrix
    due: Partitions  # the reviews that `new_rows` replace


def driver_keywords(concepts: Concepts) -> dict[str, tuple[str, ...]]:
    return {driver.name: (driver.name, *driver.keywords) for driver in concepts.ordered[:-1]}


def map_inputs(
    context: StageContext, concepts: Mapping[str | None, Concepts], labels: Sequence[Column]
) -> MapInputs:
    """Brings the maps' inputs up to date. `concepts` has those of each concept set."""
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

    if (changes := context.changes(*INPUTS)) is None:
        due = EVERYTHING
        reviews, aspects = with_scores(context, context.read(REVIEWS))
    else:
        due = changed = changed_reviews(context, changes)
        reviews, aspects = with_scores(context, due.select(context.read(REVIEWS)), changed.values)
        aspects = store.materialize(aspects)
    new_rows = matrix_of(reviews, aspects)
    matrix = context.spliced(MAP_INPUTS, new_rows, due)
    candidates = context.spliced(HARSHEST_COMPLAINTS, complaints_of(new_rows, aspects), due)
    if changes and any(each.removed is not None for each in changes):
        # A subject whose quote was changed or removed needs its runner-up.
        lost = store.materialize(due.select(context.read(HARSHEST_COMPLAINTS)))
        if store.count(lost):
            of_subjects = matrix.join(lost, "subject", "left_semi")
            again = complaints_of(of_subjects, context.read(REVIEW_ASPECTS))
            candidates = candidates.unionByName(again)
    quotes = store.prepare(HARSHEST_COMPLAINTS, best_quotes(candidates))
    return MapInputs(matrix, quotes, new_rows, due)
