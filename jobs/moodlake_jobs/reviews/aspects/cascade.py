"""Scores a lake's reviews through the cache, with one extractor or a cascade."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import score_texts
from moodlake_ml.aspects.cascade import Extraction


def score_in_lake(context: StageContext, texts: DataFrame, models: Extraction) -> DataFrame:
    """Returns a result for each of `texts`, whose first column is their id."""
    results = score_texts(context, (texts, [models.first]))
    if not models.fallback:
        return results
    trusted = results.where(_is_trusted(models))
    unsure = texts.join(trusted, texts.columns[0], "left_anti")
    rest = score_texts(context, (unsure, [models.fallback]))
    context.note(
        f"the student scored {trusted.count():,} reviews, and its teacher {rest.count():,}."
    )
    return trusted.unionByName(rest)


def texts_to_pay_for(texts: DataFrame, cache: DataFrame, models: Extraction) -> DataFrame:
    """Returns the texts that the last model has not scored, with the `chance` that it would."""

    def cached(fingerprint: str) -> DataFrame:
        return cache.where("error IS NULL").where(F.col("fingerprint") == fingerprint)

    hashed = texts.select("text").distinct().withColumn("text_hash", F.sha2("text", 256))
    unpaid = hashed.join(cached(models.specs[-1].fingerprint), "text_hash", "left_anti")
    if not models.fallback:
        return unpaid.withColumn("chance", F.lit(1.0))
    # Where the student has scored a text already, there is no need to guess.
    is_sent = F.when(_is_trusted(models), 0.0).otherwise(1.0)
    known = cached(models.first.fingerprint).select("text_hash", is_sent.alias("chance"))
    return unpaid.join(known, "text_hash", "left").fillna({"chance": models.fallback_share})


def _is_trusted(models: Extraction) -> Column:
    """This is null, which Spark takes as false, where the student gave no confidence."""
    trusted: Column = models.trusts(F.col("confidence"))
    return trusted
