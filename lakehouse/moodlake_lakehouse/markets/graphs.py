"""Fin-ALICE's co-occurrence graphs, and how often their pairs of stocks moved together.

There is one graph a week, month or quarter, or one for all time. `rates` makes the paper's Table 5,
and adds a control group.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce

import numpy as np
from graphframes import GraphFrame
from numpy.typing import NDArray
from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.counting import novel_mentions
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, Column, Table, count

_MONTH = Column("month", "date", "The first day of the sessions' month, or other period")
_PAIR_COLUMNS = (
    Column("ticker_1", "string", "The first company: as given, or in alphabetical order"),
    Column("ticker_2", "string", "The second company"),
)

COOCCURRENCE_EDGES = Table(
    "gold.cooccurrence_edges",
    "Pairs of companies in the news with the same emotion in the same session (Algorithm 1)",
    (
        _MONTH,
        Column("ticker_1", "string", "The first company, in alphabetical order"),
        Column("ticker_2", "string", "The second company"),
        count("weight", "Times they co-occurred, at most once per session and emotion"),
        count("distinct_emotions", "Different emotions they shared"),
        Column(
            "lift", "double", "Weight divided by the weight expected by chance", True, NOT_NEGATIVE
        ),
        Column(
            "kept",
            "boolean",
            "Weight / the period's largest weight is above cooccurrence.threshold",
            True,
        ),
        Column("period_end", "date", "The last day of the period"),
        Column(
            "p_value",
            "double",
            "Probability of at least this weight by chance; uncorrected",
            bounds=SHARE,
        ),
        Column("is_new", "boolean", "Kept, and not kept in the period before"),
        Column("missed_by_all_time", "boolean", "Kept, but not by one graph of all the news"),
    ),
    key=("month", "ticker_1", "ticker_2"),
)

COOCCURRENCE_HEADLINES = Table(
    "gold.cooccurrence_headlines",
    "The first 100 shared sessions and emotions of each kept edge, and of a period's top eight",
    (
        _MONTH,
        Column("ticker_1", "string", "The first company, in alphabetical order"),
        Column("ticker_2", "string", "The second company"),
        Column("session_date", "date", "The session"),
        Column("emotion", "string", "The emotion that they shared in it"),
        Column("headline_1", "string", "A headline about ticker_1 with that emotion", True),
        Column("headline_2", "string", "A headline about ticker_2, possibly the same one", True),
    ),
    key=("month", "ticker_1", "ticker_2", "session_date", "emotion"),
)

COOCCURRENCE_NODES = Table(
    "gold.cooccurrence_nodes",
    "The companies of each period's graph of kept edges",
    (
        _MONTH,
        Column("ticker", "string", "The company"),
        count("degree", "Its kept edges"),
        Column("pagerank", "double", "Unweighted PageRank; sums to 1 in each period", True, SHARE),
        Column("community", "string", "The first ticker of its community", True),
    ),
    key=("month", "ticker"),
)

CO_MOVEMENT = Table(
    "gold.co_movement",
    "Days on which either stock of a pair moved more than co_movement.move_pct (Table 5)",
    (
        *_PAIR_COLUMNS,
        Column("date", "date", "The trading day"),
        Column("change_1_pct", "double", "ticker_1's change since the previous close", True),
        Column(
            "change_2_pct", "double", "ticker_2's change since the previous close", required=True
        ),
        Column("moved_together", "boolean", "Both rose, or both fell", required=True),
    ),
    key=("ticker_1", "ticker_2", "date"),
)

CO_MOVEMENT_RATES = Table(
    "gold.co_movement_rates",
    "How often each pair moved together in each period, beside all the other pairs",
    (
        _MONTH,
        *_PAIR_COLUMNS,
        count("events", "Days with a large move: the pair's rows in gold.co_movement"),
        count("together", "Those days on which both moved the same way"),
        Column("rate", "double", "together / events", bounds=SHARE),
        count("control_events", "The events of all other pairs, on the same dates"),
        Column("control_rate", "double", "The share of those that moved together", bounds=SHARE),
    ),
    key=("month", "ticker_1", "ticker_2"),
)


HEADLINES_KEPT = 100
MIN_EDGES = 8  # of a period that have headlines, and are drawn, even if fewer are kept
STRONGEST_FIRST = "weight DESC, lift DESC, ticker_1, ticker_2"

_PAIR = ["ticker_1", "ticker_2"]
_SLOT = ["month", "session_date", "emotion"]


def periods(articles: DataFrame, horizon: str) -> DataFrame:
    """Returns each session with news, with its period's first day, last day and session count."""
    day, all_time = F.col("session_date"), Window.partitionBy(F.lit(0))
    if horizon == "all":
        first = F.trunc(F.min(day).over(all_time), "month")
        last = F.last_day(F.max(day).over(all_time))
    elif horizon == "week":
        first = F.trunc(day, horizon)
        last = F.date_add(first, 6)
    else:
        first = F.trunc(day, horizon)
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
    """Returns the first shared sessions and emotions of the kept and the strongest edges."""
    first, second = (
        appeared.select(
            *_SLOT, F.col("ticker").alias(side), F.col("headline").alias(f"headline_{n}")
        )
        for n, side in enumerate(_PAIR, 1)
    )
    strength = F.expr(f"row_number() OVER (PARTITION BY month ORDER BY {STRONGEST_FIRST})")
    evidence = (
        edges.withColumn("is_strong", strength <= MIN_EDGES)
        .where("kept OR is_strong")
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

    def in_common(counted: str) -> SparkColumn:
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


def _above_threshold(weight: SparkColumn, graph: SparkColumn, threshold: float) -> SparkColumn:
    return weight / F.max(weight).over(Window.partitionBy(graph)) > threshold


@lru_cache(maxsize=100_000)
def _overlap_pmf(sessions: int, first: int, second: int) -> NDArray[np.float64]:
    """Returns the probability that two random sets of sessions share 0, 1, 2... of them."""
    from scipy.stats import hypergeom  # takes a second, and every command imports this module

    return np.asarray(hypergeom.pmf(np.arange(min(first, second) + 1), sessions, first, second))


def monthly_nodes(edges: DataFrame) -> DataFrame:
    """Returns each company's degree, PageRank and community in each period.

    All periods run as one graph, with a vertex for each period and company.
    """

    def vertex(ticker: str) -> SparkColumn:
        return F.concat_ws(" ", "month", ticker)

    kept = edges.where("kept").select("month", "ticker_1", "ticker_2")
    arcs = kept.union(kept.select("month", "ticker_2", "ticker_1"))
    vertices = arcs.select(
        vertex("ticker_1").alias("id"), "month", F.col("ticker_1").alias("ticker")
    )
    graph = GraphFrame(
        vertices.distinct(),
        arcs.select(vertex("ticker_1").alias("src"), vertex("ticker_2").alias("dst")),
    )
    ranks = graph.pageRank(resetProbability=0.15, maxIter=20).vertices
    groups = _without_bridges(graph).connectedComponents(algorithm="graphx")
    nodes: DataFrame = ranks.join(groups.select("id", "component"), "id", "inner")
    return nodes.join(graph.outDegrees, "id", "inner").select(
        "month",
        "ticker",
        F.col("outDegree").alias("degree"),
        (F.col("pagerank") / F.sum("pagerank").over(Window.partitionBy("month"))).alias("pagerank"),
        F.min("ticker").over(Window.partitionBy("component")).alias("community"),
    )


def _without_bridges(graph: GraphFrame) -> GraphFrame:
    """Drops the edges that join two groups: those in no triangle, whose ends are both in one.

    Label propagation is the usual way to find communities, but it splits an isolated pair and
    breaks ties at random.
    """
    triangles = graph.find("()-[side]->(b); (b)-[]->(c); (c)-[back]->()")
    sides = triangles.where("back.dst = side.src").select("side.src", "side.dst").distinct()
    bridges = (
        graph.edges.join(sides, ["src", "dst"], "left_anti")
        .join(sides.select("src"), "src", "left_semi")
        .join(sides.select("dst"), "dst", "left_semi")
    )
    return GraphFrame(graph.vertices, graph.edges.join(bridges, ["src", "dst"], "left_anti"))


def paired_days(pairs: DataFrame, changes: DataFrame, move: float) -> DataFrame:
    """Returns each pair's daily changes from `month` to `period_end`, or all if they are null."""
    first, second = (
        changes.withColumnsRenamed({"ticker": f"ticker_{n}", "change": f"change_{n}"})
        for n in (1, 2)
    )
    one, two = F.col("change_1"), F.col("change_2")
    return (
        pairs.join(first, "ticker_1", "inner")
        .where(F.col("month").isNull() | F.expr("date BETWEEN month AND period_end"))
        .join(second, ["ticker_2", "date"], "inner")
        .select(
            *_PAIR,
            "date",
            F.coalesce("month", F.trunc("date", "month")).alias("month"),
            F.round(one, 2).alias("change_1_pct"),
            F.round(two, 2).alias("change_2_pct"),
            (F.greatest(F.abs(one), F.abs(two)) > move).alias("event"),
            (one * two > 0).alias("moved_together"),
        )
    )


def rates(days: DataFrame, changes: DataFrame, move: float) -> DataFrame:
    """Returns each pair's rate of moving together, beside that of all other pairs on its dates."""
    event, together = F.col("event"), F.col("event") & F.col("moved_together")
    date = Window.partitionBy("date")
    controlled = days.join(_all_pairs(changes, move), "date", "inner").withColumns(
        {
            "other_events": F.col("all_events") - F.count_if(event).over(date),
            "other_together": F.col("all_together") - F.count_if(together).over(date),
        }
    )
    return controlled.groupBy("month", *_PAIR).agg(
        F.count_if(event).alias("events"),
        F.count_if(together).alias("together"),
        F.try_divide(F.count_if(together), F.count_if(event)).alias("rate"),
        F.sum("other_events").alias("control_events"),
        F.try_divide(F.sum("other_together"), F.sum("other_events")).alias("control_rate"),
    )


def _all_pairs(changes: DataFrame, move: float) -> DataFrame:
    """Counts each date's events over all pairs, by formula: 5,000 companies have 12 million."""
    change = F.col("change")

    def pairs_with_event(group: SparkColumn) -> SparkColumn:
        every, calm = F.count_if(group), F.count_if(group & (F.abs(change) <= move))
        return (every * (every - 1) - calm * (calm - 1)) / 2

    return changes.groupBy("date").agg(
        pairs_with_event(F.lit(True)).alias("all_events"),
        (pairs_with_event(change > 0) + pairs_with_event(change < 0)).alias("all_together"),
    )
