"""The cache of scores, ops.annotations: what it lacks, what it holds, and adding to it.

A request is a row of (article or review id, fingerprint, text_hash, text).
"""

import time
from collections.abc import Sequence

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.frames import with_all_columns
from moodlake_lakehouse.storage.store import Store

SMALL_CACHE = 20_000  # rows; a smaller cache is quicker to read whole than to search
MAX_BROADCAST = 200_000  # requests
MAX_COMMITS = 1000  # that one filter may list

_KEY = ["text_hash", "fingerprint"]


def requests(texts: DataFrame, fingerprints: Sequence[str]) -> DataFrame:
    """Returns a request for each text and annotator fingerprint."""
    hashed = texts.withColumn("text_hash", F.sha2("text", 256))
    return hashed.withColumn("fingerprint", F.explode(F.lit(list(fingerprints))))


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


def commit(store: Store, results: DataFrame) -> int:
    """Appends results to the cache, and returns their `scored_at` in microseconds."""
    now = time.time_ns() // 1000
    stamped = results.coalesce(1).withColumn("scored_at", F.timestamp_micros(F.lit(now)))
    store.append(ops.ANNOTATIONS, with_all_columns(stamped, ops.ANNOTATIONS))
    return now


class Lookup:
    """The cached rows for `wanted`.

    For few requests to a large cache, one scan of the keys finds the commits that hold their
    texts. Only those commits' scores, which are most of a row's bytes, are then read.
    """

    def __init__(
        self, context: StageContext, wanted: DataFrame, fingerprints: Sequence[str]
    ) -> None:
        self._context, self._fingerprints = context, list(fingerprints)
        store = context.store
        is_large = store.lake.rows(ops.ANNOTATIONS) > SMALL_CACHE
        self.wanted = store.materialize(wanted) if is_large else wanted
        self._narrow = is_large and store.count(self.wanted) <= MAX_BROADCAST
        self._attempts = self._of_models().select(*_KEY, "error", "scored_at")
        self._commits: list[int] = []
        if self._narrow:
            self._attempts = store.materialize(_of_texts(self._attempts, self.wanted))
            if store.count(self._attempts):
                self._commits = _commits_of(self._attempts)

    def misses(self) -> DataFrame:
        """Returns the requests that had no result at the start."""
        return cache_misses(self.wanted, self._attempts)

    def misses_for_an_llm(self) -> DataFrame:
        """Returns the misses in an order in which the first few are typical of the rest.

        Texts that have failed before come last. Otherwise they go by hash and not by length, since
        the texts that an LLM cannot score are often the shortest or the longest.
        """
        failures = self._attempts.where("error IS NOT NULL").groupBy(_KEY).count()
        counted = self.misses().join(failures, _KEY, "left")
        return counted.orderBy(F.asc_nulls_first("count"), "text_hash").drop("count")

    def add(self, results: DataFrame) -> None:
        scored_at = commit(self._context.store, results)
        if self._narrow:
            self._commits.append(scored_at)

    def rows(self) -> DataFrame:
        """Returns every attempt at the requests, including those just added, and maybe others."""
        cache = self._of_models()
        if not self._narrow:
            return cache
        if len(self._commits) <= MAX_COMMITS:
            cache = _in_commits(cache, self._commits)
        return _of_texts(cache, self.wanted)

    def _of_models(self) -> DataFrame:
        cache = self._context.read(ops.ANNOTATIONS)
        return cache.where(F.col("fingerprint").isin(self._fingerprints))


def _of_texts(cache: DataFrame, wanted: DataFrame) -> DataFrame:
    """Returns the cache's rows for the texts of a few requests, without shuffling the cache."""
    return cache.join(F.broadcast(wanted.select("text_hash")), "text_hash", "left_semi")


def _commits_of(cache: DataFrame) -> list[int]:
    """Returns the `scored_at` of these rows' commits, stopping once there are too many to list."""
    times = cache.select(F.unix_micros("scored_at")).distinct().limit(MAX_COMMITS + 1)
    return [row[0] for row in times.collect()]


def _in_commits(cache: DataFrame, commits: Sequence[int]) -> DataFrame:
    """Returns the rows of these commits. Parquet's statistics let Spark skip the others."""
    times = ", ".join(f"timestamp_micros({each})" for each in commits)
    return cache.where(f"scored_at IN ({times})" if commits else "false")
