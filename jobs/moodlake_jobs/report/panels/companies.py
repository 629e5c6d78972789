"""The co-occurrence graphs, and how their pairs' prices moved."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from moodlake_jobs.report import charts, sql
from moodlake_jobs.report.blocks import Block, Chart, Choice, Grid, Panel
from moodlake_jobs.summaries.news import co_movement_verdict
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values, top_rows
from moodlake_lakehouse.tables import graphs
from moodlake_ml.forecast.experiments.verdicts import SIGNIFICANCE

MAX_PERIODS, MIN_EDGES, MAX_EDGES, MAX_DAYS = 120, 8, 25, 200
MAX_WITH_HEADLINES = 400
_DOTTED = {"width": 1.2, "dash": "dot"}
_PAIR = ("month", "ticker_1", "ticker_2")


def cooccurrence(lake: Lake) -> Iterator[Panel]:
    periods = lake.query(
        graphs.COOCCURRENCE_EDGES,
        "SELECT month, count(*) AS edges FROM t WHERE kept GROUP BY 1 "
        "ORDER BY max(weight) DESC, 1 DESC",
    )
    if not periods:
        return
    shown = in_dates("month", (row["month"] for row in periods[:MAX_PERIODS]))
    top = _drawn_edges(lake, periods[:MAX_PERIODS], shown)
    edges = grouped(top, "month")
    ends = {sql.key((edge["month"], edge[side])) for edge in top for side in _PAIR[1:]}
    drawn = f"{shown} AND {in_values(sql.joined('month', 'ticker'), ends)}"
    communities = f"SELECT month, ticker, community FROM t WHERE {drawn}"
    nodes = grouped(lake.query(graphs.COOCCURRENCE_NODES, communities), "month")
    headlines = _headlines(lake, top, shown)
    form = "%Y-%m" if all(row["month"].day == 1 for row in periods) else "%Y-%m-%d"
    alpha = SIGNIFICANCE / lake.rows(graphs.COOCCURRENCE_EDGES)  # Bonferroni, over all the edges
    views: dict[str, list[Block]] = {}
    for month, count in (row.values() for row in periods[:MAX_PERIODS]):
        evidence: dict[str, list[Block]] = {
            _name(edge): [_strength(edge, alpha), _headline_table(edge, headlines)]
            for edge in edges[month]
            if edge["kept"]
        }
        views[f"{month:{form}}"] = [
            _graph(edges[month], nodes.get(month, [])),
            Choice("Headlines behind", evidence, count),
        ]
    first = edges[periods[0]["month"]][0]
    yield Panel(
        "Companies that share the news",
        "Two companies are joined when each is in the news with the same emotion in the same "
        "session, not necessarily in one article. Gold edges are those that a single graph of all "
        "time would miss; dotted ones fell short of the threshold. Click a count for its news.",
        [Choice("Period", views, len(periods), slider=True)],
        f"{_name(first)} is the closest pair, in the period from {charts.day(first['month'])}. "
        + _strength(first, alpha),
    )


def _drawn_edges(lake: Lake, periods: Sequence[Row], shown: str) -> list[Row]:
    """Returns each period's strongest kept edges, and others to make up MIN_EDGES."""
    sparse = in_dates("month", (row["month"] for row in periods if row["edges"] < MIN_EDGES))
    order, wanted = "weight DESC, lift DESC, ticker_1, ticker_2", f"{shown} AND (kept OR {sparse})"
    top = top_rows(lake, graphs.COOCCURRENCE_EDGES, "month", order, MAX_EDGES, wanted)
    return [edge for edge in top if edge["kept"] or edge["place"] <= MIN_EDGES]


def _headlines(lake: Lake, edges: Sequence[Row], shown: str) -> dict[object, list[Row]]:
    """Returns the headlines by pair, for the first edges of every period."""
    kept = sorted((e for e in edges if e["kept"]), key=lambda e: (e["place"], e["month"]))
    pairs = [tuple(edge[key] for key in _PAIR) for edge in kept[:MAX_WITH_HEADLINES]]
    rows = lake.query(
        graphs.COOCCURRENCE_HEADLINES,
        f"SELECT * FROM t WHERE {shown} AND {in_values(sql.joined(*_PAIR), map(sql.key, pairs))} "
        "ORDER BY session_date, emotion",
    )
    found = grouped(rows, *_PAIR)
    return {pair: found.get(pair, []) for pair in pairs}


def _name(edge: Row) -> str:
    return f"{edge['ticker_1']} – {edge['ticker_2']}"


def _strength(edge: Row, alpha: float) -> str:
    significant = edge.get("p_value") is not None and edge["p_value"] < alpha
    return (
        f"Times with a shared emotion: {edge['weight']}, which is {edge['lift']:.1f} times what "
        f"chance gives{'' if significant else '; among so many pairs, that could be luck'}."
    )


def _headline_table(edge: Row, headlines: Mapping[object, Sequence[Row]]) -> Block:
    if (pair := tuple(edge[key] for key in _PAIR)) not in headlines:
        return f"Its headlines are in {graphs.COOCCURRENCE_HEADLINES.name}."
    rows = [
        (row["session_date"], row["emotion"], row["headline_1"], row["headline_2"])
        for row in headlines[pair]
    ]
    table = Grid(["Session", "Emotion", edge["ticker_1"], edge["ticker_2"]], rows)
    return table if rows else "The next run will store this edge's headlines."


def _graph(edges: Sequence[Row], nodes: Sequence[Row]) -> Chart:
    joined = {edge[side] for edge in edges for side in _PAIR[1:]}
    community = {node["ticker"]: node["community"] for node in nodes}
    tickers = sorted(joined, key=lambda ticker: (community.get(ticker, ""), ticker))
    groups = sorted(set(community.values()))
    positions = charts.ring(tickers)
    ends = [(positions[edge["ticker_1"]], positions[edge["ticker_2"]]) for edge in edges]
    colours = [charts.GOLD if edge.get("missed_by_all_time") else charts.GREY for edge in edges]
    lines = [
        charts.line("", [a[1], b[1]], colour, x=[a[0], b[0]], hoverinfo="skip")
        | {"line": {"color": colour, **({"width": 4} if edge["kept"] else _DOTTED)}}
        for (a, b), colour, edge in zip(ends, colours, edges, strict=True)
    ]
    edges = [edge for edge in edges if edge["kept"]]  # these come first
    counts = charts.points(
        (charts.between(a, b, 0.42) for a, b in ends[: len(edges)]),  # edges cross at the centre
        (edge["weight"] for edge in edges),
        marker={"size": 24, "color": "white", "line": {"color": colours, "width": 2}},
        customdata=list(range(len(edges))),  # the view that a click chooses
        hovertext=[charts.label(_name(edge)) for edge in edges],
        hoverinfo="text",
    )
    fill = dict(zip(groups, cycle(charts.SERIES)))
    fills = [fill.get(community.get(ticker, ""), charts.GREY) for ticker in tickers]
    companies = charts.points(
        positions.values(),
        tickers,
        marker={"size": 22, "color": fills, "opacity": 1},
        textposition=["top center" if y >= 0 else "bottom center" for _, y in positions.values()],
        hoverinfo="skip",
    )
    return charts.diagram([*lines, counts, companies], 340)


def co_movement(lake: Lake) -> Iterator[Panel]:
    periods = lake.query(
        graphs.CO_MOVEMENT_RATES,
        "SELECT month, sum(events) AS events, 1.0 * sum(together) / sum(events) AS rate, "
        "sum(control_events * control_rate) / nullif(sum(control_events), 0) AS control FROM t "
        f"GROUP BY 1 HAVING sum(events) > 0 ORDER BY 1 DESC LIMIT {charts.MAX_POINTS}",
    )
    if not periods:
        return
    days = [f"{row['events']:,} days" for row in periods]
    marked = {"mode": "lines+markers"}
    traces = [
        charts.line(
            "These pairs", charts.column(periods, "rate"), charts.BLUE, text=days, **marked
        ),
        charts.line("Other pairs", charts.column(periods, "control"), charts.GREY, **marked),
    ]
    share = charts.axis("Moved together", tickformat=".0%", range=[-0.05, 1.05])
    latest = f"SELECT * FROM t ORDER BY date DESC, ticker_1, ticker_2 LIMIT {MAX_DAYS}"
    rows = [
        (
            row["date"],
            _name(row),
            *((row[f"change_{side}_pct"], "+.2f") for side in (1, 2)),
            "yes" if row["moved_together"] else "no",
        )
        for row in lake.query(graphs.CO_MOVEMENT, latest)
    ]
    yield Panel(
        "Do those companies move together?",
        "Of the days on which either stock of a pair moved sharply, the share on which both moved "
        "the same way. The control is every other pair on the same dates: most stocks move with "
        "the market.",
        [
            Chart(
                traces, {"yaxis": share, "hovermode": "x unified"}, [r["month"] for r in periods]
            ),
            f"The latest {len(rows):,} of {lake.rows(graphs.CO_MOVEMENT):,} such days:",
            Grid(["Date", "Pair", "First, %", "Second, %", "Together"], rows),
        ],
        co_movement_verdict(lake),
    )
