"""Builds silver.mentions: links the articles, and adds sessions, novelty and scores."""

from collections.abc import Mapping

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.calendar import Calendar, with_exchange_sessions
from moodlake_lakehouse.markets.news.boilerplate import SPACE_AFTER_SENTENCE
from moodlake_lakehouse.markets.news.linker import HEADLINE, Linker

REACH = 300  # characters on each side of a name in a body
_SCORED = ("sentiment", "sentiment_model", "news_kind", "price_move", "disruption")


def find_mentions(articles: DataFrame, linker: Linker) -> DataFrame:
    """Returns each article's mentions, with its times."""
    mentions = F.udf(
        lambda title, body, tags: linker.mentions(title, body, tags.split()),
        "array<struct<kind string, entity string, relevance double, written_as string>>",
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
        *(F.lit(None).alias(name) for name in _SCORED),
    )


def targets(articles: DataFrame, mentions: DataFrame) -> DataFrame:
    """Returns the mentions to score. A company that only the body names has its sentence."""
    scored = mentions.where(F.col("kind").isin("company", "country", "commodity"))
    rows = scored.join(articles.select("article_id", "title", "body"), "article_id", "inner")
    name, body = F.col("written_as"), F.col("body")
    at = F.regexp_instr(body, F.concat(F.lit(r"(?<!\p{L})\Q"), name, F.lit(r"\E(?!\p{L})")))
    start, end = F.greatest(at - REACH, F.lit(1)), at + F.length(name)
    before = F.regexp_replace(
        body.substr(start, at - start), rf"(?s)^.*(\n|{SPACE_AFTER_SENTENCE}(?=[A-Z“]|$))", ""
    )
    after = F.regexp_replace(
        body.substr(end, F.lit(REACH)), rf"(?s)(\n|{SPACE_AFTER_SENTENCE}[A-Z“]).*", ""
    )
    in_body = (F.col("kind") == "company") & (F.col("relevance") < HEADLINE) & (at > 0)
    passage = F.when(in_body, F.concat(before, name, after)).alias("passage")
    return rows.select("article_id", "article_session", "kind", "entity", name, "title", passage)


def reader_requests(texts: DataFrame, named: DataFrame) -> DataFrame:
    """Returns the articles' texts together with their targets, as JSON for the reader."""
    target = F.struct("kind", "entity", F.ifnull("written_as", F.lit("")).alias("name"), "passage")
    listed = named.groupBy("article_id").agg(F.sort_array(F.collect_list(target)).alias("targets"))
    request = F.struct("text", F.ifnull("targets", F.array()).alias("targets"))
    rows = texts.join(listed, "article_id", "left")
    return rows.withColumn("text", F.to_json(request)).drop("targets")


def company_passages(named: DataFrame) -> DataFrame:
    """Returns a text for each named company: its name, and then the headline or its sentence."""
    rows = named.where("kind = 'company' AND written_as IS NOT NULL")
    text = F.concat_ws("\n", F.translate("written_as", "\n", " "), F.ifnull("passage", "title"))
    return rows.select("article_id", "article_session", text.alias("text"), "entity")


def with_scores(
    mentions: DataFrame, results: DataFrame, article_task: str, company_task: str
) -> DataFrame:
    """Fills in the models' columns. The tasks are those that give each level its sentiment.

    A company that only the feed's tags name gets the article's sentiment.
    """

    def of_task(task: str, name: str, *keys: str) -> DataFrame:
        result = F.struct("scores", "evidence", "model").alias(name)
        return results.where(F.col("task") == task).select("article_id", *keys, result)

    rows = mentions.join(of_task("reader", "read"), "article_id", "left")
    whole = own = F.col("read")
    key = own_key = F.concat_ws(":", "kind", "entity")
    if article_task != "reader":
        rows = rows.join(of_task(article_task, "whole"), "article_id", "left")
        whole = F.col("whole")
    if company_task != "reader":
        rows = rows.join(of_task(company_task, "own", "entity"), ["article_id", "entity"], "left")
        own, own_key = F.col("own"), F.lit("finance_sentiment")

    is_company, is_named = F.col("kind") == "company", F.col("written_as").isNotNull()
    tone = F.when(is_named, own["scores"][own_key]).otherwise(whole["scores"]["finance_sentiment"])
    model = F.when(is_named, own["model"]).otherwise(whole["model"])
    news_kind = F.col("read.evidence")[F.concat(F.lit("kind of "), key)]
    scored = {
        "sentiment": F.when(is_company, tone),
        "sentiment_model": F.when(is_company, model),
        "news_kind": news_kind,
        "price_move": news_kind == "price_move",
        "disruption": F.when(~is_company, F.col("read.scores")[key]),
    }
    return rows.withColumns(scored).select(mentions.columns)
