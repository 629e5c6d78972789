"""Runs the linker over the articles."""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.linking.linker import Linker


def find_mentions(articles: DataFrame, linker: Linker) -> DataFrame:
    """Returns each article's mentions, with their relevance."""
    mentions = F.udf(
        lambda title, body, tags: linker.mentions(title, body, tags.split()),
        "array<struct<kind string, entity string, relevance double>>",
        useArrow=True,
    )
    tags = F.concat_ws(" ", "tickers")  # Spark sends an array to Python in quadratic time
    return articles.select("article_id", F.inline(mentions("title", "body", tags)))


def with_novelty(found: DataFrame, stories: DataFrame) -> DataFrame:
    """Returns the mentions of the articles in `stories`, with their novelty and session.

    Novelty is counted for each entity, as a later article of a story may name a new company.
    """
    in_order = Window.partitionBy("story_id", "kind", "entity").orderBy(F.desc("novelty"))
    return found.join(stories, "article_id", "inner").select(
        *found.columns, (1 / F.row_number().over(in_order)).alias("novelty"), "article_session"
    )


def novel_mentions(mentions: DataFrame) -> DataFrame:
    """Drops repeated mentions. Those from an earlier release have no novelty, and are kept."""
    return mentions.where(F.coalesce("novelty", F.lit(1)) == 1)
