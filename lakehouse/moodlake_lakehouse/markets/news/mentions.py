"""Runs the linker over the articles."""

from collections.abc import Mapping

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.calendar import Calendar, with_exchange_sessions
from moodlake_lakehouse.markets.news.linker import Linker


def find_mentions(articles: DataFrame, linker: Linker) -> DataFrame:
    """Returns each article's mentions, with its times."""
    mentions = F.udf(
        lambda title, body, tags: linker.mentions(title, body, tags.split()),
        "array<struct<kind string, entity string, relevance double, written_as string, "
        "news_kind string, price_move boolean>>",
        useArrow=True,
    )
    tags = F.concat_ws(" ", "tickers")  # Spark sends an array to Python in quadratic time
    times = ("published_at", "has_time")
    return articles.select("article_id", *times, F.inline(mentions("title", "body", tags)))


def with_company_sessions(
    found: DataFrame, universe: DataFrame, calendars: Mapping[str, Calendar]
) -> DataFrame:
    """Dates each company's mention by its own exchange, and drops those outside its period.

    `calendars` is by the universe's `exchange`, and is "" for the lake's own.
    """
    listed = universe.where("kind = 'company'").select(
        "kind",
        "entity",
        F.coalesce("exchange", F.lit("")).alias("exchange"),
        "first_day",
        "last_day",
    )
    rows = found.join(F.broadcast(listed), ["kind", "entity"], "left")
    dated = with_exchange_sessions(rows, calendars)
    session = F.col("session_date")
    is_outside = (session < F.col("first_day")) | (session > F.col("last_day"))
    own = [name for name in found.columns if name not in ("published_at", "has_time")]
    return dated.where(~is_outside.eqNullSafe(True)).select(
        *own, session.alias("company_session"), "during_session"
    )


def with_novelty(found: DataFrame, stories: DataFrame) -> DataFrame:
    """Returns the mentions of the articles in `stories`, with their novelty and session.

    Novelty is counted for each entity, as a later article of a story may name a new company.
    """
    in_order = Window.partitionBy("story_id", "kind", "entity").orderBy(F.desc("novelty"))
    return found.join(stories, "article_id", "inner").select(
        *found.columns,
        (1 / F.row_number().over(in_order)).alias("novelty"),
        "article_session",
        *(F.lit(None).alias(name) for name in ("sentiment", "sentiment_model")),
    )


def novel_mentions(mentions: DataFrame) -> DataFrame:
    """Drops repeated mentions. Those from an earlier release have no novelty, and are kept."""
    return mentions.where(F.coalesce("novelty", F.lit(1)) == 1)
