"""Scores the articles' sentiment and emotions, and the reviews' aspects."""

from pyspark.sql import functions as F

from moodlake_jobs.models.extractors import extraction
from moodlake_jobs.models.news_models import news_annotators
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import score_texts
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.silver import annotations
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.tables import ops, silver
from moodlake_ml.aspects.language import unsupported_languages_warning


@stage(
    "annotate",
    reads=(ARTICLES, silver.MENTIONS),
    writes=(silver.ARTICLE_SIGNALS, ops.ANNOTATIONS),
    settings=("annotate.scope", "annotate.max_characters"),
    watches=lambda config: [spec.fingerprint for spec in news_annotators(config)],
)
def annotate_news(context: StageContext) -> None:
    settings, specs = context.config.annotate, news_annotators(context.config)
    all_texts = annotations.article_texts(context.read(ARTICLES), settings.max_characters)
    # Most news names a country, so that alone does not send an article to the neural models.
    mentions = context.read(silver.MENTIONS).where(F.col("kind") != "country")
    tracked = all_texts.join(mentions, "article_id", "left_semi")
    results = score_texts(
        context,
        (all_texts, [spec for spec in specs if not spec.neural]),
        (
            all_texts if settings.scope == "all" else tracked,
            [spec for spec in specs if spec.neural],
        ),
    )
    context.publish({silver.ARTICLE_SIGNALS: annotations.article_signals(results)})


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
    texts = context.read(REVIEWS).select("review_id", "text")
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
    unreadable = readings.where(F.col("status") == "unreadable").groupBy("language").count()
    if by_language := dict(map(tuple, unreadable.collect())):
        context.note(unsupported_languages_warning(by_language))
    aspects = annotations.review_aspects(results)
    context.publish({silver.REVIEW_ASPECTS: aspects, silver.REVIEW_READINGS: readings})
