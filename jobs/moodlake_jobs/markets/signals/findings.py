"""What the companies' news is worth: returns around it, and tests of the readers and signals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import (
    Block,
    Chart,
    Choice,
    Finding,
    Grid,
    Heading,
    Interval,
    Terms,
)
from moodlake_jobs.present.wording import count_of, display_name, interval
from moodlake_lakehouse.markets.signals import EVENT_STUDY, READER_TESTS, RISK_TESTS, SIGNAL_TESTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped

_GLOSSARY = {
    # Readers of news
    "mention": "The tone toward the company itself. The signals use this one.",
    "article": "The tone of the whole article.",
    "vader": "A general-purpose word list.",
    "textblob": "A second general-purpose word list.",
    # Signals
    "sentiment": "The tone of the session's news of a company, which is weak if there is little.",
    "sentiment_change": "A company's tone, less its tone in the 20 sessions before.",
    "fear": "The share of a company's articles that a model labelled fear.",
    "buzz": "A company's number of articles, against its usual number.",
    "past_return": "The last five sessions' return. It needs no news.",
    # Models of risk
    "ewma": "A fading mean of the past.",
    "har": "A regression on the last day, week and month.",
    "vix": "The market's index of expected volatility, as a further input.",
}
_SCALE = " A correlation runs from −1 to 1."
_CORRECTED = " Intervals are 95%. “Established” allows for the number of tests."
_ESTIMATE_HEADERS = ("Interval", "Established")


def signal_findings(lake: Lake) -> list[Finding]:
    """Returns a finding for each test. --verbose prints all their answers under one heading."""
    first, *others = _tests(lake)
    if answers := [finding.lead for finding in (first, *others) if finding.lead]:
        first = replace(first, summary=[Heading("What the companies' news is worth"), *answers])
    return [first, *others]


def _tests(lake: Lake) -> Iterator[Finding]:
    readers = lake.query(
        READER_TESTS, "SELECT * FROM t ORDER BY with_price_moves DESC, correlation DESC"
    )
    yield _returns_around_news(lake, readers)
    if before := [row for row in readers if row["session"] == -1]:
        yield _readers(before)
    if tests := lake.query(SIGNAL_TESTS, "SELECT * FROM t ORDER BY signal DESC, horizon"):
        yield _rankings(tests)
    if tests := lake.query(RISK_TESTS, "SELECT * FROM t ORDER BY target, horizon, model"):
        yield _risk(tests)


def _returns_around_news(lake: Lake, readers: Sequence[Row]) -> Finding:
    lead = _tone_verdict([r for r in readers if r["reader"] == "mention" and r["with_price_moves"]])
    return Finding(
        "Returns around good and bad news",
        "Companies' mean return, less what the market's move explains. The grey band is the day of "
        "publication: no one could act on the news before it ends. Bars are each session's return, "
        "with 95% intervals; lines add them up.",
        _event_study(lake),
        lead,
    )


def _tone_verdict(tests: Sequence[Row]) -> str:
    if not tests:
        return ""
    names = {-1: "the session before", 0: "that session", 1: "the next"}
    listed = []
    for row in sorted(tests, key=lambda row: row["session"]):
        caveat = "" if row["finding"] else " (not established)"
        listed.append(f"{row['correlation']:+z.2f} in {names[row['session']]}{caveat}")
    return (
        "The rank correlation of a session's tone with the company's abnormal return is "
        f"{', '.join(listed)}. News reports moves too, so only the next session's is a forecast."
    )


def _event_study(lake: Lake) -> Iterator[Block]:
    kinds = grouped(lake.query(EVENT_STUDY, "SELECT * FROM t ORDER BY session"), "news_kind")
    largest_first = sorted(
        kinds, key=lambda kind: (kind != "all", -sum(r["events"] for r in kinds[kind]))
    )
    if views := {display_name(kind): [_return_chart(kinds[kind])] for kind in largest_first}:
        yield Choice("kind", "Kind of news", views)


def _return_chart(rows: Sequence[Row]) -> Chart:
    traces = []
    for direction, own in sorted(grouped(rows, "direction").items(), reverse=True):
        colour = charts.BLUE if direction == "good" else charts.RED
        sessions = [row["session"] for row in own]
        margins = charts.numbers(r["abnormal_pct_high"] - r["abnormal_pct"] for r in own)
        bars = {
            "type": "bar",
            "x": sessions,
            "y": charts.column(own, "abnormal_pct"),
            "name": direction,
            "marker": {"color": colour, "opacity": 0.35},
            "error_y": {"array": margins, "color": colour, "thickness": 1, "width": 0},
            "showlegend": False,
        }
        name = f"{direction.title()} news: {max(r['events'] for r in own):,} events"
        traces += [
            bars,
            charts.line(name, charts.column(own, "cumulative_pct"), colour, x=sessions),
        ]
    band = {"type": "rect", "x0": -1.5, "x1": -0.5, "y0": 0, "y1": 1, "yref": "paper"}
    layout = {
        "height": 380,
        "xaxis": charts.axis("Sessions from the first in which one could act"),
        "yaxis": charts.axis("Abnormal return, %"),
        "shapes": [band | {"layer": "below", "fillcolor": "#e1e6eb", "line": {"width": 0}}],
    }
    return Chart(traces, layout)


def _readers(tests: Sequence[Row]) -> Finding:
    rows = [
        (
            row["reader"],
            "kept" if row["with_price_moves"] else "left out",
            *_estimate(row, "correlation", "+.3f"),
        )
        for row in tests
    ]
    headers = ["Reader", "Price-move reports", "Correlation", *_ESTIMATE_HEADERS]
    return Finding(
        "Does the reader see what the market saw?",
        "The rank correlation of each model's tone with the company's abnormal return in the "
        "session before the news is counted. It tests the reader, and is no forecast."
        f"{_SCALE}{_CORRECTED}",
        [Grid(headers, rows), Terms([row["reader"] for row in tests], _GLOSSARY)],
    )


def _rankings(tests: Sequence[Row]) -> Finding:
    rows = [
        (
            row["signal"],
            row["horizon"],
            *_estimate(row, "correlation", "+.3f"),
            (row["spread_pct"], "+.2f"),
            Interval.of(row, "spread_pct", "+.2f"),
        )
        for row in tests
    ]
    headers = ["Signal", "Sessions ahead", "Correlation", *_ESTIMATE_HEADERS]
    headers += ["Spread, %", "Spread's interval"]
    of_news = [row for row in tests if row["signal"] != "past_return"]
    return Finding(
        "Does it rank stocks?",
        "Each signal at a close, against the abnormal returns that follow. The spread is the "
        f"top third's less the bottom third's, after costs.{_SCALE}{_CORRECTED}",
        [Grid(headers, rows), Terms([row["signal"] for row in tests], _GLOSSARY)],
        _ranking_verdict(of_news),
        verdict=_in_short("ranks stocks", [row["finding"] for row in of_news]),
    )


def _ranking_verdict(tests: Sequence[Row]) -> str:
    if not (found := [row for row in tests if row["finding"]]):
        return f"No news signal ranks later returns, in {len(tests)} tests." if tests else ""
    best = min(found, key=lambda row: row["p_value"])
    verdict = (
        f"{len(found)} of {len(tests)} tests find that a signal ranks later returns. The surest is "
        f"{best['signal']} at {count_of(best['horizon'], 'session')}, "
        f"with a rank correlation of {best['correlation']:+z.3f}."
    )
    if spread := interval(best, "spread_pct", "+.2f"):
        verdict += f" Its top third less its bottom third earns {spread}% after costs."
    return verdict


def _risk(tests: Sequence[Row]) -> Finding:
    rows = [
        (r["target"], r["horizon"], r["model"], r["baseline"], *_estimate(r, "gain_pct", "+.1f"))
        for r in tests
    ]
    headers = ["Target", "Sessions ahead", "Model", "Against", "Loss saved, %", *_ESTIMATE_HEADERS]
    names = [name for row in tests for name in f"{row['model']}+{row['baseline']}".split("+")]
    # The last model by name is the one with VIX, if there is one. Its baseline is harder to beat.
    with_news = (row for row in tests if row["model"].endswith("news"))
    hardest = [rows[-1] for rows in grouped(with_news, "target", "horizon").values()]
    return Finding(
        "Does it foretell risk?",
        "Forecasts made with earlier data only. The loss saved is how much smaller a model's "
        f"error (QLIKE) is than that of the one it is set against.{_CORRECTED}",
        [Grid(headers, rows), Terms(names, _GLOSSARY)],
        _risk_verdict(hardest),
        verdict=_in_short("foretells risk", list(map(_lowers_loss, hardest))),
    )


def _in_short(claim: str, passed: Sequence[bool]) -> str:
    return f"News {claim} in {sum(passed) or 'none'} of {len(passed)} tests." if passed else ""


def _lowers_loss(test: Row) -> bool:
    return bool(test["finding"] and test["gain_pct"] > 0)


def _risk_verdict(hardest: Sequence[Row]) -> str:
    helped = [
        f"{row['target']} at {count_of(row['horizon'], 'session')} by {row['gain_pct']:.1f}%"
        for row in hardest
        if _lowers_loss(row)
    ]
    if helped:
        count = f"{len(helped)} of {len(hardest)} tests"
        return f"News lowers the loss of risk forecasts in {count}: {', '.join(helped)}."
    return f"News does not improve forecasts of risk, in {len(hardest)} tests." if hardest else ""


def _estimate(row: Row, name: str, form: str) -> tuple[Any, ...]:
    """Returns three cells: a figure, its interval, and whether it is established."""
    return (row[name], form), Interval.of(row, name, form), "yes" if row["finding"] else "no"
