"""Prepares each subject's history for the tests of a rise, and keeps the rises that are alerts."""

from datetime import datetime

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.topics.tables import COMPLAINT_COUNTS

SERIES = ("subject", "segment")
TESTED_DDL = (
    f"{COMPLAINT_COUNTS.ddl}, tests bigint, rises array<struct<kind string, topic string, "
    "reviews bigint, expected double, p_value double, review_id string, evidence string>>"
)


def histories(periods: DataFrame, baseline: DataFrame) -> DataFrame:
    """Returns `by_period`'s rows and earlier stored counts, in order within each subject."""
    new = periods.select(*SERIES, "period", "reviews", "read_reviews", "complaints")
    rows = new.unionByName(baseline, allowMissingColumns=True)
    return rows.repartition(*SERIES).sortWithinPartitions(*SERIES, "period")


def significant(tested: DataFrame, periods_a_year: int, false_alarms: float) -> DataFrame:
    """Applies Bonferroni's correction for a year of periods with as many tests as this one.

    It counts every subject's tests in the period, and no later period's.
    """
    tests = F.sum("tests").over(Window.partitionBy("period")) * periods_a_year
    counted = tested.select(*SERIES, "period", "rises", tests.alias("tests"))
    rises = counted.select(*SERIES, "period", "tests", F.inline("rises"))
    adjusted = rises.withColumn("p_adjusted", F.col("p_value") * F.col("tests"))
    return adjusted.where(F.col("p_adjusted") <= false_alarms)


def with_made_at(alerts: DataFrame, stored: DataFrame, now: datetime) -> DataFrame:
    """Adds when each was first raised. A phrase's wording can change while its period is open."""
    cell = [*SERIES, "period", "kind"]
    words = F.split(F.regexp_replace("topic", r"s\b", ""), " ")
    known = stored.groupBy(*cell).agg(
        F.collect_list(F.struct(words.alias("words"), "made_at")).alias("known")
    )
    same = F.filter("known", lambda each: F.arrays_overlap(each["words"], words))
    made_at = F.coalesce(F.array_min(same["made_at"]), F.lit(now))
    return alerts.join(known, cell, "left").withColumn("made_at", made_at)
