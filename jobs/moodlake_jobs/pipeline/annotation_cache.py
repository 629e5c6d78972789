"""Reads and writes ops.annotations for one set of requests, scanning as little of it as can be."""

import time
from collections.abc import Sequence

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_lakehouse import annotations
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.store import Store

SMALL_CACHE = 20_000  # so few rows are quicker to read than to search
MAX_BROADCAST = 200_000  # requests
MAX_COMMITS = 1000  # that a filter lists


def commit(store: Store, results: DataFrame) -> int:
    """Appends results to the cache, and returns their `scored_at` in microseconds."""
    now = time.time_ns() // 1000
    stamped = results.coalesce(1).withColumn("scored_at", F.timestamp_micros(F.lit(now)))
    store.append(ops.ANNOTATIONS, stamped)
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
        self._attempts = annotations.without_results(self._of_models())
        self._commits: list[int] = []
        if self._narrow:
            self._attempts = store.materialize(annotations.of_texts(self._attempts, self.wanted))
            if store.count(self._attempts):
                self._commits = annotations.commits_of(self._attempts, MAX_COMMITS + 1)

    def misses(self) -> DataFrame:
        """Returns the requests that had no result at the start."""
        return annotations.cache_misses(self.wanted, self._attempts)

    def misses_for_an_llm(self) -> DataFrame:
        """Returns the misses in an order that lets the first few speak for the rest.

        Texts that have failed before come last. Otherwise they go by hash and not by length, since
        the texts that an LLM cannot score are often the shortest or the longest.
        """
        key = ["text_hash", "fingerprint"]
        failures = self._attempts.where("error IS NOT NULL").groupBy(key).count()
        counted = self.misses().join(failures, key, "left")
        return counted.orderBy(F.asc_nulls_first("count"), "text_hash").drop("count")

    def add(self, results: DataFrame) -> None:
        scored_at = commit(self._context.store, results)
        if self._narrow:
            self._commits.append(scored_at)

    def rows(self) -> DataFrame:
        """Returns at least every attempt at the requests, with those added since the start."""
        cache = self._of_models()
        if not self._narrow:
            return cache
        if len(self._commits) <= MAX_COMMITS:
            cache = annotations.in_commits(cache, self._commits)
        return annotations.of_texts(cache, self.wanted)

    def _of_models(self) -> DataFrame:
        cache = self._context.read(ops.ANNOTATIONS)
        return cache.where(F.col("fingerprint").isin(self._fingerprints))
