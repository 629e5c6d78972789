"""The groups of clauses that mean the same, and the reviews that have each."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import reduce

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.topics.trends import SEGMENT
from moodlake_lakehouse.storage.contract import Column, Table, count

_THEME = Column("theme", "string", "Its first two keywords, and the name of any other set")
_DESCRIPTION = (
    Column("label", "string", "A short, typical clause, in English if one is", required=True),
    Column("keywords", "array<string>", "Its words, the most telling first", required=True),
)
_DETAILS = (
    Column("examples", "array<string>", "Up to three typical clauses"),
    Column("concept", "string", "The driver that covers it, if any"),
    SEGMENT,
    Column("sampled_to", "date", "The last date of the reviews that it was found in"),
    Column("is_complaint", "boolean", "Whether its clauses complain, which makes it an issue"),
)

THEMES = Table(
    "gold.themes",
    "The commonest things that reviews say, found with no list of concepts",
    (
        _THEME,
        *_DESCRIPTION,
        count("reviews", "The reviews that have a clause of it"),
        count("rated_reviews", "Those that have stars"),
        Column("mean_stars", "double", "Their mean stars"),
        *_DETAILS,
    ),
    key=("theme",),
)

REVIEW_THEMES = Table(
    "silver.review_themes",
    "The themes of each review: those of which it has a clause",
    (
        Column("review_id", "string", "The review, in silver.reviews"),
        Column("theme", "string", "The theme, in gold.themes"),
        Column("stars", "double", "The review's rating"),
    ),
    key=("review_id", "theme"),
)

REVIEW_ISSUES = Table(
    "silver.review_issues",
    "The issues that each review complains of, with its words",
    (
        Column("review_id", "string", "The review, in silver.reviews"),
        Column("issue", "string", "The issue, in gold.issues"),
        Column("clause", "string", "The review's most typical clause about it", required=True),
        Column("typicality", "double", "Higher for a better example of the issue", required=True),
        Column("driver", "string", "The driver that covers the issue, if any"),
        Column("subject", "string", "What is reviewed, or (unnamed)", required=True),
        Column("reviewed_on", "date", "The review's date"),
        Column("stars", "double", "The review's rating"),
    ),
    key=("review_id", "issue"),
)

CLAUSE_GROUPS = Table(
    "ops.clause_groups",
    "Every theme and issue, with what is needed to put a clause in it",
    (
        _THEME,
        *_DESCRIPTION,
        *_DETAILS,
        Column("is_listed", "boolean", "Whether it is common enough for gold.themes"),
        Column("centres", "array<binary>", "A vector for each way of putting it"),
        Column("outbreaks", "array<string>", "For each, the subject and quarter that favour it"),
        Column("typical", "binary", "The mean vector of its clauses"),
        Column("word_weights", "map<string,double>", "For clauses that have no vector"),
    ),
    key=("theme",),
)

LARGE_LAKE = 100_000  # reviews
MAX_LEFT_OUT = 0.1  # of a large lake's reviews, that its sample may leave for next week
MAX_CLAUSE = 200  # characters


def last_sampled_day(counts: Mapping[date | None, int]) -> date | None:
    """Returns the last date of the reviews that themes are found in, given the number on each date.

    In a large lake it is a Sunday. So most runs keep the themes, which yet depend only on the rows.
    """
    if not (days := [day for day in counts if day]):
        return None
    latest, total = max(days), sum(counts.values())
    sunday = latest - timedelta(days=latest.isoweekday() % 7)
    left_out = sum(counts[day] for day in days if day > sunday)
    return sunday if total > LARGE_LAKE and left_out <= MAX_LEFT_OUT * total else latest


def up_to(last_day: date | None) -> SparkColumn:
    """Undated reviews count as the earliest."""
    return F.col("reviewed_on").isNull() | (F.col("reviewed_on") <= F.lit(last_day))


def occasion() -> SparkColumn:
    """Returns where and when a review was written: its subject and quarter."""
    return F.concat_ws(" ", "subject", F.trunc("reviewed_on", "quarter").cast("string"))


def sentences(text: str) -> SparkColumn:
    """Splits a column of text, for the extractors that do not list a review's complaints."""
    pieces = F.transform(
        F.split(text, r"[.!?;]+(\s|$)|[\n。！？]"),
        lambda piece: F.trim(piece).substr(1, MAX_CLAUSE),
    )
    return F.filter(pieces, lambda piece: piece.rlike(r"\p{L}"))


def review_issues(fitted: DataFrame, groups: DataFrame) -> DataFrame:
    """Keeps a review's most typical clause of each issue, given complaints with their `theme`."""
    review = ("review_id", "subject", "reviewed_on", "stars")
    best = fitted.groupBy(*review, "theme").agg(
        F.max(F.struct("typicality", "clause")).alias("best")
    )
    drivers = F.broadcast(groups.select("theme", F.col("concept").alias("driver")))
    return best.join(drivers, "theme", "inner").select(
        *review, F.col("theme").alias("issue"), "driver", "best.*"
    )


def counts(assigned: DataFrame) -> DataFrame:
    """Counts each theme's reviews in silver.review_themes, and averages their stars."""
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
        F.sum("reviews").alias("reviews"),
        F.sum("rated_reviews").alias("rated_reviews"),
        F.try_divide(stars, F.sum("rated_reviews")).alias("mean_stars"),
    )
    return themes.join(sums, "theme", "inner")
