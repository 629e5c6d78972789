"""Prepares each subject's history for the tests of a rise, and keeps the rises that are alerts."""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

SERIES = ("subject", "segment")
# For a tested period: a row with `tests`, and a row with the rest for each rise.
TESTED_DDL = (
    "subject string, segment string, period date, tests bigint, kind string, topic string, "
    "reviews bigint, expected double, p_value double, review_id string, evidence string"
)


def histories(opinions: DataFrame) -> DataFrame:
    """Returns `dated_opinions` with each subject's rows in one partition, and in order."""
    rows = opinions.select(*SERIES, "period", "review_id", "is_read", "negative", "complaint")
    return rows.repartition(*SERIES).sortWithinPartitions(*SERIES, "period")


def significant(tested: DataFrame, periods_a_year: int, false_alarms: float) -> DataFrame:
    """Applies Bonferroni's correction for a year of periods with as many tests as this one.

    It counts every subject's tests in the period, and no later period's.
    """
    tests = F.sum("tests").over(Window.partitionBy("period")) * periods_a_year
    adjusted = tested.withColumn("p_adjusted", F.col("p_value") * tests)
    return adjusted.where(F.col("p_adjusted") <= false_alarms)
