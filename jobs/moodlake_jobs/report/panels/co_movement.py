"""Whether the prices of the graphs' pairs moved together."""

from collections.abc import Iterator

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import MAX_ROWS, Chart, Grid, Heading, Panel
from moodlake_jobs.report.panels.company_graph import pair_name
from moodlake_jobs.summaries.news import co_movement_verdict
from moodlake_lakehouse.markets.graphs.tables import CO_MOVEMENT, CO_MOVEMENT_RATES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row


def co_movement(lake: Lake) -> Iterator[Panel]:
    periods = lake.query(
        CO_MOVEMENT_RATES,
        "SELECT month, sum(events) AS events, 1.0 * sum(together) / sum(events) AS rate, "
        "sum(control_events * control_rate) / nullif(sum(control_events), 0) AS control FROM t "
        "GROUP BY 1 HAVING sum(events) > 0 ORDER BY 1 DESC",
    )
    if not periods:
        return
    latest = f"SELECT * FROM t ORDER BY date DESC, ticker_1, ticker_2 LIMIT {MAX_ROWS}"
    rows = [
        (
            row["date"],
            pair_name(row),
            *((row[f"change_{side}_pct"], "+.2f") for side in (1, 2)),
            "yes" if row["moved_together"] else "no",
        )
        for row in lake.query(CO_MOVEMENT, latest)
    ]
    headers = ["Date", "Pair", "First, %", "Second, %", "Together"]
    yield Panel(
        "Do those companies move together?",
        "A pair-day is a day on which either stock of one pair moved sharply, so one date can "
        "count for several pairs. The chart has the share on which both moved the same way. The "
        "control is every other pair on the same dates: most stocks move with the market.",
        [
            _rates(periods),
            Heading("The pair-days, the latest first"),
            Grid(headers, rows, out_of=lake.rows(CO_MOVEMENT)),
        ],
        co_movement_verdict(lake),
    )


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
        cut * (len(periods) < len(latest_first)),
    )
