"""Finds the reviews that have changed since a stage last ran, and what was read in them."""

from collections.abc import Sequence
from datetime import date
from functools import reduce
from itertools import chain

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.reviews.aspects.concepts import concept_sets, concepts_of
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set, whole_segment
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.incremental import Changes, Keys

INPUTS = (REVIEWS, REVIEW_ASPECTS, REVIEW_READINGS)
MAX_BROADCAST_IDS = 500_000


def concept_names(config: Config) -> dict[str, list[str]]:
    """Returns the names of each set's concepts, with the target last, by the set's segment."""
    sets = concept_sets(config).items()
    return {in_concept_set(ALL, name): concepts_of(each).names for name, each in sets}


def target_of_segment(config: Config) -> Column:
    """Returns the name of the target in each review's set, given its reading's columns."""
    targets = ((segment, names[-1]) for segment, names in concept_names(config).items())
    return F.create_map(*map(F.lit, chain.from_iterable(targets)))[whole_segment()]


def with_scores(
    context: StageContext, reviews: DataFrame, staged: DataFrame | None = None
) -> tuple[DataFrame, DataFrame]:
    """Returns the reviews with their readings' columns, and their rows of silver.review_aspects.

    If `reviews` are only some of the lake's, give their ids as `staged`, a materialized DataFrame.
    The other tables are then narrowed to those ids first, which spares a shuffle.
    """
    readings = context.read(REVIEW_READINGS).drop("model", "error", "complaints")
    aspects = context.read(REVIEW_ASPECTS)
    if staged is not None:
        ids = staged.select("review_id")
        wanted = Keys(F.broadcast(ids) if context.store.count(staged) <= MAX_BROADCAST_IDS else ids)
        readings, aspects = wanted.select(readings), wanted.select(aspects)
    return reviews.join(readings, "review_id", "left"), aspects


def changed_reviews(context: StageContext, changes: Sequence[Changes]) -> Keys:
    """Returns the reviews that these changes touch, with their ids materialized."""
    return Keys(context.store.materialize(_touched_ids(changes).distinct()))


def earliest_change(context: StageContext, changes: Sequence[Changes]) -> tuple[date | None, bool]:
    """Returns the earliest date of the changed reviews, and whether any of them has no date."""
    of_reviews, *of_scores = changes
    rescored = context.read(REVIEWS).join(_touched_ids(of_scores), "review_id", "left_semi")
    days = of_reviews.touched("reviewed_on").union(rescored.select("reviewed_on"))
    earliest, undated = days.select(
        F.min("reviewed_on"), F.count_if(F.isnull("reviewed_on"))
    ).collect()[0]
    return earliest, undated > 0


def _touched_ids(changes: Sequence[Changes]) -> DataFrame:
    return reduce(DataFrame.union, (each.touched("review_id") for each in changes))
