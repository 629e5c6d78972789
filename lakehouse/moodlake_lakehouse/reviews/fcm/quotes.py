"""Chooses the quote for each thing that a subject should fix."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F


def best_quotes(issues: DataFrame, aspects: DataFrame) -> DataFrame:
    """Returns each subject and driver's most typical clause, from a recent review if one has any.

    `issues` are rows of silver.review_issues with `is_recent`. A clause is in one issue, which has
    one driver, so none is quoted twice.
    """
    negative = aspects.where(F.col("score") < 0).select("review_id", "aspect", "score")
    rows = issues.withColumnRenamed("driver", "aspect").join(negative, ["review_id", "aspect"])
    doubt = F.when(F.col("is_recent"), 1).otherwise(2) - F.col("typicality")
    quote = F.struct(
        F.round(doubt, 6).alias("doubt"), F.col("clause").alias("evidence"), "review_id", "score"
    )
    best = rows.groupBy("subject", "aspect").agg(F.min(quote).alias("best"))
    return best.select("subject", "aspect", "best.*")


def with_evidence(priorities: DataFrame, quotes: DataFrame) -> DataFrame:
    clauses = quotes.select("subject", F.col("aspect").alias("driver"), "evidence")
    return priorities.drop("evidence").join(clauses, ["subject", "driver"], "left")
