"""Economic series as they were known at each close."""

from collections.abc import Mapping

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

# Days from the end of a period by which its value is out. They err on the late side.
USUAL_LAGS = {
    "CPIAUCSL": 20,
    "CPILFESL": 20,
    "UNRATE": 10,
    "PAYEMS": 10,
    "FEDFUNDS": 5,
    "GSCPI": 10,
}
# For any other series: the most days between its values, the period they cover, and the lag.
FREQUENCIES = ((4, None, 1), (20, None, 7), (45, "month", 45), (135, "quarter", 90))
YEARLY_LAG = 365


def as_known(macro: DataFrame, sessions: DataFrame, lags: Mapping[str, int]) -> DataFrame:
    """A value stands from its release until the next, or until that is a period overdue."""
    series = Window.partitionBy("series")
    gaps = macro.withColumn("gap", F.datediff("date", F.lag("date").over(series.orderBy("date"))))
    spacing = F.coalesce(F.median("gap").over(series).cast("int"), F.lit(30))
    spaced = gaps.withColumn("spacing", spacing)

    def end_of(period: str | None) -> Column:
        if period is None:
            return F.col("date")
        months = {"month": 1, "quarter": 3, "year": 12}[period]
        return F.date_sub(F.add_months(F.trunc("date", period), months), 1)

    given = F.create_map(*(F.lit(part) for item in {**USUAL_LAGS, **lags}.items() for part in item))
    own = F.try_element_at(given, F.col("series"))
    released = F.date_add(end_of("year"), F.coalesce(own, F.lit(YEARLY_LAG)))
    for most, period, lag in reversed(FREQUENCIES):
        fitting = F.date_add(end_of(period), F.coalesce(own, F.lit(lag)))
        released = F.when(F.col("spacing") <= most, fitting).otherwise(released)

    following = F.date_sub(F.lead("known_from").over(series.orderBy("date")), 1)
    until = F.least(following, F.date_add("known_from", 2 * F.col("spacing") + 5))
    return (
        spaced.withColumn("known_from", released)
        .withColumn("until", until)
        .where(F.col("until") >= F.col("known_from"))
        .withColumn("session_date", F.explode(F.sequence("known_from", "until")))
        .join(sessions, "session_date", "left_semi")
        .select("series", "session_date", "value", F.col("date").alias("period"), "known_from")
    )
