"""Each period's co-occurrence graph with its headlines, and whether its pairs moved together."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from moodlake_jobs.markets.graphs.drawing import graph, pair_key
from moodlake_jobs.markets.names import CompanyNames
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Chart, Choice, Finding, Grid, Heading
from moodlake_jobs.present.wording import long_date
from moodlake_lakehouse.markets.graphs import (
    CO_MOVEMENT,
    CO_MOVEMENT_RATES,
    COOCCURRENCE_EDGES,
    COOCCURRENCE_HEADLINES,
    COOCCURRENCE_NODES,
    MIN_EDGES,
    STRONGEST_FIRST,
)
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_tuples, top_rows

MAX_PERIODS, MAX_EDGES, MAX_HEADLINES = 120, 25, 6000
SIGNIFICANCE = 0.05
_PAIR = ("month", "ticker_1", "ticker_2")


def shared_news(lake: Lake) -> Iterator[Finding]:
    if not (pairs := lake.rows(COOCCURRENCE_EDGES)):
        return
    alpha = SIGNIFICANCE / pairs  # Bonferroni, over all the edges
    strongest = lake.query(
        COOCCURRENCE_EDGES,
        f"SELECT * FROM t WHERE p_value < {alpha} ORDER BY weight DESC, lift DESC, month LIMIT 3",
    )
    periods = lake.query(
        COOCCURRENCE_EDGES,
        "SELECT month, count(*) AS pairs, sum(CAST(kept AS INT)) AS edges FROM t GROUP BY 1 "
        "HAVING sum(CAST(kept AS INT)) > 0 ORDER BY max(weight) DESC, 1 DESC",
    )
    lead = "No two companies share the news more often than chance explains."
    summary: list[Block] = [lead]
    names, keys, closest = CompanyNames(lake), _period_keys(periods), {}
    if strongest:
        first = strongest[0]
        periods.sort(key=lambda period: period["month"] != first["month"])  # to open on it
        closest = {"month": keys.get(first["month"], ""), "pair": pair_key(first)}
        lead = (
            f"{_pair_name(first, names)} is the closest pair, in the period from "
            f"{long_date(first['month'])}. {_strength(first, alpha)}"
        )
        rows = [
            (e["month"], _pair_name(e, names), e["weight"], (e["lift"], ".1f")) for e in strongest
        ]
        summary = [
            Heading("Companies in the news with the same emotion, beyond chance"),
            Grid(["From", "Pair", "Times", "Over chance"], rows),
        ]
    yield Finding(
        "Companies that share the news",
        "Two companies are joined when each is in the news with the same emotion in the same "
        "session, not necessarily in one article. Solid edges passed the period's threshold; "
        "dotted ones fell short. Gold ones would be missed by one graph of all time. Dots of one "
        "colour are a cluster, and grey dots have no solid edge. Choose an edge for its news.",
        _graphs(lake, periods, alpha, keys, names) if periods else [],
        lead,
        summary,
        names=closest,
    )


def _graphs(
    lake: Lake, periods: Sequence[Row], alpha: float, keys: Mapping[date, str], names: CompanyNames
) -> Iterator[Block]:
    shown = periods[:MAX_PERIODS]
    in_shown = in_dates("month", (row["month"] for row in shown))
    drawn = _drawn_edges(lake, shown)
    ends = {(edge["month"], edge[side]) for edge in drawn for side in ("ticker_1", "ticker_2")}
    is_drawn = f"{in_shown} AND {in_tuples(('month', 'ticker'), ends)}"
    communities = f"SELECT month, ticker, community FROM t WHERE {is_drawn}"
    nodes = grouped(lake.query(COOCCURRENCE_NODES, communities), "month")
    edges, headlines = grouped(drawn, "month"), _headlines(lake, drawn, in_shown)

    def evidence(edge: Row) -> list[Block]:
        own = headlines.get(tuple(edge[key] for key in _PAIR), [])
        return [_strength(edge, alpha), _headline_table(edge, own, names)]

    def view(period: Row) -> list[Block]:
        own, first = edges[period["month"]], "most often in the news together"
        pairs = {pair_key(edge): evidence(edge) for edge in own}
        titles = {pair_key(edge): _pair_name(edge, names) for edge in own}
        return [
            graph(own, nodes.get(period["month"], []), period["edges"], names),
            Choice("pair", "Pair", pairs, period["pairs"], first, titles=titles),
        ]

    views = {keys[period["month"]]: view(period) for period in shown}
    titles = {key: _period_title(day, key) for day, key in keys.items()}
    first = "with the strongest edges"
    yield Choice("month", "Period", views, len(periods), first, titles, slider=True)


def _period_keys(periods: Sequence[Row]) -> dict[date, str]:
    """Returns each period's name in the page's URL, by its first day."""
    form = "%Y-%m" if all(row["month"].day == 1 for row in periods) else "%Y-%m-%d"
    return {row["month"]: f"{row['month']:{form}}" for row in periods}


def _period_title(first_day: date, key: str) -> str:
    return f"From {long_date(first_day)}" if key == str(first_day) else f"{first_day:%B %Y}"


def _drawn_edges(lake: Lake, periods: Sequence[Row]) -> list[Row]:
    """Returns each period's strongest kept edges, and others to make up MIN_EDGES."""
    shown = in_dates("month", (row["month"] for row in periods))
    sparse = in_dates("month", (row["month"] for row in periods if row["edges"] < MIN_EDGES))
    wanted = f"{shown} AND (kept OR {sparse})"
    top = top_rows(lake, COOCCURRENCE_EDGES, "month", STRONGEST_FIRST, MAX_EDGES, wanted)
    return [edge for edge in top if edge["kept"] or edge["place"] <= MIN_EDGES]


def _headlines(lake: Lake, edges: Sequence[Row], shown: str) -> dict[object, list[Row]]:
    """Returns each edge's first headlines. With many edges, each gets fewer."""
    wanted = in_tuples(_PAIR, (tuple(edge[key] for key in _PAIR) for edge in edges))
    pair, each = ", ".join(_PAIR), max(1, MAX_HEADLINES // len(edges))
    order, where = "session_date, emotion", f"{shown} AND {wanted}"
    return grouped(top_rows(lake, COOCCURRENCE_HEADLINES, pair, order, each, where), *_PAIR)


def _strength(edge: Row, alpha: float) -> str:
    significant = edge["p_value"] is not None and edge["p_value"] < alpha
    return (
        f"Times with a shared emotion: {edge['weight']}, which is {edge['lift']:.1f} times what "
        f"chance gives{'' if significant else '; among so many pairs, that could be luck'}."
    )


def _headline_table(edge: Row, headlines: Sequence[Row], names: CompanyNames) -> Block:
    rows = [
        (row["session_date"], row["emotion"], row["headline_1"], row["headline_2"])
        for row in headlines
    ]
    headers = ["Session", "Emotion", names.of(edge["ticker_1"]), names.of(edge["ticker_2"])]
    table = Grid(headers, rows, out_of=edge["weight"])
    return table if rows else "The next run will store this edge's headlines."


def _pair_name(row: Row, names: CompanyNames) -> str:
    return names.pair(row["ticker_1"], row["ticker_2"])


def moving_together(lake: Lake) -> Iterator[Finding]:
    totals = lake.query(
        CO_MOVEMENT_RATES,
        "SELECT sum(events) AS events, sum(together) AS together, sum(control_events) AS others, "
        "sum(control_events * control_rate) AS others_together FROM t HAVING sum(events) > 0",
    )
    if not totals:
        return
    events, together, others, others_together = totals[0].values()
    control = "no other pair had a large move"
    if others:
        control = f"other pairs did on {others_together / others:.0%}"
    lead = (
        f"The pairs moved together on {together:,} of {events:,} pair-days with a large move "
        f"({together / events:.0%}); {control}. That describes the past, and is no forecast."
    )
    yield Finding(
        "Do those companies move together?",
        "A pair-day is a day on which either stock of one pair moved sharply, so one date can "
        "count for several pairs. The chart has the share on which both moved the same way. The "
        "control is every other pair on the same dates: most stocks move with the market.",
        _pair_days(lake),
        lead,
        summary=[lead],
    )


def _pair_days(lake: Lake) -> Iterator[Block]:
    periods = lake.query(
        CO_MOVEMENT_RATES,
        "SELECT month, sum(events) AS events, "
        "CAST(sum(together) AS DOUBLE) / sum(events) AS rate, "
        "sum(control_events * control_rate) / nullif(sum(control_events), 0) AS control FROM t "
        "GROUP BY 1 HAVING sum(events) > 0 ORDER BY 1 DESC",
    )
    names = CompanyNames(lake)
    latest = f"SELECT * FROM t ORDER BY date DESC, ticker_1, ticker_2 LIMIT {MAX_ROWS}"
    rows = [
        (
            row["date"],
            _pair_name(row, names),
            *((row[f"change_{side}_pct"], "+.2f") for side in (1, 2)),
            "yes" if row["moved_together"] else "no",
        )
        for row in lake.query(CO_MOVEMENT, latest)
    ]
    headers = ["Date", "Pair", "First, %", "Second, %", "Together"]
    yield _rates(periods)
    yield Heading("The pair-days, the latest first")
    yield Grid(headers, rows, out_of=lake.rows(CO_MOVEMENT))


def _rates(latest_first: list[Row]) -> Chart:
    periods, marked = latest_first[: charts.MAX_POINTS], {"mode": "lines+markers"}
    rates, controls = (charts.column(periods, name) for name in ("rate", "control"))
    days = [f"{row['events']:,} pair-days" for row in periods]
    traces = [
        charts.line("These pairs", rates, charts.BLUE, text=days, **marked),
        charts.line("Other pairs", controls, charts.GREY, **marked),
    ]
    share = charts.axis("Moved together", tickformat=".0%", range=[-0.05, 1.05])
    cut = f"The latest {len(periods)} of {len(latest_first):,} periods."
    return Chart(
        traces,
        {"yaxis": share, "hovermode": "x unified"},
        [row["month"] for row in periods],
        cut if len(periods) < len(latest_first) else "",
    )
