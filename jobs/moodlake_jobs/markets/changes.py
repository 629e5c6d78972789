"""Finds what has changed in the news tables since a stage last ran."""

from functools import reduce

from pyspark.sql import DataFrame

from moodlake_jobs.pipeline.context import StageContext
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS
from moodlake_lakehouse.markets.sessions import session_column, sessions_of
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.incremental import EVERYTHING, Partitions

SCORED_NEWS = (ARTICLES, MENTIONS, ARTICLE_SIGNALS)


def changed_articles(context: StageContext, *tables: Table) -> DataFrame | None:
    """Returns the id and session of each changed row of the tables, or None for a rebuild."""
    if (changes := context.changes(*tables)) is None:
        return None
    touched = (each.touched("article_id", session_column(each.added)) for each in changes)
    return reduce(DataFrame.union, touched).toDF("article_id", "session_date")


def changed_sessions(context: StageContext) -> Partitions:
    """Returns the sessions in which the scored news has changed."""
    changed = changed_articles(context, *SCORED_NEWS)
    return EVERYTHING if changed is None else sessions_of(changed)


def scored_news(context: StageContext, due: Partitions) -> list[DataFrame]:
    """Returns the articles, mentions and signals of these sessions."""
    return [due.select(context.read(table)) for table in SCORED_NEWS]
