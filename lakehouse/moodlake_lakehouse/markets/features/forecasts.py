"""The forecasters' text inputs, and updates to the table of live forecasts."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.linking.mentions import novel_mentions
from moodlake_lakehouse.tables.forecasts import FORECASTS

HEADLINES_PER_SESSION = 3


def sector_stories(
    articles: DataFrame, mentions: DataFrame, universe: DataFrame, events: DataFrame
) -> DataFrame:
    """Returns each sector and session's top headlines, and the events that began with them."""
    started = events.groupBy("article_id").agg(
        F.min("issue").alias("issue"), F.sort_array(F.collect_set("country")).alias("countries")
    )
    stories = (
        novel_mentions(mentions)
        .join(F.broadcast(universe), ["kind", "entity"], "inner")
        .groupBy("article_id", "sector")
        .agg(F.sum("relevance").alias("relevance"))
        .join(articles.select("article_id", "session_date", "title"), "article_id", "inner")
        .join(started, "article_id", "left")
    )
    ranked = F.sort_array(F.collect_list(F.struct("relevance", "title")), asc=False)
    event = F.when(F.col("issue").isNotNull(), F.concat_ws(", ", "issue", "countries", "title"))
    return stories.groupBy("sector", "session_date").agg(
        F.slice(ranked["title"], 1, HEADLINES_PER_SESSION).alias("headlines"),
        F.sort_array(F.collect_list(event)).alias("events"),
    )


def with_new(existing: DataFrame, new: DataFrame) -> DataFrame:
    """Adds the forecasts in `new` that do not exist yet. An existing one is never replaced."""
    return existing.unionByName(new.join(existing, list(FORECASTS.key), "anti"))


def with_actuals(forecasts: DataFrame, prices: DataFrame, universe: DataFrame) -> DataFrame:
    """Fills in `actual`, rescaled to the forecast's units if the closes were since adjusted."""
    sectors = universe.where(F.col("kind") == "sector").select("sector", "ticker")
    closes = prices.join(F.broadcast(sectors), "ticker", "inner")

    def closes_on(day: str, name: str) -> DataFrame:
        return closes.select("sector", F.col("date").alias(day), F.col("close").alias(name))

    actual = F.col("later") * (F.col("origin_close") / F.col("then"))
    return (
        forecasts.join(closes_on("origin_date", "then"), ["sector", "origin_date"], "left")
        .join(closes_on("target_date", "later"), ["sector", "target_date"], "left")
        .withColumn("actual", F.coalesce(actual, "actual"))
        .select(*forecasts.columns)
    )
