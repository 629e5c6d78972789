"""Prepares the reviews that the cognitive maps are fitted on, and divides them among tasks."""

import math
import operator
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.segments import hash_fraction, named_columns
from moodlake_lakehouse.storage.frames import local_frame

REVIEWS_PER_GROUP = 100_000  # on average, in one task's group of subjects
# With more tasks the rows are shuffled, or every partition would write a file for each task.
_MAX_UNSHUFFLED = 20


def review_matrix(
    reviews: DataFrame, aspects: DataFrame, concepts: Sequence[str], labels: Sequence[Column]
) -> DataFrame:
    """Returns the rows of ops.map_inputs, given reviews that have their readings' columns.

    `scores` is in the order of `concepts`, with null for a concept that is not mentioned.
    """
    scores = (F.max(F.when(F.col("aspect") == name, F.col("score"))) for name in concepts)
    wide = aspects.groupBy("review_id").agg(F.array(*scores).alias("scores"))
    as_read = F.array(*(F.col("model_scores")[name] for name in concepts))
    return reviews.join(wide, "review_id", "left").withColumns(
        {
            "scores": F.coalesce("scores", _no_scores(len(concepts))),
            "is_read": F.col("status").eqNullSafe("scored") | F.col("scores").isNotNull(),
            "model_scores": F.when(F.col("model_scores").isNotNull(), as_read),
            "segments": F.array_compact(F.array(*labels)),
        }
    )


def with_recency(reviews: DataFrame, ratings: DataFrame, outdated: DataFrame) -> DataFrame:
    """Adds whether each review `is_recent` by gold.subject_ratings, and not one of `outdated`."""
    starts = F.broadcast(ratings.select("subject", "recent_from"))
    is_later = F.coalesce(F.col("reviewed_on") >= F.col("recent_from"), F.lit(False))
    marked = outdated.select("review_id", F.lit(True).alias("is_outdated")).distinct()
    joined = reviews.join(starts, "subject", "left").join(marked, "review_id", "left")
    is_recent = (is_later | F.isnull("recent_from")) & F.isnull("is_outdated")
    return joined.withColumn("is_recent", is_recent).drop("recent_from", "is_outdated")


class StarScale(NamedTuple):
    """Converts a score back to stars, for a map that was fitted to stars."""

    stars_at_zero: float
    stars_per_unit: float

    def stars(self, score: float) -> float:
        return min(5.0, max(1.0, self.stars_at_zero + self.stars_per_unit * score))


def with_stars_as_target(matrix: DataFrame) -> tuple[DataFrame, StarScale]:
    """Replaces the target's score with the stars, scaled to lie within -1 and 1.

    The map has no bias term, so 0 must be the stars of a review whose drivers add up to nothing.
    """
    drivers = F.slice("scores", 1, F.array_size("scores") - 1)
    scored = F.array_compact(drivers)
    total = F.when(F.array_size(scored) > 0, F.aggregate(scored, F.lit(0.0), lambda a, b: a + b))
    (intercept,) = matrix.where("is_read").select(F.regr_intercept("stars", total)).collect()[0]
    zero = round(min(5.0, max(1.0, intercept or 3.0)), 2)
    scale = StarScale(zero, max(zero - 1, 5 - zero))
    target = (F.col("stars") - zero) / scale.stars_per_unit
    return matrix.withColumn("scores", F.concat(drivers, F.array(target))), scale


def segment_labels(reviews: DataFrame, names: Sequence[str]) -> list[Column]:
    """Returns a `name=value` column for each name."""
    columns = named_columns(reviews, names, "fcm.segments", language=F.col("language"))
    return [F.concat(F.lit(f"{name}="), column) for name, column in columns.items()]


def by_segment(matrix: DataFrame, concepts: int) -> DataFrame:
    """Returns a row for each review and segment.

    A review is `in_map` if it scores the target and at least one driver.
    """
    scores = F.when(F.col("is_read"), F.col("scores")).otherwise(_no_scores(concepts))
    scored = [F.col("scores")[n].isNotNull() for n in range(concepts)]
    return matrix.withColumns({"segment": F.explode("segments"), "scores": scores}).select(
        *("segment", "review_id", "subject", "stars", "official_rating"),
        *("is_read", "is_recent", "scores", "model_scores", "confidence"),
        (scored[-1] & reduce(operator.or_, scored[:-1])).alias("in_map"),
        hash_fraction("review_id").alias("draw"),
        hash_fraction("subject").alias("subject_draw"),
    )


def segment_counts(rows: DataFrame, drivers: int, neutral_band: float) -> DataFrame:
    """Counts `by_segment`'s rows: all, those read, those in the map, and each driver's opinions."""
    scores = [F.col("scores")[n] for n in range(drivers)]
    return rows.groupBy("segment").agg(
        F.count("*").alias("all_reviews"),
        F.count_if("is_read").alias("read_reviews"),
        F.count_if("in_map").alias("in_map"),
        F.array(*(F.count_if(score < -neutral_band) for score in scores)).alias("complaints"),
        F.array(*(F.count_if(score > neutral_band) for score in scores)).alias("praises"),
    )


def by_task(
    rows: DataFrame, counts: Mapping[str, int], max_reviews: int, whole: str, all_reviews: int
) -> DataFrame:
    """Returns a row for each review and `task` that reads it, given `by_segment`'s rows.

    The task mapN reads the Nth segment of `counts`. If that has over `max_reviews`, the task gets a
    sample of about that many, chosen by hash, and the labelled reviews. The task subjectsN reads
    every review of some subjects, from the segment `whole`, which has `all_reviews` in total.
    """
    maps = [
        {"segment": name, "map": f"map{number}", "share": min(1.0, max_reviews / count)}
        for number, (name, count) in enumerate(counts.items())
    ]
    shares = local_frame(rows.sparkSession, maps, "segment string, map string, share double")
    groups = math.ceil(all_reviews / REVIEWS_PER_GROUP)
    group = F.concat(F.lit("subjects"), F.floor(F.col("subject_draw") * groups).cast("string"))
    draw = F.col("draw") / F.col("share")  # a sample's hashes are spread over [0, 1) again
    tasks = F.array(
        F.when((draw < 1) | F.col("model_scores").isNotNull(), F.col("map")),
        F.when((F.col("segment") == whole) & F.col("subject").isNotNull(), group),
    )
    divided = rows.join(F.broadcast(shares), "segment", "inner").select(
        *("review_id", "subject", "stars", "official_rating", "scores"),
        *("is_read", "is_recent", "in_map", "model_scores", "confidence"),
        draw.alias("draw"),
        F.explode(tasks).alias("task"),
    )
    divided = divided.where(F.col("task").isNotNull())
    return divided.repartition("task") if len(maps) + groups > _MAX_UNSHUFFLED else divided


def _no_scores(concepts: int) -> Column:
    return F.array_repeat(F.lit(None).cast("double"), concepts)
