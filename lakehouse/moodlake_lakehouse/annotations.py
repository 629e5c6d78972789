"""The annotation cache: finds the texts still to score, and builds tables from the results.

A request is a row of (article or review id, fingerprint, text_hash, text).
"""

from collections.abc import Sequence

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.tables import GO_EMOTIONS

_KEY = ["text_hash", "fingerprint"]


def article_texts(articles: DataFrame, max_characters: int) -> DataFrame:
    """Returns each article's headline and body as one text, cut to `max_characters`."""
    lead = F.substring(F.concat_ws("\n", "title", "body"), 1, max_characters)
    return articles.select(
        "article_id", F.col("session_date").alias("article_session"), lead.alias("text")
    )


def requests(texts: DataFrame, fingerprints: Sequence[str]) -> DataFrame:
    """Returns a request for each text and annotator fingerprint."""
    hashed = texts.withColumn("text_hash", F.sha2("text", 256))
    return hashed.withColumn("fingerprint", F.explode(F.lit(list(fingerprints))))


def without_results(cache: DataFrame) -> DataFrame:
    """Returns the cache without its results, which are slow to read."""
    return cache.select(*_KEY, "error", "scored_at")


def of_texts(cache: DataFrame, wanted: DataFrame) -> DataFrame:
    """Returns the cache's rows for the texts of a few requests, without shuffling the cache."""
    return cache.join(F.broadcast(wanted.select("text_hash")), "text_hash", "left_semi")


def commits_of(cache: DataFrame, limit: int) -> list[int]:
    """Returns the distinct `scored_at` of these rows, in microseconds. A commit has only one."""
    times = cache.select(F.unix_micros("scored_at")).distinct().limit(limit)
    return [row[0] for row in times.collect()]


def in_commits(cache: DataFrame, commits: Sequence[int]) -> DataFrame:
    """Returns the rows of these commits. Parquet's statistics let Spark skip the others."""
    times = ", ".join(f"timestamp_micros({each})" for each in commits)
    return cache.where(f"scored_at IN ({times})" if commits else "false")


def not_cached(rows: DataFrame, cache: DataFrame) -> DataFrame:
    """Returns the rows with no successful result in the cache."""
    return rows.join(cache.where(F.col("error").isNull()), _KEY, "left_anti")


def cache_misses(wanted: DataFrame, cache: DataFrame) -> DataFrame:
    """Returns the distinct requests with no result yet, including those that failed before."""
    missing = not_cached(wanted, cache).groupBy(_KEY).agg(F.first("text").alias("text"))
    return missing.sortWithinPartitions("fingerprint", F.octet_length("text"), "text_hash")


def cached_results(wanted: DataFrame, cache: DataFrame) -> DataFrame:
    """Returns each request with its result or its latest error, and its number of attempts."""
    best_first = Window.partitionBy(_KEY).orderBy(F.col("error").isNotNull(), F.desc("scored_at"))
    attempts = F.count("*").over(Window.partitionBy(_KEY))
    ranked = cache.withColumns({"place": F.row_number().over(best_first), "attempts": attempts})
    best = ranked.where("place = 1")
    joined = wanted.drop("text").join(best, _KEY, "left")
    no_result = F.when(F.col("place").isNull(), "no result came back")
    return joined.withColumn("error", F.coalesce("error", no_result)).drop("place")


def not_yet_published(results: DataFrame, cache: DataFrame, done_runs: DataFrame) -> DataFrame:
    """Returns the distinct results that no successful run of the stage has published.

    `done_runs` has each such run's `start` and `end`. What a failed or killed run scored is still
    returned, so a rerun is judged on the same texts. Every run retries its failed texts, so one
    that failed during a successful run has already passed the gate.
    """
    failed = F.col("error").isNotNull()
    during = F.col("scored_at").between(F.col("start"), F.col("end"))
    accepted = cache.where(failed).join(F.broadcast(done_runs), during, "left_semi")
    new_failures = results.where(failed).join(accepted, _KEY, "left_anti")
    last_run = F.broadcast(done_runs.agg(F.max("end").alias("end")))
    new_scores = results.where(~failed).join(last_run, F.expr("scored_at <= end"), "left_anti")
    return new_failures.unionByName(new_scores).dropDuplicates(_KEY)


def without_abandoned(results: DataFrame, attempts: int, max_texts: int) -> DataFrame:
    """Drops the texts that failed `attempts` times, if a model has at most `max_texts` failures."""
    failed = F.col("error").isNotNull()
    failures = results.groupBy("fingerprint").agg(F.count_if(failed).alias("failures"))
    abandoned = failed & F.expr(f"coalesce(attempts, 0) >= {attempts} AND failures <= {max_texts}")
    counted = results.join(F.broadcast(failures), "fingerprint", "inner")
    return counted.where(~abandoned).select(*results.columns)


def article_signals(results: DataFrame) -> DataFrame:
    """Returns a row an article, with a column a score. A failed model's columns are null."""

    def task_value(task: str, column: str) -> Column:
        return F.first(F.when(F.col("task") == task, F.col(column)), ignorenulls=True)

    tasks = ("lexicons", "sentiment", "emotions")
    by_article = results.groupBy("article_id", "article_session").agg(
        task_value("lexicons", "label").alias("emotion"),
        *(task_value(task, "scores").alias(task) for task in tasks),
        *(task_value(task, "model").alias(f"{task}_model") for task in tasks),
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
    """Returns distinct texts in hash order, so a larger sample contains a smaller one."""
    hashed = reviews.select(F.sha2("text", 256).alias("sample_id"), "text")
    return hashed.distinct().orderBy("sample_id").limit(size)


def review_aspects(results: DataFrame) -> DataFrame:
    """Returns a row for each aspect that a review mentions, with its score and evidence."""
    scores = results.select("*", F.explode("scores").alias("aspect", "score"))
    return scores.withColumn("evidence", F.col("evidence")[F.col("aspect")])


def review_readings(results: DataFrame, target: str) -> DataFrame:
    """Adds each review's language, its status, and if it `is_long`, whether it names a driver."""
    status = (
        F.when(F.col("error").isNotNull(), "failed")
        .when(F.col("scores").isNull(), "unreadable")
        .otherwise("scored")
    )
    drivers = F.size(F.array_remove(F.map_keys("scores"), target))
    names_driver = F.when(F.col("is_long") & (status == "scored"), drivers > 0)
    return results.withColumns(
        {"language": F.col("label"), "status": status, "names_driver": names_driver}
    )
