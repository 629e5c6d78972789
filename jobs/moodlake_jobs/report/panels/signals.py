"""The latest session's brief, and the tests of what the companies' news is worth."""

from collections.abc import Iterator, Sequence
from datetime import date

from moodlake_jobs.models.lake_settings import lake_settings
from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Chart, Choice, Grid, Heading, Panel
from moodlake_jobs.settings import Config, Market
from moodlake_jobs.summaries import signals as verdicts
from moodlake_jobs.summaries.brief import Brief, read_brief
from moodlake_jobs.summaries.output import interval
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped
from moodlake_lakehouse.tables import signals

_CORRECTED = " Intervals are 95%. “Established” allows for the number of tests."


def brief(lake: Lake) -> Iterator[Panel]:
    if not lake.rows(signals.COMPANY_SIGNALS):
        return
    saved = {
        k.removeprefix("market."): v
        for k, v in lake_settings(lake).items()
        if k.startswith("market.")
    }
    found = read_brief(lake, Config(market=Market(**saved)))
    when = charts.day(date.fromisoformat(found["date"]))
    lead = "".join(
        f"In the session of {when}, the most unusual news is of {row['name']}: "
        f"{charts.quoted(title)}"
        for row in found["companies"][:1]
        for title in row["headlines"][:1]
    )
    yield Panel(
        "Morning brief",
        f"The session of {when}: {len(found['companies'])} of the {found['companies_with_news']} "
        "companies with news, the most unusual first. Tone runs from −1 to 1. Moves are in "
        "percent, less the market's. `moodlake brief --date` gives any other session.",
        list(_brief_blocks(found)),
        lead,
    )


def _brief_blocks(found: Brief) -> Iterator[Block]:
    rows = [
        (
            row["name"],
            row["articles"],
            (row["usual_articles"], ".1f"),
            (row["sentiment"], "+.2f"),
            (row["move_before_pct"], "+.1f"),
            (row["move_pct"], "+.1f"),
            " ".join(map(charts.quoted, row["headlines"][:2])),
        )
        for row in found["companies"]
    ]
    headers = ["Company", "Articles", "Usually", "Tone", "Move before", "Move", "Headlines"]
    yield Grid(headers, rows, ends_in_quote=True)
    if events := found["events"]:
        listed = [
            (
                e["issue"],
                e["country"] or e["commodity"],
                ", ".join(e["reaches"]),
                charts.quoted(e["headline"]),
            )
            for e in events
        ]
        yield Heading("New supply-chain events")
        yield Grid(["Issue", "Where", "Reaches", "First headline"], listed, ends_in_quote=True)
    if edges := found["edges"]:
        yield f"New in this period's graph: {', '.join(' – '.join(e['tickers']) for e in edges)}."


def tests(lake: Lake) -> Iterator[Panel]:
    for panels in (_event_study, _readers, _rankings, _risk):
        yield from panels(lake)


def _event_study(lake: Lake) -> Iterator[Panel]:
    if not (rows := lake.query(signals.EVENT_STUDY, "SELECT * FROM t ORDER BY session")):
        return
    kinds = grouped(rows, "news_kind")
    largest_first = sorted(
        kinds, key=lambda kind: (kind != "all", -sum(r["events"] for r in kinds[kind]))
    )
    yield Panel(
        "Returns around good and bad news",
        "Mean return less beta times the market's. The grey band is the day of publication: no one "
        "could act on the news before it ends. Bars are each session's return, with 95% intervals; "
        "lines add them up.",
        [
            Choice(
                "Kind of news", {charts.display_name(k): [_paths(kinds[k])] for k in largest_first}
            )
        ],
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


def _estimate(row: Row, name: str, form: str) -> tuple[object, ...]:
    return (row[name], form), interval(row, name, form), "yes" if row["finding"] else "no"


def _readers(lake: Lake) -> Iterator[Panel]:
    before = "SELECT * FROM t WHERE session = -1 ORDER BY with_price_moves DESC, correlation DESC"
    rows = [
        (
            row["reader"],
            "kept" if row["with_price_moves"] else "left out",
            *_estimate(row, "correlation", "+.3f"),
        )
        for row in lake.query(signals.READER_TESTS, before)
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
        )


def _rankings(lake: Lake) -> Iterator[Panel]:
    rows = [
        (
            charts.display_name(row["signal"]),
            row["horizon"],
            *_estimate(row, "correlation", "+.3f"),
            (row["spread_pct"], "+.2f"),
            interval(row, "spread_pct", "+.2f"),
        )
        for row in lake.query(signals.SIGNAL_TESTS, "SELECT * FROM t ORDER BY signal DESC, horizon")
    ]
    headers = ["Signal", "Sessions ahead", "Correlation", "Interval", "Established"]
    if rows:
        yield Panel(
            "Does it rank stocks?",
            "Each signal at a close, against the abnormal returns that follow. The spread is the "
            "top third's less the bottom third's, after costs. Past return needs no news."
            + _CORRECTED,
            [Grid([*headers, "Spread, %", "Interval"], rows)],
            verdicts.ranking_verdict(lake),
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
        for row in lake.query(signals.RISK_TESTS, "SELECT * FROM t ORDER BY target, horizon, model")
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
            "Forecasts made with earlier data only, and scored by QLIKE. EWMA is a fading mean; "
            f"HAR weighs the last day, week and month.{_CORRECTED}",
            [Grid(headers, rows)],
            verdicts.risk_verdict(lake),
        )
