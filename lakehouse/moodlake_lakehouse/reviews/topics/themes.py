"""Samples the reviews that themes are found in, and gives every review its themes."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.segments import hash_fraction

STEP_BITS = 4  # the sample is drawn again each time that the reviews grow by 6 to 12%
MIN_STEPPED = 1000  # with fewer reviews, all are used


class Sample(NamedTuple):
    """A share of the reviews up to `last_day`, chosen by their hashes.

    `last_day` advances in steps as the lake grows. So a day's new reviews seldom change the sample,
    and yet it depends only on the lake's rows.
    """

    last_day: date | None  # undated reviews count as the earliest
    share: float

    @classmethod
    def of(cls, counts: Mapping[date | None, int], size: int) -> "Sample":
        """Returns a sample of about `size` reviews, given the number on each date."""
        days, total = sorted(counts, key=lambda day: day or date.min), sum(counts.values())
        dropped = total.bit_length() - STEP_BITS if total >= MIN_STEPPED else 0
        wanted = total - total % 2**dropped  # the total, rounded down to its leading bits
        so_far = zip(days, accumulate(counts[day] for day in days), strict=True)
        return next(cls(day, size / count) for day, count in so_far if count >= wanted)

    @property
    def condition(self) -> Column:
        is_early = F.col("reviewed_on").isNull() | (F.col("reviewed_on") <= F.lit(self.last_day))
        return is_early & (hash_fraction("review_id") < self.share)


def review_themes(
    reviews: DataFrame, themes_of: Callable[[str, str], list[str]], max_characters: int
) -> DataFrame:
    """Returns the rows of silver.review_themes. `themes_of` takes a segment and a text."""
    found = F.udf(themes_of, "array<string>", useArrow=True).asNondeterministic()  # so it runs once
    themes = found("segment", F.substring("text", 1, max_characters))
    listed = reviews.select("review_id", "stars", themes.alias("themes"))
    return listed.select("review_id", F.explode("themes").alias("theme"), "stars")


def counts(assigned: DataFrame) -> DataFrame:
    return assigned.groupBy("theme").agg(
        F.count("*").alias("reviews"),
        F.count("stars").alias("rated_reviews"),
        F.avg("stars").alias("mean_stars"),
    )


def with_counts(themes: DataFrame, *parts: DataFrame) -> DataFrame:
    """Gives each theme its total over `parts`, which have the columns of `counts`."""
    figures = ("reviews", "rated_reviews", "mean_stars")
    rows = reduce(DataFrame.union, (part.select("theme", *figures) for part in parts))
    stars = F.sum(F.col("rated_reviews") * F.col("mean_stars"))
    sums = rows.groupBy("theme").agg(
        *(F.sum(name).alias(name) for name in figures[:2]),
        F.try_divide(stars, F.sum("rated_reviews")).alias("mean_stars"),
    )
    return themes.drop(*figures).join(sums, "theme", "inner")
