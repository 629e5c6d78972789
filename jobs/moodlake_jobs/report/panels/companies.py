"""Each period's co-occurrence graph, and the headlines behind its edges."""

from collections.abc import Iterator, Mapping, Sequence

from moodlake_jobs.present import charts, sql
from moodlake_jobs.present.blocks import Block, Choice, Grid, Panel
from moodlake_jobs.report.panels.company_graph import graph, pair_name
from moodlake_lakehouse.markets.graphs.tables import (
    COOCCURRENCE_EDGES,
    COOCCURRENCE_HEADLINES,
    COOCCURRENCE_NODES,
)
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values, top_rows
from moodlake_ml.forecast.experiments.verdicts import SIGNIFICANCE

MAX_PERIODS, MIN_EDGES, MAX_EDGES = 120, 8, 25
MAX_WITH_HEADLINES = 400
_PAIR = ("month", "ticker_1", "ticker_2")


def cooccurrence(lake: Lake) -> Iterator[Panel]:
    periods = lake.query(
        COOCCURRENCE_EDGES,
        "SELECT month, count(*) AS pairs, sum(CAST(kept AS INT)) AS edges FROM t GROUP BY 1 "
        "HAVING sum(CAST(kept AS INT)) > 0 ORDER BY max(weight) DESC, 1 DESC",
    )
    if not periods:
        return
    shown = in_dates("month", (row["month"] for row in periods[:MAX_PERIODS]))
    top = _drawn_edges(lake, periods[:MAX_PERIODS], shown)
    edges = grouped(top, "month")
    ends = {sql.key((edge["month"], edge[side])) for edge in top for side in _PAIR[1:]}
    drawn = f"{shown} AND {in_values(sql.joined('month', 'ticker'), ends)}"
    communities = f"SELECT month, ticker, community FROM t WHERE {drawn}"
    nodes = grouped(lake.query(COOCCURRENCE_NODES, communities), "month")
    headlines = _headlines(lake, top, shown)
    form = "%Y-%m" if all(row["month"].day == 1 for row in periods) else "%Y-%m-%d"
    alpha = SIGNIFICANCE / lake.rows(COOCCURRENCE_EDGES)  # Bonferroni, over all the edges
    views: dict[str, list[Block]] = {}
    for month, pairs, kept in (row.values() for row in periods[:MAX_PERIODS]):
        evidence: dict[str, list[Block]] = {
            pair_name(edge): [_strength(edge, alpha), _headline_table(edge, headlines)]
            for edge in edges[month]
        }
        views[f"{month:{form}}"] = [
            graph(edges[month], nodes.get(month, []), kept),
            Choice("pair", "Pair", evidence, pairs, "most often in the news together"),
        ]
    first = edges[periods[0]["month"]][0]
    yield Panel(
        "Companies that share the news",
        "Two companies are joined when each is in the news with the same emotion in the same "
        "session, not necessarily in one article. Solid edges passed the period's threshold; "
        "dotted ones fell short. Gold ones would be missed by one graph of all time. Dots of one "
        "colour are a cluster, and grey dots have no solid edge. Choose an edge for its news.",
        [Choice("month", "Period", views, len(periods), "with the strongest edges", slider=True)],
        f"{pair_name(first)} is the closest pair, in the period from {charts.day(first['month'])}. "
        + _strength(first, alpha),
    )


def _drawn_edges(lake: Lake, periods: Sequence[Row], shown: str) -> list[Row]:
    """Returns each period's strongest kept edges, and others to make up MIN_EDGES."""
    sparse = in_dates("month", (row["month"] for row in periods if row["edges"] < MIN_EDGES))
    order, wanted = "weight DESC, lift DESC, ticker_1, ticker_2", f"{shown} AND (kept OR {sparse})"
    top = top_rows(lake, COOCCURRENCE_EDGES, "month", order, MAX_EDGES, wanted)
    return [edge for edge in top if edge["kept"] or edge["place"] <= MIN_EDGES]


def _headlines(lake: Lake, edges: Sequence[Row], shown: str) -> dict[object, list[Row]]:
    """Returns the headlines by pair, for the first edges of every period."""
    kept = sorted((e for e in edges if e["kept"]), key=lambda e: (e["place"], e["month"]))
    pairs = [tuple(edge[key] for key in _PAIR) for edge in kept[:MAX_WITH_HEADLINES]]
    rows = lake.query(
        COOCCURRENCE_HEADLINES,
        f"SELECT * FROM t WHERE {shown} AND {in_values(sql.joined(*_PAIR), map(sql.key, pairs))} "
        "ORDER BY session_date, emotion",
    )
    found = grouped(rows, *_PAIR)
    return {pair: found.get(pair, []) for pair in pairs}


def _strength(edge: Row, alpha: float) -> str:
    significant = edge.get("p_value") is not None and edge["p_value"] < alpha
    return (
        f"Times with a shared emotion: {edge['weight']}, which is {edge['lift']:.1f} times what "
        f"chance gives{'' if significant else '; among so many pairs, that could be luck'}."
    )


def _headline_table(edge: Row, headlines: Mapping[object, Sequence[Row]]) -> Block:
    if not edge["kept"]:
        return "This pair fell short of the threshold, so the lake keeps no headlines for it."
    if (pair := tuple(edge[key] for key in _PAIR)) not in headlines:
        return f"Its headlines are in {COOCCURRENCE_HEADLINES.name}."
    rows = [
        (row["session_date"], row["emotion"], row["headline_1"], row["headline_2"])
        for row in headlines[pair]
    ]
    headers = ["Session", "Emotion", edge["ticker_1"], edge["ticker_2"]]
    table = Grid(headers, rows, out_of=edge["weight"])
    return table if rows else "The next run will store this edge's headlines."
