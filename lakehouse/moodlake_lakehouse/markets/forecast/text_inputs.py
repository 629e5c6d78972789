"""The forecasters' text inputs."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.mentions import novel_mentions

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
