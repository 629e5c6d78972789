"""Samples the reviews that themes are found in, and gives every review its themes."""

from collections.abc import Mapping
from datetime import date
from itertools import accumulate

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.map_inputs import hash_fraction
from moodlake_lakehouse.storage.frames import local_frame

STEP_BITS = 4  # the sample is drawn again each time that the reviews grow by 6 to 12%
MIN_STEPPED = 1000  # with fewer reviews, all are used


def stable_sample(counts: Mapping[date | None, int], size: int) -> Column:
    """Returns a condition for about `size` reviews, given the number on each date.

    They are chosen by their hashes among the earliest reviews, whose number grows in steps. So most
    days' reviews leave the sample as it was, though it depends on nothing but the lake's rows.
    """
    days, total = sorted(counts, key=lambda day: day or date.min), sum(counts.values())
    dropped = total.bit_length() - STEP_BITS if total >= MIN_STEPPED else 0
    wanted = total >> dropped << dropped
    so_far = zip(days, accumulate(counts[day] for day in days), strict=True)
    last, eligible = next((day, count) for day, count in so_far if count >= wanted)
    is_early = F.col("reviewed_on").isNull() | (F.col("reviewed_on") <= F.lit(last))
    return is_early & (hash_fraction("review_id") < size / eligible)


def review_themes(
    reviews: DataFrame, themes: Mapping[tuple[str, str], str], max_characters: int
) -> DataFrame:
    """Returns the rows of silver.review_themes. `themes` is by segment and keyword."""
    rows = ({"segment": s, "word": word, "theme": theme} for (s, word), theme in themes.items())
    listed = local_frame(reviews.sparkSession, rows, "segment string, word string, theme string")
    words = F.split(F.lower(F.substring("text", 1, max_characters)), r"\P{L}+")
    used = reviews.select("review_id", "stars", "segment", F.explode(words).alias("word"))
    matched = used.join(F.broadcast(listed), ["segment", "word"], "inner")
    return matched.select("review_id", "theme", "stars").distinct()


def with_counts(themes: DataFrame, assigned: DataFrame) -> DataFrame:
    counts = assigned.groupBy("theme").agg(
        F.count("*").alias("reviews"), F.round(F.avg("stars"), 6).alias("mean_stars")
    )
    return themes.drop("reviews", "mean_stars").join(counts, "theme", "inner")
