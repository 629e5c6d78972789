"""Each sector's daily features. Every window looks only backwards."""

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.counting import (
    covered_periods,
    fear_count,
    is_disrupted,
    novel_mentions,
)
from moodlake_lakehouse.markets.news.tables import GO_EMOTIONS
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, SIGNED, Column, Table, count

MEAN_SCORES = ("vader_sentiment", "textblob_sentiment", "finance_sentiment", *GO_EMOTIONS)
SMOOTHED_SCORES = ("finance_sentiment", *GO_EMOTIONS)
COUNTS = ("article_count", "company_count", "emotion", "emotion_magnitude")

FEATURES = (
    *COUNTS,
    "emotion_interaction",
    *MEAN_SCORES,
    *(f"{name}_smooth" for name in SMOOTHED_SCORES),
)

PAPER_FEATURES = tuple(
    name for name in FEATURES if name not in ("article_count", "emotion_magnitude")
)


def _score(name: str, suffix: str, comment: str) -> Column:
    return Column(name + suffix, "double", comment, bounds=SHARE if name in GO_EMOTIONS else SIGNED)


_SECTOR = Column("sector", "string", "The sector, in silver.universe")

SECTOR_FEATURES = Table(
    "gold.sector_features",
    "Each sector's news features, as known at each session's close",
    (
        _SECTOR,
        Column(
            "session_date", "date", "Every session with news, or between two at most 90 days apart"
        ),
        Column("close", "double", "The sector's closing price", bounds=NOT_NEGATIVE),
        count("article_count", "Articles that name the sector or one of its companies"),
        count("company_count", "Company mentions, counted once for each company and article"),
        Column(
            "emotion",
            "bigint",
            "Articles labelled fear; null if any has no label",
            bounds=NOT_NEGATIVE,
        ),
        Column(
            "emotion_magnitude",
            "bigint",
            "As emotion, over the articles that report a supply-chain disruption",
            bounds=NOT_NEGATIVE,
        ),
        Column(
            "emotion_interaction",
            "double",
            "Equation 1, scaled by the sessions so far; null if emotion is",
            bounds=SHARE,
        ),
        *(_score(name, "", "Mean of the session's articles; null if none") for name in MEAN_SCORES),
        *(_score(name, "_smooth", "Mean of the last 7 sessions") for name in SMOOTHED_SCORES),
    ),
    key=("sector", "session_date"),
)


EMOTION_WEIGHT, COMPANY_WEIGHT = 0.9, 0.1
SMOOTHING_SESSIONS = 7

_KEY = ["sector", "session_date"]


def emotion_interaction(fears: SparkColumn, company_count: SparkColumn) -> SparkColumn:
    """Returns Fin-ALICE's Equation 1, or null where the fear count is null.

    Both terms are min-max scaled over the sector's sessions so far.
    """
    sessions = Window.partitionBy("sector").orderBy("session_date")
    to_date = sessions.rowsBetween(Window.unboundedPreceding, Window.currentRow)

    def scaled(value: SparkColumn) -> SparkColumn:
        low, high = F.min(value).over(to_date), F.max(value).over(to_date)
        return F.when(high > low, (value - low) / (high - low)).when(value.isNotNull(), 0.0)

    return EMOTION_WEIGHT * scaled(fears) + COMPANY_WEIGHT * scaled(company_count**3)


def daily_sector_features(
    news: DataFrame,
    articles: DataFrame,
    universe: DataFrame,
    prices: DataFrame,
    sessions: DataFrame,
) -> DataFrame:
    """Returns a row for each sector and session of the periods that the news covers."""
    periods = F.broadcast(covered_periods(articles))
    covered = sessions.join(periods, F.expr("session_date BETWEEN first_news AND last_news"))
    sectors = universe.where(F.col("kind") == "sector").select("sector", "ticker")
    closes = prices.select("ticker", F.col("date").alias("session_date"), "close")
    no_news = F.col("article_count").isNull()
    daily = (
        covered.crossJoin(F.broadcast(sectors))
        .join(closes, ["ticker", "session_date"], "left")
        .join(news, _KEY, "left")
        .withColumns({name: F.when(no_news, 0).otherwise(F.col(name)) for name in COUNTS})
    )
    period = Window.partitionBy("sector", "first_news").orderBy("session_date")
    week = period.rowsBetween(1 - SMOOTHING_SESSIONS, Window.currentRow)
    return daily.select(
        *_KEY,
        "close",
        *COUNTS,
        emotion_interaction(F.col("emotion"), F.col("company_count")).alias("emotion_interaction"),
        *MEAN_SCORES,
        *(F.avg(name).over(week).alias(f"{name}_smooth") for name in SMOOTHED_SCORES),
    )


def daily_news(
    articles: DataFrame, mentions: DataFrame, signals: DataFrame, universe: DataFrame
) -> DataFrame:
    """Returns the counts and mean scores of each sector and session with news."""
    by_sector = (
        novel_mentions(mentions)
        .join(F.broadcast(universe), ["kind", "entity"], "inner")
        .groupBy("article_id", "sector")
        .agg(F.count_if(F.col("kind") == "company").alias("companies"))
    )
    reports = F.bool_or(F.col("kind") == "issue") & F.bool_or(is_disrupted())
    disruptions = mentions.groupBy("article_id").agg(reports.alias("is_disruption"))
    return (
        by_sector.join(articles.select("article_id", "session_date"), "article_id", "inner")
        .join(signals, "article_id", "left")
        .join(disruptions, "article_id", "left")
        .groupBy(_KEY)
        .agg(
            F.count("*").alias("article_count"),
            F.sum("companies").alias("company_count"),
            fear_count().alias("emotion"),
            fear_count(F.col("is_disruption")).alias("emotion_magnitude"),
            *(F.avg(name).alias(name) for name in MEAN_SCORES),
        )
    )
