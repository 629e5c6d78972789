"""Point-in-time values of economic series: what had been released by each close."""

from collections.abc import Mapping
from itertools import chain

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

# Days from the end of a period to its release, rounded up.
DEFAULT_LAGS = {
    "CPIAUCSL": 20,
    "CPILFESL": 20,
    "UNRATE": 10,
    "PAYEMS": 10,
    "FEDFUNDS": 5,
    "GSCPI": 10,
}
# For other series, by frequency: (most days between values, period covered, lag in days).
FREQUENCIES = ((4, None, 1), (20, None, 7), (45, "month", 45), (135, "quarter", 90))
YEARLY_LAG = 365


def as_known(macro: DataFrame, sessions: DataFrame, lags: Mapping[str, int]) -> DataFrame:
    """Returns each series' latest released value for each session.

    A value holds until the next release, or until that release is a whole period overdue.
    """
    series = Window.partitionBy("series")
    gaps = macro.withColumn("gap", F.datediff("date", F.lag("date").over(series.orderBy("date"))))
    spacing = F.coalesce(F.median("gap").over(series).cast("int"), F.lit(30))
    spaced = gaps.withColumn("spacing", spacing)

    def end_of(period: str | None) -> Column:
        if period is None:
            return F.col("date")
        months = {"month": 1, "quarter": 3, "year": 12}[period]
        return F.date_sub(F.add_months(F.trunc("date", period), months), 1)

    all_lags = {**DEFAULT_LAGS, **lags}
    lag_by_series = F.create_map(*map(F.lit, chain.from_iterable(all_lags.items())))
    series_lag = F.try_element_at(lag_by_series, F.col("series"))
    released = F.date_add(end_of("year"), F.coalesce(series_lag, F.lit(YEARLY_LAG)))
    for max_gap, period, lag in reversed(FREQUENCIES):
        release_date = F.date_add(end_of(period), F.coalesce(series_lag, F.lit(lag)))
        released = F.when(F.col("spacing") <= max_gap, release_date).otherwise(released)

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
