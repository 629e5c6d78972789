"""Each sector's daily features. Every window looks only backwards."""

from pyspark.sql import Column, DataFrame, Window, WindowSpec
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.linking.mentions import novel_mentions
from moodlake_lakehouse.tables.gold import COUNTS, MEAN_SCORES, SMOOTHED_SCORES

EMOTION_WEIGHT, COMPANY_WEIGHT = 0.9, 0.1
SMOOTHING_SESSIONS = 7

_KEY = ["sector", "session_date"]


def emotion_interaction(fear_count: Column, company_count: Column) -> Column:
    """Fin-ALICE's Equation 1, with minima and maxima over the sector's sessions so far."""
    to_date = _sessions().rowsBetween(Window.unboundedPreceding, Window.currentRow)

    def scaled(value: Column) -> Column:
        low, high = F.min(value).over(to_date), F.max(value).over(to_date)
        return F.when(high == low, 0.0).otherwise((value - low) / (high - low))

    return EMOTION_WEIGHT * scaled(fear_count) + COMPANY_WEIGHT * scaled(company_count**3)


def daily_sector_features(
    articles: DataFrame,
    mentions: DataFrame,
    signals: DataFrame,
    universe: DataFrame,
    prices: DataFrame,
    sessions: DataFrame,
) -> DataFrame:
    """`sessions` is the exchange's session_date column; the news decides which are used."""
    span = articles.agg(F.min("session_date").alias("first"), F.max("session_date").alias("last"))
    covered = sessions.crossJoin(span).where(F.expr("session_date BETWEEN first AND last"))
    sectors = universe.where(F.col("kind") == "sector").select("sector", "ticker")
    closes = prices.select("ticker", F.col("date").alias("session_date"), "close")
    daily = (
        covered.crossJoin(F.broadcast(sectors))
        .join(closes, ["ticker", "session_date"], "left")
        .join(_daily_news(articles, mentions, signals, universe), _KEY, "left")
        .fillna(0, list(COUNTS))
    )
    week = _sessions().rowsBetween(1 - SMOOTHING_SESSIONS, Window.currentRow)
    return daily.select(
        *_KEY,
        "close",
        *COUNTS,
        emotion_interaction(F.col("emotion"), F.col("company_count")).alias("emotion_interaction"),
        *MEAN_SCORES,
        *(F.avg(name).over(week).alias(f"{name}_smooth") for name in SMOOTHED_SCORES),
    )


def _sessions() -> WindowSpec:
    return Window.partitionBy("sector").orderBy("session_date")


def _daily_news(
    articles: DataFrame, mentions: DataFrame, signals: DataFrame, universe: DataFrame
) -> DataFrame:
    by_sector = (
        novel_mentions(mentions)
        .join(F.broadcast(universe), ["kind", "entity"], "inner")
        .groupBy("article_id", "sector")
        .agg(F.count_if(F.col("kind") == "company").alias("companies"))
    )
    issues = mentions.where(F.col("kind") == "issue").groupBy("article_id").count()
    fearful = F.col("emotion") == "fear"
    return (
        by_sector.join(articles.select("article_id", "session_date"), "article_id", "inner")
        .join(signals, "article_id", "left")
        .join(issues.withColumnRenamed("count", "issues"), "article_id", "left")
        .groupBy(_KEY)
        .agg(
            F.count("*").alias("article_count"),
            F.sum("companies").alias("company_count"),
            F.count_if(fearful).alias("emotion"),
            F.count_if(fearful & (F.col("issues") > 0)).alias("emotion_magnitude"),
            *(F.avg(name).alias(name) for name in MEAN_SCORES),
        )
    )
