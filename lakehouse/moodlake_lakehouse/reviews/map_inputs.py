"""Prepares the reviews that the cognitive maps are fitted on, and quotes for their advice."""

from collections.abc import Sequence

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.columns import named_columns

_HASH_BUCKETS = 1 << 40
_QUOTE = ("score", "evidence", "review_id")


def review_matrix(
    reviews: DataFrame, aspects: DataFrame, concepts: Sequence[str], labels: Sequence[Column]
) -> DataFrame:
    """Returns the reviews that score the target (the last concept) and at least one driver.

    `scores` is in the order of `concepts`, with null for a concept that is not mentioned.
    """
    scores = (F.max(F.when(F.col("aspect") == name, F.col("score"))) for name in concepts)
    wide = aspects.groupBy("review_id").agg(F.array(*scores).alias("scores"))
    has_target = F.element_at("scores", -1).isNotNull()
    usable = wide.where(has_target & (F.array_size(F.array_compact("scores")) > 1))
    segments = F.array_compact(F.array(*labels))
    return usable.join(reviews, "review_id", "inner").withColumn("segments", segments)


def segment_labels(reviews: DataFrame, names: Sequence[str]) -> list[Column]:
    """Returns a `name=value` column for each name."""
    columns = named_columns(reviews, names, "fcm.segments", language=F.col("language"))
    return [F.concat(F.lit(f"{name}="), column) for name, column in columns.items()]


def by_segment(matrix: DataFrame) -> DataFrame:
    """Returns a row for each review and segment."""
    return matrix.withColumn("segment", F.explode("segments")).select(
        *("segment", "review_id", "subject", "stars", "official_rating", "scores"),
        _hash_fraction("review_id").alias("draw"),
        _hash_fraction("subject").alias("subject_draw"),
    )


def _hash_fraction(column: str) -> Column:
    """Maps a column to [0, 1), for splits that do not depend on row order."""
    return F.pmod(F.xxhash64(column), F.lit(_HASH_BUCKETS)) / _HASH_BUCKETS


def complaints(reviews: DataFrame, aspects: DataFrame) -> DataFrame:
    """Returns the negative clauses, with their reviews' subjects."""
    negative = aspects.where((F.col("score") < 0) & F.col("evidence").isNotNull())
    subjects = reviews.select("review_id", "subject").dropna()
    return negative.join(subjects, "review_id", "inner").select("subject", "aspect", *_QUOTE)


def harshest(complained: DataFrame) -> DataFrame:
    """Returns the most negative complaint about each subject and aspect."""
    worst = complained.groupBy("subject", "aspect").agg(F.min(F.struct(*_QUOTE)).alias("worst"))
    return worst.select("subject", "aspect", "worst.*")


def with_evidence(priorities: DataFrame, quotes: DataFrame) -> DataFrame:
    """Adds the harshest complaint about each subject and driver."""
    clauses = quotes.select("subject", F.col("aspect").alias("driver"), "evidence")
    return priorities.drop("evidence").join(clauses, ["subject", "driver"], "left")
