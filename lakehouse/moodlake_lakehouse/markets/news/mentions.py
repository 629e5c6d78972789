"""Builds silver.mentions: links the articles, and adds sessions, novelty and sentiment."""

from collections.abc import Mapping

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.calendar import Calendar, with_exchange_sessions
from moodlake_lakehouse.markets.news.linker import HEADLINE, Linker
from moodlake_lakehouse.markets.news.passages import SPACE_AFTER_SENTENCE

REACH = 300  # characters on each side of a name in a body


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

    `calendars` is keyed by the universe's `exchange`, with "" for the lake's own.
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


def company_passages(articles: DataFrame, mentions: DataFrame) -> DataFrame:
    """Returns a text for each named company: its name, and then the headline or its sentence."""
    named = mentions.where(F.col("written_as").isNotNull())
    rows = named.join(articles.select("article_id", "title", "body"), "article_id", "inner")
    name, body = F.col("written_as"), F.col("body")
    at = F.regexp_instr(body, F.concat(F.lit(r"(?<!\p{L})\Q"), name, F.lit(r"\E(?!\p{L})")))
    start, end = F.greatest(at - REACH, F.lit(1)), at + F.length(name)
    before = F.regexp_replace(
        body.substr(start, at - start), rf"(?s)^.*(\n|{SPACE_AFTER_SENTENCE}(?=[A-Z“]|$))", ""
    )
    after = F.regexp_replace(
        body.substr(end, F.lit(REACH)), rf"(?s)(\n|{SPACE_AFTER_SENTENCE}[A-Z“]).*", ""
    )
    in_body = (F.col("relevance") < HEADLINE) & (at > 0)
    passage = F.when(in_body, F.concat(before, name, after)).otherwise(F.col("title"))
    text = F.concat_ws("\n", F.translate(name, "\n", " "), passage)
    return rows.select("article_id", "article_session", text.alias("text"), "entity")


def with_sentiment(mentions: DataFrame, results: DataFrame) -> DataFrame:
    """Fills in each company's sentiment. One that only the feed's tags name gets the article's."""
    scores = results.where(F.col("task").isin("entities", "sentiment")).select(
        F.col("article_id").alias("scored_id"),
        F.coalesce("entity", F.lit("")).alias("scored_entity"),
        F.col("scores")["finance_sentiment"].alias("sentiment"),
        F.col("model").alias("sentiment_model"),
    )
    wanted = F.when(F.col("written_as").isNotNull(), F.col("entity")).otherwise("")
    is_own = (F.col("article_id") == F.col("scored_id")) & (wanted == F.col("scored_entity"))
    unscored = mentions.drop("sentiment", "sentiment_model")
    return unscored.join(scores, is_own & (F.col("kind") == "company"), "left")
