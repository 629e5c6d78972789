"""Both sides of the annotation cache: the texts still to score, and the tables made from it.

A request is a row of (the text's owner, fingerprint, text_hash, text).
"""

from collections.abc import Sequence

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.tables.silver import GO_EMOTIONS

_KEY = ["text_hash", "fingerprint"]


def article_texts(articles: DataFrame, max_characters: int) -> DataFrame:
    """The headline and as much of the body as the limit allows."""
    lead = F.substring(F.concat_ws("\n", "title", "body"), 1, max_characters)
    return articles.select("article_id", lead.alias("text"))


def requests(texts: DataFrame, fingerprints: Sequence[str]) -> DataFrame:
    hashed = texts.withColumn("text_hash", F.sha2("text", 256))
    return hashed.withColumn("fingerprint", F.explode(F.lit(list(fingerprints))))


def not_cached(rows: DataFrame, cache: DataFrame) -> DataFrame:
    return rows.join(cache.where(F.col("error").isNull()), _KEY, "left_anti")


def cache_misses(wanted: DataFrame, cache: DataFrame) -> DataFrame:
    """Each distinct request with no result yet. One that failed is asked for again."""
    missing = not_cached(wanted, cache).groupBy(_KEY).agg(F.first("text").alias("text"))
    return missing.sortWithinPartitions("fingerprint", F.octet_length("text"))


def cached_results(wanted: DataFrame, cache: DataFrame) -> DataFrame:
    """Each request with its result, or else with its latest error."""
    best_first = Window.partitionBy(_KEY).orderBy(F.col("error").isNotNull(), F.desc("scored_at"))
    best = cache.withColumn("place", F.row_number().over(best_first)).where("place = 1")
    joined = wanted.drop("text").join(best, _KEY, "left")
    never_scored = F.when(F.col("place").isNull(), "no result came back")
    return joined.withColumn("error", F.coalesce("error", never_scored)).drop("place", "scored_at")


def article_signals(answered: DataFrame) -> DataFrame:
    def of(task: str, column: str) -> Column:
        return F.first(F.when(F.col("task") == task, F.col(column)), ignorenulls=True)

    tasks = ("lexicons", "sentiment", "emotions")
    by_article = answered.groupBy("article_id").agg(
        of("lexicons", "label").alias("emotion"),
        *(of(task, "scores").alias(task) for task in tasks),
        *(of(task, "model").alias(f"{task}_model") for task in tasks),
        F.min("error").alias("error"),
    )
    scores = {
        "vader_sentiment": "lexicons",
        "textblob_sentiment": "lexicons",
        "finance_sentiment": "sentiment",
        **dict.fromkeys(GO_EMOTIONS, "emotions"),
    }
    return by_article.withColumns({name: F.col(task)[name] for name, task in scores.items()})


def sample_texts(reviews: DataFrame, size: int) -> DataFrame:
    """Distinct texts in the order of their hashes, so a larger sample holds a smaller one."""
    hashed = reviews.select(F.sha2("text", 256).alias("sample_id"), "text")
    return hashed.distinct().orderBy("sample_id").limit(size)


def review_aspects(answered: DataFrame) -> DataFrame:
    scores = answered.select("*", F.explode("scores").alias("aspect", "score"))
    return scores.withColumn("evidence", F.col("evidence")[F.col("aspect")])


def review_readings(answered: DataFrame) -> DataFrame:
    status = (
        F.when(F.col("error").isNotNull(), "failed")
        .when(F.col("scores").isNull(), "unreadable")
        .otherwise("scored")
    )
    return answered.withColumns({"language": F.col("label"), "status": status})
