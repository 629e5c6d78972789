"""Fin-ALICE's co-occurrence graphs: one a week, month or quarter, or one for all time."""

from collections.abc import Iterable
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.counting import novel_mentions

HEADLINES_KEPT = 100

_PAIR = ["ticker_1", "ticker_2"]
_SLOT = ["month", "session_date", "emotion"]


def periods(articles: DataFrame, horizon: str) -> DataFrame:
    """Returns each session with news, with its period's first day, last day and session count."""
    day, all_time = F.col("session_date"), Window.partitionBy(F.lit(0))
    if horizon == "all":
        first, last = (
            F.trunc(F.min(day).over(all_time), "month"),
            F.last_day(F.max(day).over(all_time)),
        )
    else:
        first = F.trunc(day, horizon)
        if horizon == "week":
            last = F.date_add(first, 6)
        else:
            last = F.date_sub(F.add_months(first, {"month": 1, "quarter": 3}[horizon]), 1)
    dated = articles.select(day).distinct().withColumns({"month": first, "period_end": last})
    return dated.withColumn("sessions", F.count("*").over(Window.partitionBy("month")))


def appearances(
    articles: DataFrame, mentions: DataFrame, signals: DataFrame, horizon: str
) -> DataFrame:
    """Returns one row for each company, session and emotion, with its most relevant headline."""
    companies = novel_mentions(mentions).where(F.col("kind") == "company")
    with_emotion = signals.where(F.col("emotion") != "none").select("article_id", "emotion")
    return (
        companies.join(with_emotion, "article_id", "inner")
        .join(articles.select("article_id", "session_date", "title"), "article_id", "inner")
        .groupBy("session_date", "emotion", F.col("entity").alias("ticker"))
        .agg(F.min_by("title", F.struct(-F.col("relevance"), "article_id")).alias("headline"))
        .join(periods(articles, horizon), "session_date", "inner")
    )


def monthly_edges(appeared: DataFrame, threshold: float) -> DataFrame:
    """Algorithm 1: counts pairs that share a session and an emotion, and marks the top as kept."""
    first, second = (appeared.select(*_SLOT, F.col("ticker").alias(side)) for side in _PAIR)
    pairs = first.join(second, _SLOT, "inner").where(F.col("ticker_1") < F.col("ticker_2"))
    edges = pairs.groupBy("month", *_PAIR).agg(
        F.count("*").alias("weight"), F.count_distinct("emotion").alias("distinct_emotions")
    )
    return edges.withColumn("kept", _above_threshold(F.col("weight"), F.col("month"), threshold))


def edge_headlines(edges: DataFrame, appeared: DataFrame) -> DataFrame:
    """Returns the headlines of each kept edge's first shared sessions and emotions."""
    first, second = (
        appeared.select(
            *_SLOT, F.col("ticker").alias(side), F.col("headline").alias(f"headline_{n}")
        )
        for n, side in enumerate(_PAIR, 1)
    )
    evidence = (
        edges.where("kept")
        .join(first, ["month", "ticker_1"], "inner")
        .join(second, [*_SLOT, "ticker_2"], "inner")
    )
    in_order = Window.partitionBy("month", *_PAIR).orderBy("session_date", "emotion")
    ranked = evidence.withColumn("place", F.row_number().over(in_order))
    return ranked.where(F.col("place") <= HEADLINES_KEPT)


def with_significance(edges: DataFrame, appeared: DataFrame) -> DataFrame:
    """Adds each edge's lift and p-value against chance.

    Companies with an emotion on n1 and n2 of a period's N sessions share n1·n2/N by chance. Each
    emotion is counted separately, or one common emotion would make all companies look linked.
    """
    counts = appeared.groupBy("month", "period_end", "sessions", "ticker", "emotion").count()
    coverage = counts.groupBy("month", "period_end", "sessions", "ticker").agg(
        F.map_from_entries(F.collect_list(F.struct("emotion", "count"))).alias("n")
    )
    first = coverage.withColumnsRenamed({"ticker": "ticker_1", "n": "n1"})
    second = coverage.select("month", F.col("ticker").alias("ticker_2"), F.col("n").alias("n2"))
    emotions = F.sort_array(F.array_intersect(F.map_keys("n1"), F.map_keys("n2")))

    def in_common(counted: str) -> Column:
        return F.transform(emotions, lambda emotion: F.col(counted)[emotion])

    paired = (
        edges.join(first, ["month", "ticker_1"], "inner")
        .join(second, ["month", "ticker_2"], "inner")
        .withColumns({name: in_common(name) for name in ("n1", "n2")})
    )
    products = F.zip_with("n1", "n2", lambda n1, n2: n1 * n2)
    expected = F.aggregate(products, F.lit(0.0), lambda a, b: a + b) / F.col("sessions")
    p_value = F.udf(overlap_p_value, "double", useArrow=True)("weight", "sessions", "n1", "n2")
    return paired.select(
        *edges.columns,
        "period_end",
        (F.col("weight") / expected).alias("lift"),
        p_value.alias("p_value"),
    )


def overlap_p_value(
    weight: int, sessions: int, firsts: Iterable[int], seconds: Iterable[int]
) -> float:
    """Returns P(at least `weight` sessions are shared), with the overlaps added over emotions.

    `firsts` and `seconds` hold each company's number of sessions with each emotion.
    """
    counts = zip(map(int, firsts), map(int, seconds), strict=True)
    by_emotion = (_overlap_pmf(int(sessions), *pair) for pair in counts)
    return min(1.0, float(reduce(np.convolve, by_emotion)[int(weight) :].sum()))


def with_history(edges: DataFrame, threshold: float) -> DataFrame:
    """Adds is_new (not kept in the previous period) and missed_by_all_time to the edges."""
    kept, pair = F.col("kept"), Window.partitionBy(*_PAIR)
    last_kept = F.max(F.when(kept, F.col("period_end"))).over(
        pair.orderBy("month").rowsBetween(Window.unboundedPreceding, -1)
    )
    totals = edges.groupBy(*_PAIR).agg(F.sum("weight").alias("total"))
    all_time = totals.select(
        *_PAIR, _above_threshold(F.col("total"), F.lit(0), threshold).alias("all")
    )
    return edges.join(all_time, _PAIR, "inner").select(
        *edges.columns,
        (kept & ~last_kept.eqNullSafe(F.date_sub("month", 1))).alias("is_new"),
        (kept & ~F.col("all")).alias("missed_by_all_time"),
    )


def _above_threshold(weight: Column, graph: Column, threshold: float) -> Column:
    return weight / F.max(weight).over(Window.partitionBy(graph)) > threshold


@lru_cache(maxsize=100_000)
def _overlap_pmf(sessions: int, first: int, second: int) -> NDArray[np.float64]:
    """Returns the probability that two random sets of sessions share 0, 1, 2... of them."""
    from scipy.stats import hypergeom  # takes a second, and every command imports this module

    return np.asarray(hypergeom.pmf(np.arange(min(first, second) + 1), sessions, first, second))
