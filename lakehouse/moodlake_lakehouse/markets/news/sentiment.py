"""Gives each mention of a company the sentiment of the passage that names it."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.linker import HEADLINE
from moodlake_lakehouse.markets.news.passages import SPACE_AFTER_SENTENCE

REACH = 300  # characters on each side of a name in a body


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
    """A company that only the feed's tags name gets the article's sentiment."""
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
