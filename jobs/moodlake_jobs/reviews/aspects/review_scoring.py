"""Scores reviews with one extractor or a cascade, and finds each one's set of concepts."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import score_texts
from moodlake_jobs.reviews.aspects.concept_sets import set_name
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.aspects import Rule, chosen_set
from moodlake_ml.aspects.catalog import Extraction


def concept_set_of(reviews: DataFrame, config: Config) -> Column:
    rules = [
        Rule(set_name(config, each.concepts), each.files, each.column, each.values)
        for each in config.aspects.sets
    ]
    by_file = {path: set_name(config, each.concepts) for path, each in config.chosen.files.items()}
    return chosen_set(reviews, rules, by_file)


def score_reviews(context: StageContext, texts: DataFrame, models: Extraction) -> DataFrame:
    """Returns a result for each of `texts`, whose first column is their id."""
    results = score_texts(context, (texts, [models.first]))
    if not models.fallback:
        return results
    confident = results.where(F.col("confidence") >= models.min_confidence)
    unsure = texts.join(confident, texts.columns[0], "left_anti")
    rest = score_texts(context, (unsure, [models.fallback]))
    context.note(
        f"the student scored {confident.count():,} reviews, and its teacher {rest.count():,}."
    )
    return confident.unionByName(rest)
