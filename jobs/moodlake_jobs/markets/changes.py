"""Finds what has changed in the news tables since a stage last ran."""

from datetime import date
from functools import reduce

from pyspark.sql import DataFrame

from moodlake_jobs.pipeline.context import StageContext
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS
from moodlake_lakehouse.markets.sessions import in_sessions, session_column, sessions_of
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage.contract import Table

SCORED_NEWS = (ARTICLES, MENTIONS, ARTICLE_SIGNALS)


def changed_articles(context: StageContext, *tables: Table) -> DataFrame | None:
    """Returns the id and session of each changed row of the tables, or None for a rebuild."""
    if (changes := context.changes(*tables)) is None:
        return None
    touched = (each.touched("article_id", session_column(each.added)) for each in changes)
    return reduce(DataFrame.union, touched).toDF("article_id", "session_date")


def changed_sessions(context: StageContext) -> set[date] | None:
    """Returns the sessions in which the scored news has changed, or None for a rebuild."""
    changed = changed_articles(context, *SCORED_NEWS)
    return None if changed is None else sessions_of(changed)


def scored_news(context: StageContext, sessions: set[date] | None) -> list[DataFrame]:
    """Returns the articles, mentions and signals of these sessions, or with None of all."""
    tables = list(map(context.read, SCORED_NEWS))
    return tables if sessions is None else [in_sessions(rows, sessions) for rows in tables]
