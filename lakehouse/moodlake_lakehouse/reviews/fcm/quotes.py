"""Chooses the quote for each thing that a subject should fix."""

import re
from collections.abc import Mapping, Sequence

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

# What adds to a clause's doubt, in units of the score's atanh. Tuned on OATS' hotel training set.
NO_OWN_KEYWORD, OTHER_KEYWORD, PER_STAR, TOO_LONG = 1.0, 1.0, 0.25, 0.5
LONG = 150  # characters. Such a clause is seldom about one thing
_QUOTE = ("doubt", "evidence", "review_id", "score")


def complaints(
    reviews: DataFrame, aspects: DataFrame, keywords: Mapping[str, Sequence[str]]
) -> DataFrame:
    """Returns the negative clauses, each under the one driver that it most surely complains of.

    `keywords` has each driver's words, its name among them.
    """
    is_quoted = F.col("aspect").isin(*keywords) & (F.length("evidence") > 0)
    negative = aspects.where((F.col("score") < 0) & is_quoted)
    subjects = reviews.select("review_id", "subject", "stars").dropna(subset="subject")
    rows = negative.join(subjects, "review_id", "inner").withColumn("doubt", _doubt(keywords))
    return _surest(rows, "review_id", "evidence").select("subject", "aspect", *_QUOTE)


def _doubt(keywords: Mapping[str, Sequence[str]]) -> Column:
    """Returns how doubtful a complaint is. atanh spreads out the scores that lie near -1."""
    named = F.array_compact(
        F.array(*(F.when(_has_any(words), name) for name, words in keywords.items()))
    )
    is_own = F.array_contains(named, F.col("aspect")).cast("int")
    doubt = (
        F.atanh(0.99 * F.col("score"))
        + NO_OWN_KEYWORD * (1 - is_own)
        + OTHER_KEYWORD * (F.array_size(named) > is_own).cast("int")
        + PER_STAR * F.coalesce(F.col("stars") - 3, F.lit(0))
        + TOO_LONG * (F.length("evidence") > LONG).cast("int")
    )
    return F.round(doubt, 6)


def _has_any(words: Sequence[str]) -> Column:
    """Matches whole words in any case, with any separator between a keyword's parts."""
    parts = filter(None, (re.findall(r"[^\W_]+", word) for word in words))
    listed = "|".join(r"[\W_]+".join(each) for each in parts) or "(?!)"
    return F.col("evidence").rlike(rf"(?iU)\b(?:{listed})\b")


def _surest(rows: DataFrame, *within: str) -> DataFrame:
    place = F.row_number().over(Window.partitionBy(*within).orderBy("doubt", "aspect"))
    return rows.withColumn("place", place).where(F.col("place") == 1)


def best_quotes(complained: DataFrame) -> DataFrame:
    """Returns the least doubtful complaint about each subject and driver."""
    best = complained.groupBy("subject", "aspect").agg(F.min(F.struct(*_QUOTE)).alias("best"))
    return best.select("subject", "aspect", "best.*")


def with_evidence(priorities: DataFrame, quotes: DataFrame) -> DataFrame:
    """Adds each subject and driver's quote. A subject never gets the same quote twice."""
    once = _surest(quotes, "subject", "evidence")
    clauses = once.select("subject", F.col("aspect").alias("driver"), "evidence")
    return priorities.drop("evidence").join(clauses, ["subject", "driver"], "left")
