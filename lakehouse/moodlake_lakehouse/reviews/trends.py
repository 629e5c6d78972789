"""Counts each subject's complaints by period and aspect, beside those of its peers."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.segments import whole_segment

UNNAMED = "(unnamed)"
LOW_STARS = 2  # a review with no more is a complaint, whatever the reader found
_Z = 1.96
_MONTHS = {"month": 1, "quarter": 3}


class Calendar(NamedTuple):
    """Numbers the periods, so that consecutive ones differ by 1."""

    unit: Literal["week", "month", "quarter"]

    @property
    def periods_a_year(self) -> int:
        return 52 if self.unit == "week" else 12 // _MONTHS[self.unit]

    def number(self, day: date) -> int:
        if self.unit == "week":
            return (day.toordinal() - 1) // 7  # the first day was a Monday
        return (12 * day.year + day.month - 1) // _MONTHS[self.unit]

    def start(self, number: int) -> date:
        if self.unit == "week":
            return date.min + timedelta(weeks=number)
        year, month = divmod(number * _MONTHS[self.unit], 12)
        return date(year, month + 1, 1)


def dated_opinions(
    reviews: DataFrame, aspects: DataFrame, target: Column, calendar: Calendar
) -> DataFrame:
    """Returns a row for each dated review, given the reviews with their readings' columns.

    `complaint` is null, or the text that complains: all but the Liked line of a review that is
    unhappy as a whole, and otherwise the clauses behind its negative scores.
    """
    dated = reviews.where(F.col("reviewed_on").isNotNull())
    negative = F.when(F.col("score") < 0, F.struct("aspect", "evidence"))
    scored = aspects.join(dated, "review_id", "left_semi").groupBy("review_id")
    found = scored.agg(
        F.collect_list("aspect").alias("mentioned"), F.collect_list(negative).alias("negative")
    )
    is_unhappy = (F.col("stars") <= LOW_STARS) | F.array_contains("negative.aspect", target)
    clauses = F.concat_ws("\n", F.array_sort("negative.evidence"))
    has_no_quote = (F.array_size("negative") > 0) & (clauses == "")
    return dated.join(found, "review_id", "left").select(
        *("review_id", "stars", "mentioned", "negative"),
        F.coalesce("subject", F.lit(UNNAMED)).alias("subject"),
        F.trunc("reviewed_on", calendar.unit).alias("period"),
        whole_segment().alias("segment"),
        (F.col("status").eqNullSafe("scored") | F.col("mentioned").isNotNull()).alias("is_read"),
        F.when(
            is_unhappy | has_no_quote, F.regexp_replace("text", "(?m)^(Liked: .*|Disliked: )", "")
        )
        .when(clauses != "", clauses)
        .alias("complaint"),
    )


def aspect_trends(opinions: DataFrame, concepts: Mapping[str, Sequence[str]]) -> DataFrame:
    """Returns gold.aspect_trends. `concepts` has the names that each segment was read for."""
    listed = F.create_map(*(F.lit(each) for name in concepts for each in (name, concepts[name])))
    rows = opinions.withColumn("aspect", F.explode(listed[F.col("segment")]))
    mentions, stars = F.array_contains("mentioned", F.col("aspect")), F.col("stars")
    sums = {
        "reviews": F.count_if("is_read"),
        "mentions": F.count_if(mentions),
        "complaints": F.count_if(F.array_contains("negative.aspect", F.col("aspect"))),
        "rated": F.count(F.when(mentions, stars)),
        "stars": F.coalesce(F.sum(F.when(mentions, stars)), F.lit(0)),
        "all_reviews": F.count("*"),
        "all_rated": F.count(stars),
        "all_stars": F.coalesce(F.sum(stars), F.lit(0)),
    }
    cell = ("period", "aspect", "segment")
    counted = rows.groupBy("subject", *cell).agg(*(c.alias(name) for name, c in sums.items()))
    everyone = Window.partitionBy(*cell)
    peers = {f"peer_{name}": F.sum(name).over(everyone) - F.col(name) for name in sums}
    return counted.withColumns(peers).withColumns(_ratios("") | _ratios("peer_"))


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
        "all_mean_stars": ratio("all_stars", "all_rated"),
    }
    # Rounded, or the order of a sum would make an unchanged row differ.
    return {prefix + name: F.round(value, 6) for name, value in ratios.items()}
