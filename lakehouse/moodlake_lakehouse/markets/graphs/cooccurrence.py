"""Fin-ALICE's co-occurrence graphs: one a week, month or quarter, or one for all time."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.graphs.p_values import overlap_p_value
from moodlake_lakehouse.markets.linking.mentions import novel_mentions

HEADLINES_KEPT = 10

_PAIR = ["ticker_1", "ticker_2"]
_SLOT = ["month", "session_date", "emotion"]


def periods(articles: DataFrame, horizon: str) -> DataFrame:
    """Each session with news: its period's first day (month), last day, and such sessions."""
    day, always = F.col("session_date"), Window.partitionBy(F.lit(0))
    if horizon == "all":
        first, last = F.trunc(F.min(day).over(always), "month"), F.last_day(F.max(day).over(always))
    else:
        first = F.trunc(day, horizon)
        months = {"week": 0, "month": 1, "quarter": 3}[horizon]
        last = F.date_add(F.add_months(first, months), -1 if months else 6)
    dated = articles.select(day).distinct().withColumns({"month": first, "period_end": last})
    return dated.withColumn("sessions", F.count("*").over(Window.partitionBy("month")))


def appearances(
    articles: DataFrame, mentions: DataFrame, signals: DataFrame, horizon: str
) -> DataFrame:
    """Each company once a session and emotion, however many articles said so, with a headline."""
    companies = novel_mentions(mentions).where(F.col("kind") == "company")
    felt = signals.where(F.col("emotion") != "none").select("article_id", "emotion")
    return (
        companies.join(felt, "article_id", "inner")
        .join(articles.select("article_id", "session_date", "title"), "article_id", "inner")
        .groupBy("session_date", "emotion", F.col("entity").alias("ticker"))
        .agg(F.min_by("title", F.struct(-F.col("relevance"), "article_id")).alias("headline"))
        .join(periods(articles, horizon), "session_date", "inner")
    )


def monthly_edges(seen: DataFrame, threshold: float) -> DataFrame:
    """Algorithm 1: count pairs that share a day and an emotion; keep those near the month's top."""
    first, second = (seen.select(*_SLOT, F.col("ticker").alias(side)) for side in _PAIR)
    pairs = first.join(second, _SLOT, "inner").where(F.col("ticker_1") < F.col("ticker_2"))
    edges = pairs.groupBy("month", *_PAIR).agg(
        F.count("*").alias("weight"), F.count_distinct("emotion").alias("distinct_emotions")
    )
    return edges.withColumn("kept", _near_the_top(F.col("weight"), F.col("month"), threshold))


def edge_headlines(edges: DataFrame, seen: DataFrame) -> DataFrame:
    first, second = (
        seen.select(*_SLOT, F.col("ticker").alias(side), F.col("headline").alias(f"headline_{n}"))
        for n, side in enumerate(_PAIR, 1)
    )
    behind = (
        edges.where("kept")
        .join(first, ["month", "ticker_1"], "inner")
        .join(second, [*_SLOT, "ticker_2"], "inner")
    )
    in_order = Window.partitionBy("month", *_PAIR).orderBy("session_date", "emotion")
    placed = behind.withColumn("place", F.row_number().over(in_order))
    return placed.where(F.col("place") <= HEADLINES_KEPT)


def _near_the_top(weight: Column, graph: Column, threshold: float) -> Column:
    return weight / F.max(weight).over(Window.partitionBy(graph)) > threshold


def with_significance(edges: DataFrame, seen: DataFrame) -> DataFrame:
    """Companies with an emotion on n1 and n2 of a period's N sessions share n1·n2/N by chance.

    Each emotion is taken apart, or two companies would seem linked because one emotion is common.
    """
    counts = seen.groupBy("month", "period_end", "sessions", "ticker", "emotion").count()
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


def with_history(edges: DataFrame, threshold: float) -> DataFrame:
    """Which kept edges the period before lacked, and which one graph of all time would lack."""
    kept, pair = F.col("kept"), Window.partitionBy(*_PAIR)
    last_kept = F.max(F.when(kept, F.col("period_end"))).over(
        pair.orderBy("month").rowsBetween(Window.unboundedPreceding, -1)
    )
    totals = edges.groupBy(*_PAIR).agg(F.sum("weight").alias("total"))
    always = totals.select(*_PAIR, _near_the_top(F.col("total"), F.lit(0), threshold).alias("all"))
    return edges.join(always, _PAIR, "inner").select(
        *edges.columns,
        (kept & ~last_kept.eqNullSafe(F.date_sub("month", 1))).alias("is_new"),
        (kept & ~F.col("all")).alias("missed_by_all_time"),
    )
