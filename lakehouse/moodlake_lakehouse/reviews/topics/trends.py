"""Counts each subject's complaints by period, and keeps the rises in them that are alerts."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import chain
from typing import Literal, NamedTuple

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.segments import whole_segment
from moodlake_lakehouse.reviews.topics.tables import COMPLAINT_COUNTS

UNNAMED = "(unnamed)"
LOW_STARS = 2  # a review with at most this many is a complaint, whatever its scores
_Z = 1.96
_SUMS = "reviews mentions complaints rated stars all_reviews rated_reviews all_stars".split()
_MONTHS = {"month": 1, "quarter": 3}

_SERIES = ("subject", "segment")
TESTED_DDL = (
    f"{COMPLAINT_COUNTS.ddl}, tests bigint, rises array<struct<kind string, topic string, "
    "reviews bigint, expected double, p_value double, review_id string, evidence string>>"
)


class Calendar(NamedTuple):
    """Numbers the periods, so that consecutive ones differ by 1."""

    unit: Literal["week", "month", "quarter"]

    @property
    def periods_a_year(self) -> int:
        return 52 if self.unit == "week" else 12 // _MONTHS[self.unit]

    def number(self, day: date) -> int:
        if self.unit == "week":
            return (day.toordinal() - 1) // 7  # date.min is a Monday
        return (12 * day.year + day.month - 1) // _MONTHS[self.unit]

    def start(self, number: int) -> date:
        if self.unit == "week":
            return date.min + timedelta(weeks=number)
        year, month = divmod(number * _MONTHS[self.unit], 12)
        return date(year, month + 1, 1)


def opinions(
    reviews: DataFrame, aspects: DataFrame, target: Column, neutral_band: float
) -> DataFrame:
    """Adds what each review mentions and complains of, given reviews with their readings' columns.

    `complaint` is the text that complains, or null. For a review that is unhappy as a whole, it is
    all but the Liked line. For any other, it is the clauses behind its negative scores.
    """
    negative = F.when(F.col("score") < -neutral_band, F.struct("aspect", "evidence"))
    found = aspects.groupBy("review_id").agg(
        F.collect_list("aspect").alias("mentioned"), F.collect_list(negative).alias("negative")
    )
    is_unhappy = (F.col("stars") <= LOW_STARS) | F.array_contains("negative.aspect", target)
    clauses = F.concat_ws("\n", F.array_sort("negative.evidence"))
    has_no_quote = (F.array_size("negative") > 0) & (clauses == "")
    unliked = F.regexp_replace("text", "(?m)^(Liked: .*|Disliked: )", "")
    complaint = F.when(is_unhappy | has_no_quote, unliked).when(clauses != "", clauses)
    is_read = F.col("status").eqNullSafe("scored") | F.col("mentioned").isNotNull()
    return reviews.join(found, "review_id", "left").withColumns(
        {"is_read": is_read, "complaint": complaint}
    )


def by_period(
    reviews: DataFrame, names: Sequence[str], calendar: Calendar, max_characters: int
) -> DataFrame:
    """Sums up the dated `opinions` of each subject and period, for each aspect in `names`."""
    complaint = F.struct(
        "review_id",
        F.map_from_entries("negative").alias("negative"),
        F.substring("complaint", 1, max_characters).alias("complaint"),
    )

    def rating(stars: Column, prefix: str) -> tuple[Column, Column]:
        total = F.coalesce(F.sum(stars), F.lit(0))
        return F.count(stars).alias(f"{prefix}rated"), total.alias(f"{prefix}stars")

    def of_aspect(name: str) -> Column:
        mentions = F.array_contains("mentioned", name)
        return F.struct(
            F.lit(name).alias("aspect"),
            F.count_if(mentions).alias("mentions"),
            F.count_if(F.array_contains("negative.aspect", name)).alias("complaints"),
            *rating(F.when(mentions, F.col("stars")), ""),
        )

    cell = (
        F.coalesce("subject", F.lit(UNNAMED)).alias("subject"),
        whole_segment().alias("segment"),
        F.trunc("reviewed_on", calendar.unit).alias("period"),
    )
    dated = reviews.where(F.col("reviewed_on").isNotNull())
    return dated.groupBy(*cell).agg(
        F.count("*").alias("reviews"),
        F.count_if("is_read").alias("read_reviews"),
        *rating(F.col("stars"), "all_"),
        F.array(*map(of_aspect, names)).alias("by_aspect"),
        F.collect_list(F.when(F.col("complaint").isNotNull(), complaint)).alias("complaints"),
    )


def aspect_trends(periods: DataFrame, concepts: Mapping[str, Sequence[str]]) -> DataFrame:
    """Returns gold.aspect_trends. `concepts` has the names that each segment was read for."""
    listed = F.create_map(*map(F.lit, chain.from_iterable(concepts.items())))
    rows = periods.select(
        *("subject", "segment", "period", "all_stars"),
        F.col("all_rated").alias("rated_reviews"),
        F.col("reviews").alias("all_reviews"),
        F.col("read_reviews").alias("reviews"),
        F.inline("by_aspect"),
    ).where(F.array_contains(listed[F.col("segment")], F.col("aspect")))
    everyone = Window.partitionBy("period", "aspect", "segment")
    peers = {f"peer_{name}": F.sum(name).over(everyone) - F.col(name) for name in _SUMS}
    return rows.withColumns(peers).withColumns(_ratios("") | _ratios("peer_"))


def _ratios(prefix: str) -> dict[str, Column]:
    def ratio(part: str, whole: str) -> Column:
        return F.try_divide(prefix + part, prefix + whole)

    share, spare = ratio("complaints", "reviews"), F.try_divide(F.lit(_Z**2), f"{prefix}reviews")
    margin = F.sqrt(spare * share * (1 - share) + spare**2 / 4)
    ratios = {
        "complaint_share": share,
        "complaint_share_low": (share + spare / 2 - margin) / (1 + spare),
        "complaint_share_high": (share + spare / 2 + margin) / (1 + spare),
        "mean_stars": ratio("stars", "rated"),
        "all_mean_stars": ratio("all_stars", "rated_reviews"),
    }
    # Rounded, or the order of a sum would make an unchanged row differ.
    return {prefix + name: F.round(value, 6) for name, value in ratios.items()}


def histories(periods: DataFrame, baseline: DataFrame) -> DataFrame:
    """Returns the new periods and the stored ones before them, in order within each subject."""
    new = periods.select(*_SERIES, "period", "reviews", "read_reviews", "complaints")
    rows = new.unionByName(baseline, allowMissingColumns=True)
    return rows.repartition(*_SERIES).sortWithinPartitions(*_SERIES, "period")


def significant(tested: DataFrame, periods_a_year: int, false_alarms: float) -> DataFrame:
    """Applies Bonferroni's correction for a year of periods with as many tests as this one.

    It counts every subject's tests in the period, and no later period's.
    """
    tests = F.sum("tests").over(Window.partitionBy("period")) * periods_a_year
    counted = tested.select(*_SERIES, "period", "rises", tests.alias("tests"))
    rises = counted.select(*_SERIES, "period", "tests", F.inline("rises"))
    adjusted = rises.withColumn("p_adjusted", F.col("p_value") * F.col("tests"))
    return adjusted.where(F.col("p_adjusted") <= false_alarms)


def with_made_at(alerts: DataFrame, stored: DataFrame, now: datetime) -> DataFrame:
    """Adds when each alert was first raised.

    A phrase's wording can change while its period is open, so one shared word makes it the same.
    """
    cell = [*_SERIES, "period", "kind"]
    words = F.split(F.regexp_replace("topic", r"s\b", ""), " ")
    known = stored.groupBy(*cell).agg(
        F.collect_list(F.struct(words.alias("words"), "made_at")).alias("known")
    )
    same = F.filter("known", lambda each: F.arrays_overlap(each["words"], words))
    made_at = F.coalesce(F.array_min(same["made_at"]), F.lit(now))
    return alerts.join(known, cell, "left").withColumn("made_at", made_at)
