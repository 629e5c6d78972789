"""What the forecasters read beside the features, and the record of live forecasts."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.linking.mentions import novel_mentions
from moodlake_lakehouse.tables.forecasts import FORECASTS

STORIES_A_SESSION = 3


def sector_stories(
    articles: DataFrame, mentions: DataFrame, universe: DataFrame, events: DataFrame
) -> DataFrame:
    """A session's most relevant headlines, and the events that began with its articles."""
    begun = events.groupBy("article_id").agg(
        F.min("issue").alias("issue"), F.sort_array(F.collect_set("country")).alias("countries")
    )
    stories = (
        novel_mentions(mentions)
        .join(F.broadcast(universe), ["kind", "entity"], "inner")
        .groupBy("article_id", "sector")
        .agg(F.sum("relevance").alias("relevance"))
        .join(articles.select("article_id", "session_date", "title"), "article_id", "inner")
        .join(begun, "article_id", "left")
    )
    ranked = F.sort_array(F.collect_list(F.struct("relevance", "title")), asc=False)
    event = F.when(F.col("issue").isNotNull(), F.concat_ws(", ", "issue", "countries", "title"))
    return stories.groupBy("sector", "session_date").agg(
        F.slice(ranked["title"], 1, STORIES_A_SESSION).alias("headlines"),
        F.sort_array(F.collect_list(event)).alias("events"),
    )


def with_new(made: DataFrame, new: DataFrame) -> DataFrame:
    """A forecast once made stands, whatever a later run would say."""
    return made.unionByName(new.join(made, list(FORECASTS.key), "anti"))


def with_actuals(forecasts: DataFrame, prices: DataFrame, universe: DataFrame) -> DataFrame:
    """In the units of the forecast, even if a split or dividend has since restated the series."""
    sectors = universe.where(F.col("kind") == "sector").select("sector", "ticker")
    closes = prices.join(F.broadcast(sectors), "ticker", "inner")

    def on(day: str, name: str) -> DataFrame:
        return closes.select("sector", F.col("date").alias(day), F.col("close").alias(name))

    actual = F.col("later") * (F.col("origin_close") / F.col("then"))
    return (
        forecasts.join(on("origin_date", "then"), ["sector", "origin_date"], "left")
        .join(on("target_date", "later"), ["sector", "target_date"], "left")
        .withColumn("actual", F.coalesce(actual, "actual"))
        .select(*forecasts.columns)
    )
