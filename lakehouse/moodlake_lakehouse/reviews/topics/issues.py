"""What is wrong at each subject now, and its recent rating, both beside its peers'."""

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.topics.trends import SEGMENT, SUBJECT
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, Column, Table, count

ISSUES = Table(
    "gold.issues",
    "What two or more of a subject's reviews complain of, and how that stands now",
    (
        SUBJECT,
        Column("issue", "string", "Its name, which is the same at every subject"),
        Column("label", "string", "A short, typical clause, in English if one is", required=True),
        Column("driver", "string", "The driver that covers it, if any"),
        count("reviews", "The subject's reviews that complain of it"),
        Column("first_seen", "date", "The date of the first of them"),
        Column("last_seen", "date", "And of the last"),
        Column("recent_share", "double", "Of the subject's reviews from `since` on", True, SHARE),
        Column("earlier_share", "double", "Before that; if fixed, while it lasted", bounds=SHARE),
        Column("peer_share", "double", "Of others' recent reviews, or since it rose", bounds=SHARE),
        Column(
            "stars_to_gain", "double", "Rise in the mean rating if it ended", bounds=NOT_NEGATIVE
        ),
        Column("status", "string", "new, rising, ongoing or fixed", required=True),
        Column("rank", "int", "1 for what to do first; null if fixed", bounds=(1, None)),
        Column("since", "date", "When it rose or ended; if ongoing, when the recent reviews begin"),
        Column("above_peers", "boolean", "It is commoner here than chance would explain"),
        Column("trend", "array<double>", "Its share in each tenth of the reviews, from the first"),
        Column("quote", "string", "The subject's own most typical clause", required=True),
        SEGMENT,
    ),
    key=("subject", "issue"),
)


def _period(name: str, which: str) -> tuple[Column, ...]:
    return (
        Column(f"{name}_from", "date", f"The first day of {which}"),
        count(f"{name}_reviews", "Their number"),
        count(f"{name}_rated", "Those that have stars"),
        Column(f"{name}_stars", "double", "Their mean stars", bounds=(1, 5)),
    )


SUBJECT_RATINGS = Table(
    "gold.subject_ratings",
    "Each subject's recent rating, beside the one before and its peers'",
    (
        SUBJECT,
        Column("last_day", "date", "The date of its latest review"),
        *_period("recent", "its recent reviews"),
        *_period("previous", "the reviews that were recent before those"),
        Column("peer_stars", "double", "The mean of the other subjects' recent reviews"),
        Column("rank", "int", "By recent_stars, if it has five ratings", bounds=(1, None)),
        count("ranked_subjects", "How many have a rank"),
        SEGMENT,
    ),
    key=("subject",),
)

REVIEW_BURSTS = Table(
    "gold.review_bursts",
    "Days with far more reviews than usual, whose stars move the subject's rating",
    (
        SUBJECT,
        Column("first_day", "date", "The first of the days"),
        Column("last_day", "date", "The last", required=True),
        count("reviews", "Their reviews"),
        Column("mean_stars", "double", "The mean stars of those", required=True),
        Column("other_stars", "double", "Of the other reviews within 45 days", required=True),
    ),
    key=("subject", "first_day"),
)

ASSESSED_DDL = (
    "subject string, segment string, last_day date, "
    "recent_from date, recent_reviews bigint, recent_rated bigint, recent_stars double, "
    "previous_from date, previous_reviews bigint, previous_rated bigint, previous_stars double, "
    "bursts array<struct<first_day date, last_day date, reviews bigint, mean_stars double, "
    "other_stars double>>, "
    "issues array<struct<issue string, status string, since date, recent_reviews bigint, "
    "recent_total bigint, earlier_reviews bigint, earlier_total bigint, in_recent_days bigint, "
    "trend array<double>>>"
)

MIN_REVIEWS = 2  # of an issue at a subject
MIN_RANKED = 5  # ratings
# How many reviews a broader figure counts for: an issue's loss at all subjects, beside that at one,
# and its share of all a subject's reviews, beside that of the recent ones.
POOLED_LOSS, POOLED_SHARE = 10, 30
MIN_LOSS = 0.1  # stars. It ranks by their shares the issues that cost nothing, or have no stars
PEER_RATIO, PEER_ERRORS = 2, 3.5  # by which an issue must exceed its peers' share


def histories(reviews: DataFrame, issues: DataFrame) -> DataFrame:
    """Returns a row for each subject, with its counts of reviews, and of each issue's, by day."""
    # Python's ordinal of the date, or 0.
    day = F.coalesce(F.datediff("reviewed_on", F.lit("1970-01-01")) + 719_163, F.lit(0)).alias(
        "day"
    )
    daily = reviews.groupBy("subject", day).agg(
        F.count("*").alias("reviews"),
        F.count("stars").alias("rated"),
        F.coalesce(F.sum("stars"), F.lit(0.0)).alias("stars"),
        F.min("segment").alias("segment"),
    )
    subjects = daily.groupBy("subject").agg(
        F.max(F.struct("reviews", "segment"))["segment"].alias("segment"),
        F.array_sort(F.collect_list(F.struct("day", "reviews", "rated", "stars"))).alias("days"),
    )
    hits = (
        issues.groupBy("subject", "issue", day)
        .agg(F.count("*").alias("reviews"))
        .groupBy("subject", "issue")
        .agg(F.collect_list(F.struct("day", "reviews")).alias("days"))
        .groupBy("subject")
        .agg(F.collect_list(F.struct("issue", "days")).alias("issues"))
    )
    return subjects.join(hits, "subject", "left")


def subject_ratings(assessed: DataFrame) -> DataFrame:
    everyone = Window.partitionBy("segment")
    rated = F.col("recent_rated")
    stars = F.coalesce(F.col("recent_stars") * rated, F.lit(0))
    peer_stars = F.try_divide(*(F.sum(each).over(everyone) - each for each in (stars, rated)))
    ranked_stars = F.when(rated >= MIN_RANKED, F.col("recent_stars"))
    rank = F.rank().over(everyone.orderBy(ranked_stars.desc_nulls_last()))
    return assessed.drop("bursts", "issues").withColumns(
        {
            "peer_stars": F.round(peer_stars, 6),
            "rank": F.when(ranked_stars.isNotNull(), rank),
            "ranked_subjects": F.count(ranked_stars).over(everyone),
        }
    )


def ranked_issues(
    assessed: DataFrame, reviews: DataFrame, issues: DataFrame, groups: DataFrame
) -> DataFrame:
    """Returns gold.issues, given the rows of silver.review_issues and of ops.clause_groups."""
    totals = _totals(assessed, reviews)
    statuses = assessed.select("subject", F.inline("issues"))
    labels = groups.select(F.col("theme").alias("issue"), "label", F.col("concept").alias("driver"))
    rows = (
        _summed(issues)
        .join(statuses, ["subject", "issue"], "inner")
        .join(totals, "subject", "inner")
        .join(_everyone_since(assessed, reviews, issues), ["subject", "issue"], "left")
        .join(F.broadcast(labels), "issue", "inner")
        .withColumn("stars_lost", _stars_lost())
        .withColumns({"loss": _pooled_loss(), **_against_peers()})
    )
    is_open = F.col("status") != "fixed"
    overall_share = F.col("reviews") / F.col("all_reviews")
    share_now = (F.col("recent_reviews") + POOLED_SHARE * overall_share) / (
        F.col("recent_total") + POOLED_SHARE
    )
    urgency = F.round(share_now * F.greatest(F.col("loss"), F.lit(MIN_LOSS)), 9)
    in_order = Window.partitionBy("subject").orderBy(
        ~is_open, F.col("status") == "ongoing", urgency.desc(), "issue"
    )
    return rows.where(F.col("reviews") >= MIN_REVIEWS).withColumns(
        {
            "recent_share": F.col("recent_reviews") / F.col("recent_total"),
            "earlier_share": F.try_divide("earlier_reviews", "earlier_total"),
            "stars_to_gain": F.when(is_open, F.round(share_now * F.col("loss"), 6)),
            "rank": F.when(is_open, F.row_number().over(in_order)),
        }
    )


def _totals(assessed: DataFrame, reviews: DataFrame) -> DataFrame:
    """Returns each subject's numbers of reviews, and those of its peers together."""
    own = reviews.groupBy("subject").agg(
        F.count("*").alias("all_reviews"),
        F.count("stars").alias("all_rated"),
        F.sum("stars").alias("all_stars"),
    )
    recent = assessed.select(
        "subject", "segment", F.col("recent_reviews").alias("recent_days_total")
    )
    peers = {
        f"peer_{name}": F.sum(name).over(Window.partitionBy("segment")) - F.col(name)
        for name in ("all_reviews", "recent_days_total")
    }
    return own.join(recent, "subject", "inner").withColumns(peers)


def _everyone_since(assessed: DataFrame, reviews: DataFrame, issues: DataFrame) -> DataFrame:
    """For a new or rising issue, counts all subjects' reviews since it rose, and those with it."""
    statuses = assessed.select("subject", "segment", F.inline("issues"))
    risen = statuses.where(F.col("status").isin("new", "rising"))

    def count_since(rows: DataFrame, key: str, name: str) -> DataFrame:
        daily = rows.groupBy(key, "reviewed_on").count().join(F.broadcast(risen), key, "inner")
        later = daily.where(F.col("reviewed_on") >= F.col("since"))
        return later.groupBy("subject", "issue").agg(F.sum("count").alias(name))

    hits = count_since(issues, "issue", "everyones_reviews")
    return hits.join(count_since(reviews, "segment", "everyones_total"), ["subject", "issue"])


def _summed(issues: DataFrame) -> DataFrame:
    """Sums up each subject's issues. A rated review has a `weight` of 1, shared by its issues."""
    weight = F.when(
        F.col("stars").isNotNull(), 1 / F.count("*").over(Window.partitionBy("review_id"))
    )
    weighted = issues.withColumn("weight", weight)
    return weighted.groupBy("subject", "issue").agg(
        F.count("*").alias("reviews"),
        F.count("stars").alias("rated"),
        F.sum("weight").alias("weight"),
        F.sum(F.col("weight") * F.col("stars")).alias("stars"),
        F.min("reviewed_on").alias("first_seen"),
        F.max("reviewed_on").alias("last_seen"),
        F.max(F.struct("typicality", "clause"))["clause"].alias("quote"),
    )


def _stars_lost() -> SparkColumn:
    """Returns the stars that an issue's reviews lack, against the subject's with no issue."""
    subject = Window.partitionBy("subject")
    # One more review at the subject's mean, in case every review has an issue.
    stars = (
        F.col("all_stars") + F.try_divide("all_stars", "all_rated") - F.sum("stars").over(subject)
    )
    untroubled = stars / (F.col("all_rated") + 1 - F.sum("weight").over(subject))
    return F.col("weight") * untroubled - F.col("stars")


def _pooled_loss() -> SparkColumn:
    """Returns the stars that one review loses by an issue, or null if none of them has stars."""
    lost, rated = (
        F.sum(name).over(Window.partitionBy("issue")) for name in ("stars_lost", "rated")
    )
    own = F.coalesce("stars_lost", F.lit(0))
    loss = (own + POOLED_LOSS * F.try_divide(lost, rated)) / (F.col("rated") + POOLED_LOSS)
    return F.when(loss < 0, 0).otherwise(loss)


def _against_peers() -> dict[str, SparkColumn]:
    """An issue is above its peers if it is so in the recent reviews, or in all of them."""
    issue = Window.partitionBy("issue", "segment")

    def peer_share(hits: str, total: str) -> SparkColumn:
        return F.try_divide(F.sum(hits).over(issue) - F.col(hits), F.col(f"peer_{total}"))

    def exceeds(hits: str, total: str, share: SparkColumn) -> SparkColumn:
        expected = F.col(total) * share
        errors = 2 * (
            F.sqrt(hits) - F.sqrt(expected + 0.25)
        )  # a Poisson count's root varies by 1/2
        return (F.col(hits) >= PEER_RATIO * expected) & (errors >= PEER_ERRORS)

    since_it_rose = F.try_divide(
        *(F.col(f"everyones_{name}") - F.col(f"recent_{name}") for name in ("reviews", "total"))
    )
    recent = F.coalesce(since_it_rose, peer_share("in_recent_days", "recent_days_total"))
    now = exceeds("recent_reviews", "recent_total", recent)
    always = exceeds("reviews", "all_reviews", peer_share("reviews", "all_reviews"))
    return {"peer_share": recent, "above_peers": (F.col("status") != "fixed") & (now | always)}
