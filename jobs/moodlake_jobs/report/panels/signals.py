"""The tests of what the companies' news is worth."""

from collections.abc import Iterator, Sequence
from typing import Any

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart, Choice, Grid, Interval, Panel
from moodlake_jobs.summaries import signals as verdicts
from moodlake_lakehouse.markets.signals import EVENT_STUDY, READER_TESTS, RISK_TESTS, SIGNAL_TESTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped

_CORRECTED = " Intervals are 95%. “Established” allows for the number of tests."


def tests(lake: Lake) -> Iterator[Panel]:
    for panels in (_event_study, _readers, _rankings, _risk):
        yield from panels(lake)


def _event_study(lake: Lake) -> Iterator[Panel]:
    if not (rows := lake.query(EVENT_STUDY, "SELECT * FROM t ORDER BY session")):
        return
    kinds = grouped(rows, "news_kind")
    largest_first = sorted(
        kinds, key=lambda kind: (kind != "all", -sum(r["events"] for r in kinds[kind]))
    )
    views = {charts.display_name(kind): [_paths(kinds[kind])] for kind in largest_first}
    yield Panel(
        "Returns around good and bad news",
        "Companies' mean return, less what the market's move explains. The grey band is the day of "
        "publication: no one could act on the news before it ends. Bars are each session's return, "
        "with 95% intervals; lines add them up.",
        [Choice("kind", "Kind of news", views)],
        verdicts.reader_verdict(lake),
    )


def _paths(rows: Sequence[Row]) -> Chart:
    traces = []
    for direction, own in sorted(grouped(rows, "direction").items(), reverse=True):
        colour, x = charts.BLUE if direction == "good" else charts.RED, [r["session"] for r in own]
        margins = charts.numbers(r["abnormal_pct_high"] - r["abnormal_pct"] for r in own)
        name = f"{direction.title()} news: {max(r['events'] for r in own):,} events"
        bars = {"type": "bar", "x": x, "y": charts.column(own, "abnormal_pct"), "name": direction}
        errors = {"array": margins, "color": colour, "thickness": 1, "width": 0}
        traces += [
            bars
            | {
                "marker": {"color": colour, "opacity": 0.35},
                "error_y": errors,
                "showlegend": False,
            },
            charts.line(name, charts.column(own, "cumulative_pct"), colour, x=x),
        ]
    band = {
        "type": "rect",
        "x0": -1.5,
        "x1": -0.5,
        "y0": 0,
        "y1": 1,
        "yref": "paper",
        "layer": "below",
    }
    layout = {
        "height": 380,
        "xaxis": charts.axis("Sessions from the first in which one could act"),
        "yaxis": charts.axis("Abnormal return, %"),
        "shapes": [band | {"fillcolor": "#e1e6eb", "line": {"width": 0}}],
    }
    return Chart(traces, layout)


def _estimate(row: Row, name: str, form: str) -> tuple[Any, ...]:
    return (row[name], form), Interval.of(row, name, form), "yes" if row["finding"] else "no"


def _readers(lake: Lake) -> Iterator[Panel]:
    before = "SELECT * FROM t WHERE session = -1 ORDER BY with_price_moves DESC, correlation DESC"
    rows = [
        (
            row["reader"],
            "kept" if row["with_price_moves"] else "left out",
            *_estimate(row, "correlation", "+.3f"),
        )
        for row in lake.query(READER_TESTS, before)
    ]
    if rows:
        yield Panel(
            "Does the reader see what the market saw?",
            "The rank correlation of each model's tone with the company's abnormal return in the "
            "session before the news is counted. It tests the reader, and is no forecast."
            + _CORRECTED,
            [
                Grid(
                    ["Reader", "Price-move reports", "Correlation", "Interval", "Established"], rows
                )
            ],
            terms=[str(row[0]) for row in rows],
        )


def _rankings(lake: Lake) -> Iterator[Panel]:
    rows = [
        (
            row["signal"],
            row["horizon"],
            *_estimate(row, "correlation", "+.3f"),
            (row["spread_pct"], "+.2f"),
            Interval.of(row, "spread_pct", "+.2f"),
        )
        for row in lake.query(SIGNAL_TESTS, "SELECT * FROM t ORDER BY signal DESC, horizon")
    ]
    headers = ["Signal", "Sessions ahead", "Correlation", "Interval", "Established"]
    if rows:
        yield Panel(
            "Does it rank stocks?",
            "Each signal at a close, against the abnormal returns that follow. The spread is the "
            "top third's less the bottom third's, after costs." + _CORRECTED,
            [Grid([*headers, "Spread, %", "Spread's interval"], rows)],
            verdicts.ranking_verdict(lake),
            terms=[str(row[0]) for row in rows],
        )


def _risk(lake: Lake) -> Iterator[Panel]:
    rows = [
        (
            row["target"],
            row["horizon"],
            row["model"],
            row["baseline"],
            *_estimate(row, "gain_pct", "+.1f"),
        )
        for row in lake.query(RISK_TESTS, "SELECT * FROM t ORDER BY target, horizon, model")
    ]
    headers = [
        "Target",
        "Sessions ahead",
        "Model",
        "Against",
        "Loss saved, %",
        "Interval",
        "Established",
    ]
    if rows:
        yield Panel(
            "Does it foretell risk?",
            "Forecasts made with earlier data only. The loss saved is how much smaller a model's "
            f"error (QLIKE) is than that of the one it is set against.{_CORRECTED}",
            [Grid(headers, rows)],
            verdicts.risk_verdict(lake),
            terms=[term for row in rows for name in row[2:4] for term in name.split("+")],
        )
