"""Each company's daily signals. Every window looks only backwards."""

from pyspark.sql import Column, DataFrame, Window, WindowSpec
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.coverage import MAX_SILENT_DAYS
from moodlake_lakehouse.markets.signals.tables import COMPANY_NEWS, TONES

USUAL_SESSIONS, MIN_SESSIONS, TONE_SESSIONS = 60, 5, 20


def company_news(mentions: DataFrame, signals: DataFrame) -> DataFrame:
    """Returns the rows of ops.company_news."""
    of_articles = signals.select(
        *("article_id", "vader_sentiment", "textblob_sentiment"),
        F.col("finance_sentiment").alias("article_sentiment"),
        (F.col("emotion") == "fear").cast("double").alias("fear"),
    )
    no_kind = F.when(F.col("price_move"), "price_move").otherwise("other")
    rows = mentions.where(F.col("company_session").isNotNull()).withColumns(
        {
            "ticker": F.col("entity"),
            "session_date": F.col("company_session"),
            "news_kind": F.coalesce("news_kind", no_kind),
            "weight": F.col("relevance") * F.col("novelty"),
        }
    )
    return (
        rows.join(of_articles, "article_id", "left")
        .groupBy(*COMPANY_NEWS.key)
        .agg(
            F.count_if(F.col("novelty") == 1).alias("articles"),
            F.round(F.sum("weight"), 9).alias("weight"),
            *(_weighted(name).alias(name) for name in TONES),
        )
    )


def _weighted(name: str, window: WindowSpec | None = None) -> Column:
    """Rounded, or the order of a sum could break a tie between two companies' ranks."""
    value, weight = F.col(name), F.col("weight")
    sums = F.sum(value * weight), F.sum(F.when(value.isNotNull(), weight))
    total, weights = (each.over(window) if window else each for each in sums)
    return F.round(F.try_divide(total, weights), 9)


def company_signals(
    news: DataFrame, universe: DataFrame, sessions: DataFrame, periods: DataFrame
) -> DataFrame:
    """Returns gold.company_signals. `sessions` numbers those of each `exchange`, null included."""
    daily = news.groupBy("ticker", "session_date").agg(
        *(_weighted(name).alias(name) for name in ("sentiment", "fear")),
        *(F.sum(name).alias(name) for name in ("articles", "weight")),
    )
    listed = universe.where("kind = 'company'").select(
        F.col("entity").alias("ticker"),
        F.coalesce("exchange", F.lit("")).alias("exchange"),
        "first_day",
    )
    # A company's history starts with its period of news, or its own first day if that is later.
    began = listed.crossJoin(periods).withColumn("began", F.greatest("first_day", "first_news"))
    days = sessions.select("exchange", F.col("session_date").alias("day"), "session_number")
    starts = (
        began.join(days, "exchange")
        .where(F.expr("day BETWEEN began AND date_add(began, 14)"))
        .groupBy("ticker", "exchange", "first_news", "last_news")
        .agg(F.min("session_number").alias("first_number"))
    )
    # The periods are of the lake's sessions, and a company's own may be some days away.
    margin = MAX_SILENT_DAYS // 2
    in_period = F.col("session_date").between(
        F.date_sub("first_news", margin), F.date_add("last_news", margin)
    )
    rows = (
        daily.join(F.broadcast(starts), "ticker")
        .where(in_period)
        .join(F.broadcast(sessions), ["exchange", "session_date"])
    )

    history = Window.partitionBy("ticker").orderBy("session_number")
    elapsed = F.least(F.col("session_number") - F.col("first_number"), F.lit(USUAL_SESSIONS))
    earlier = F.coalesce(
        F.sum("articles").over(history.rangeBetween(-USUAL_SESSIONS, -1)), F.lit(0)
    )
    usual = F.when(elapsed >= MIN_SESSIONS, earlier / elapsed)
    before = _weighted("sentiment", history.rangeBetween(-TONE_SESSIONS, -1))
    return rows.select(
        *("ticker", "session_date", "articles", "sentiment", "fear"),
        usual.alias("usual_articles"),
        ((F.col("articles") + 1) / (usual + 1)).alias("buzz"),
        F.round(F.col("sentiment") - before, 9).alias("sentiment_change"),
    )
