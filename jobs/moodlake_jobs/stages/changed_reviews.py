"""The reviews with their readings, and those of them that have changed since a stage last ran."""

from collections.abc import Sequence
from functools import reduce

from pyspark.sql import DataFrame

from moodlake_jobs.pipeline.context import StageContext
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.storage.changes import Changes
from moodlake_lakehouse.tables import silver

INPUTS = (REVIEWS, silver.REVIEW_ASPECTS, silver.REVIEW_READINGS)


def with_readings(context: StageContext) -> DataFrame:
    readings = context.read(silver.REVIEW_READINGS).drop("model", "error")
    return context.read(REVIEWS).join(readings, "review_id", "left")


def changed_ids(changes: Sequence[Changes]) -> DataFrame:
    return reduce(DataFrame.union, (each.touched("review_id") for each in changes)).distinct()
