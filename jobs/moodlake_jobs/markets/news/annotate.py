"""Scores the articles' sentiment and emotions, and the sentiment toward each company."""

from pyspark.sql import functions as F

from moodlake_jobs.markets.changes import changed_articles
from moodlake_jobs.markets.news.models import news_annotators
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import failed_rows, score_texts
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse import annotations
from moodlake_lakehouse.markets.news.sentiment import company_passages, with_sentiment
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS
from moodlake_lakehouse.markets.sessions import of_articles, sessions_of
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.partitions import Keys


@stage(
    "annotate",
    reads=(ARTICLES, MENTIONS),
    writes=(ARTICLE_SIGNALS, MENTIONS, ops.ANNOTATIONS),
    settings=("annotate.scope", "annotate.max_characters"),
    watches=lambda config: [spec.fingerprint for spec in news_annotators(config)],
    revision=3,
)
def annotate_news(context: StageContext) -> None:
    settings, (*specs, entities) = context.config.annotate, news_annotators(context.config)
    articles, mentions = context.read(ARTICLES), context.read(MENTIONS)
    replacing = {}
    if (due := changed_articles(context, ARTICLES, MENTIONS)) is not None:
        if (failed := failed_rows(context, ARTICLE_SIGNALS)) is not None:
            due = due.union(failed.select("article_id", "article_session"))
        sessions = sessions_of(due)
        articles = context.store.materialize(of_articles(articles, due, sessions))
        mentions = context.store.materialize(of_articles(mentions, due, sessions))
        replacing = {ARTICLE_SIGNALS: Keys(due.select("article_id")), MENTIONS: Keys()}
    all_texts = annotations.article_texts(articles, settings.max_characters)
    all_texts = all_texts.withColumn("entity", F.lit(None).cast("string"))
    # Most news names a country, so that alone does not send an article to the neural models.
    tracked = all_texts.join(mentions.where(F.col("kind") != "country"), "article_id", "left_semi")
    results = score_texts(
        context,
        (all_texts, [spec for spec in specs if not spec.neural]),
        (
            all_texts if settings.scope == "all" else tracked,
            [spec for spec in specs if spec.neural],
        ),
        (company_passages(articles, mentions), [entities]),
    )
    tables = {
        ARTICLE_SIGNALS: annotations.article_signals(results),
        MENTIONS: with_sentiment(mentions, results),
    }
    context.publish(tables, replacing)
