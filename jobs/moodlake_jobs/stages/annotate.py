"""Scores the articles' sentiment and emotions, and the reviews' aspects."""

import logging

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.models.extractors import concepts, extraction
from moodlake_jobs.models.news_models import news_annotators
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import score_texts
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings import Config
from moodlake_jobs.stages.changed_news import changed_articles
from moodlake_lakehouse.markets.sessions import of_articles, sessions_of
from moodlake_lakehouse.silver import annotations
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.tables import ops, silver
from moodlake_lakehouse.tables.contract import Table
from moodlake_ml.aspects.concepts import SHIPPED
from moodlake_ml.aspects.language import unsupported_languages_warning

log = logging.getLogger(__name__)

MAX_NO_DRIVER_SHARE, MIN_REVIEWS_TO_WARN = 0.5, 20


@stage(
    "annotate",
    reads=(ARTICLES, silver.MENTIONS),
    writes=(silver.ARTICLE_SIGNALS, ops.ANNOTATIONS),
    settings=("annotate.scope", "annotate.max_characters"),
    watches=lambda config: [spec.fingerprint for spec in news_annotators(config)],
    revision=2,
)
def annotate_news(context: StageContext) -> None:
    settings, specs = context.config.annotate, news_annotators(context.config)
    articles, mentions = map(context.read, context.stage.reads)
    scopes = None
    if (due := changed_articles(context, *context.stage.reads)) is not None:
        if (failed := _failed(context, silver.ARTICLE_SIGNALS)) is not None:
            due = due.union(failed.select("article_id", "article_session"))
        sessions = sessions_of(due)
        articles, mentions = (of_articles(rows, due, sessions) for rows in (articles, mentions))
        articles = context.store.materialize(articles)
        scopes = {silver.ARTICLE_SIGNALS: due.select("article_id")}
    all_texts = annotations.article_texts(articles, settings.max_characters)
    # Most news names a country, so that alone does not send an article to the neural models.
    tracked = all_texts.join(mentions.where(F.col("kind") != "country"), "article_id", "left_semi")
    results = score_texts(
        context,
        (all_texts, [spec for spec in specs if not spec.neural]),
        (
            all_texts if settings.scope == "all" else tracked,
            [spec for spec in specs if spec.neural],
        ),
    )
    context.publish({silver.ARTICLE_SIGNALS: annotations.article_signals(results)}, scopes=scopes)


def _failed(context: StageContext, table: Table) -> DataFrame | None:
    """Returns the table's rows on which a model failed, if any. Each run tries them again."""
    if not context.store.lake.query(table, "SELECT 1 FROM t WHERE error IS NOT NULL LIMIT 1"):
        return None
    return context.store.materialize(context.read(table).where("error IS NOT NULL"))


def _review_models(config: Config) -> object:
    models = extraction(config)
    return [spec.fingerprint for spec in models.specs], models.min_confidence


@stage(
    "annotate",
    reads=(REVIEWS,),
    writes=(silver.REVIEW_ASPECTS, silver.REVIEW_READINGS, ops.ANNOTATIONS),
    watches=_review_models,
)
def annotate_reviews(context: StageContext) -> None:
    models = extraction(context.config)
    reviews, scope = context.read(REVIEWS), None
    if changes := context.changes(REVIEWS):
        scope = changes[0].touched("review_id")
        if (failed := _failed(context, silver.REVIEW_READINGS)) is None:
            reviews = changes[0].added
        else:
            scope = scope.union(failed.select("review_id"))
            reviews = context.store.materialize(reviews.join(scope, "review_id", "left_semi"))
    texts = reviews.select("review_id", "text")
    results = score_texts(context, (texts, [models.first]))
    if models.fallback:
        confident = results.where(F.col("confidence") >= models.min_confidence)
        rest = score_texts(
            context, (texts.join(confident, "review_id", "left_anti"), [models.fallback])
        )
        context.note(
            f"the student scored {confident.count():,} reviews, and the LLM {rest.count():,}."
        )
        results = confident.unionByName(rest)
    readings = annotations.review_readings(results)
    _say_what_was_missed(context, readings)
    aspects = annotations.review_aspects(results)
    tables = {silver.REVIEW_ASPECTS: aspects, silver.REVIEW_READINGS: readings}
    context.publish(tables, scopes=None if scope is None else dict.fromkeys(tables, scope))


def _say_what_was_missed(context: StageContext, readings: DataFrame) -> None:
    """Says how many of the reviews could not be read, and how many mention no driver."""
    counts = annotations.count_readings(readings, concepts(context.config).target).collect()
    if unreadable := {row.language: row.reviews for row in counts if row.status == "unreadable"}:
        context.note(unsupported_languages_warning(unreadable))
    if not (read := sum(row.reviews for row in counts if row.status == "scored")):
        return
    share = sum(row.no_driver for row in counts if row.status == "scored") / read
    message = f"{share:.0%} of the {read:,} reviews read mention no driver."
    if share > MAX_NO_DRIVER_SHARE and read >= MIN_REVIEWS_TO_WARN:
        context.note(
            f"{message} Check that aspects.concepts suits them, unless they are bare verdicts. It "
            f"is {context.config.aspects.concepts}, and takes {', '.join(SHIPPED)} or a file."
        )
    else:
        log.info("%s: %s", context.stage.name, message, extra={"stage": context.stage.name})
