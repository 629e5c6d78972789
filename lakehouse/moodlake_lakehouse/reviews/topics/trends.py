"""Complaints by period, and the alerts that their rises raise."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import chain
from typing import Literal, NamedTuple

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.segments import whole_segment
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, Column, Table, count

SUBJECT = Column("subject", "string", "What is reviewed, or (unnamed)")
_PERIOD = Column("period", "date", "Its first day")
SEGMENT = Column("segment", "string", "all, or the name of the map of another set of concepts")


def _figures(prefix: str, whose: str) -> tuple[Column, ...]:
    share = f"{prefix}complaint_share"
    return (
        count(f"{prefix}reviews", f"{whose} reviews that were read"),
        count(f"{prefix}mentions", "Those that mention the aspect"),
        count(f"{prefix}complaints", "Those that score it below -0.05"),
        Column(share, "double", f"{prefix}complaints / {prefix}reviews", bounds=SHARE),
        Column(f"{share}_low", "double", "Lower end of its 95% Wilson interval"),
        Column(f"{share}_high", "double", "Upper end of that interval"),
        Column(f"{prefix}mean_stars", "double", "Of the reviews that mention the aspect"),
        count(f"{prefix}all_reviews", f"{whose} reviews, read or not"),
        count(f"{prefix}rated_reviews", "Those that have stars"),
        Column(f"{prefix}all_mean_stars", "double", "Their mean stars"),
    )


ASPECT_TRENDS = Table(
    "gold.aspect_trends",
    "Each subject's complaints by period, beside its peers': the other subjects in that period",
    (
        SUBJECT,
        _PERIOD,
        Column("aspect", "string", "A driver or the target"),
        SEGMENT,
        *_figures("", "The subject's"),
        *_figures("peer_", "The other subjects'"),
    ),
    key=("subject", "period", "aspect", "segment"),
    cluster_by=("period",),
)

ALERTS = Table(
    "gold.alerts",
    "Complaints that were far more common in a period than in the subject's 12 periods before",
    (
        SUBJECT,
        _PERIOD,
        Column("topic", "string", "An aspect, or words that the complaints share"),
        Column("kind", "string", "aspect or phrase"),
        count("reviews", "The period's reviews that complain of it"),
        Column("expected", "double", "How many would at the earlier rate", True, NOT_NEGATIVE),
        Column("p_adjusted", "double", "Fisher's p, times the tests in a year", True, SHARE),
        Column("evidence", "string", "A typical complaint"),
        Column("review_id", "string", "The review that it is from"),
        SEGMENT,
        Column("made_at", "timestamp", "When a run first raised it", required=True),
        Column("review_ids", "array<string>", "Up to 20 of its reviews, the most typical first"),
    ),
    key=("subject", "period", "topic", "kind", "segment"),
)

COMPLAINT_COUNTS = Table(
    "ops.complaint_counts",
    "What each subject's reviews complained of in each period: the baseline of later alerts",
    (
        SUBJECT,
        Column("segment", "string", "As in gold.alerts"),
        Column("period", "date", "Its first day"),
        Column("reviews", "bigint", "All its reviews"),
        Column("read_reviews", "bigint", "Those that were read"),
        Column("complaining", "bigint", "Those with a complaint"),
        Column(
            "aspects", "binary", "Each aspect's CRC-32, then its reviews, as little-endian uint32"
        ),
        Column("phrases", "binary", "The same for each phrase"),
    ),
    key=("subject", "segment", "period"),
    cluster_by=("period",),
)


UNNAMED = "(unnamed)"
LOW_STARS = 2  # a review with at most this many is a complaint, whatever its scores
_Z = 1.96
_SUMS = "reviews mentions complaints rated stars all_reviews rated_reviews all_stars".split()
_MONTHS = {"month": 1, "quarter": 3}

_SERIES = ("subject", "segment")
TESTED_DDL = (
    f"{COMPLAINT_COUNTS.ddl}, tests bigint, rises array<struct<kind string, topic string, "
    "reviews bigint, expected double, p_value double, review_id string, evidence string, "
    "review_ids array<string>>>"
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
    reviews: DataFrame, aspects: DataFrame, target: SparkColumn, neutral_band: float
) -> DataFrame:
    """Adds what each review mentions and complains of, given reviews with their readings' columns.

    `complaint` is the text that complains, or null. For a review that is unhappy as a whole, it is
    all but the Liked line. For any other, it is the clauses behind its negative scores. If
    those have none, the complaint `is_unplaced`, and again all of the text.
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
        {
            "is_read": is_read,
            "complaint": complaint,
            "is_unplaced": has_no_quote & ~is_unhappy.eqNullSafe(True),
        }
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

    def rating(stars: SparkColumn, prefix: str) -> tuple[SparkColumn, SparkColumn]:
        total = F.coalesce(F.sum(stars), F.lit(0))
        return F.count(stars).alias(f"{prefix}rated"), total.alias(f"{prefix}stars")

    def of_aspect(name: str) -> SparkColumn:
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


def _ratios(prefix: str) -> dict[str, SparkColumn]:
    """Returns the mean stars, and the share of complaints with its Wilson interval."""

    def ratio(part: str, whole: str) -> SparkColumn:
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
