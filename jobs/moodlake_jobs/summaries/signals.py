"""The three questions about the companies' news, each answered in a sentence or two."""

import textwrap

from moodlake_jobs.present.output import interval
from moodlake_lakehouse.markets.signals import READER_TESTS, RISK_TESTS, SIGNAL_TESTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

_OWN = "reader = 'mention' AND with_price_moves"


def reader_verdict(lake: Lake) -> str:
    if not (rows := lake.query(READER_TESTS, f"SELECT * FROM t WHERE {_OWN} ORDER BY session")):
        return ""
    names = {-1: "the session before", 0: "that session", 1: "the next"}
    listed = ", ".join(
        f"{row['correlation']:+.2f} in {names[row['session']]}"
        + " (not established)" * (not row["finding"])
        for row in rows
    )
    return (
        f"The rank correlation of a session's tone with the company's abnormal return is {listed}."
        " News reports moves too, so only the next session's is a forecast."
    )


def ranking_verdict(lake: Lake) -> str:
    rows = lake.query(
        SIGNAL_TESTS, "SELECT * FROM t WHERE signal <> 'past_return' ORDER BY p_value"
    )
    if not (found := [row for row in rows if row["finding"]]):
        return f"No news signal ranks later returns, in {len(rows)} tests." * bool(rows)
    best = found[0]
    spread = interval(best, "spread_pct", "+.2f")
    return (
        f"{len(found)} of {len(rows)} tests find that a signal ranks later returns. The surest is "
        f"{best['signal']} at {_sessions(best)}, "
        f"with a rank correlation of {best['correlation']:+.3f}."
    ) + f" Its top third less its bottom third earns {spread}% after costs." * bool(spread)


def risk_verdict(lake: Lake) -> str:
    rows = lake.query(
        RISK_TESTS,
        "SELECT * FROM t WHERE model LIKE '%news' ORDER BY target, horizon, model",
    )
    hardest = {(row["target"], row["horizon"]): row for row in rows}.values()  # with VIX, if any
    helped = [
        f"{row['target']} at {_sessions(row)} by {row['gain_pct']:.1f}%"
        for row in hardest
        if row["finding"] and row["gain_pct"] > 0
    ]
    if not helped:
        return f"News does not improve forecasts of risk, in {len(hardest)} tests." * bool(rows)
    count = f"{len(helped)} of {len(hardest)} tests"
    return f"News lowers the loss of risk forecasts in {count}: {', '.join(helped)}."


def _sessions(row: Row) -> str:
    return f"{row['horizon']} session{'s' * (row['horizon'] > 1)}"


def signals_summary(lake: Lake) -> str:
    verdicts = [
        textwrap.fill(each(lake), 100) for each in (reader_verdict, ranking_verdict, risk_verdict)
    ]
    return "\n".join(["What the companies' news is worth", *filter(None, verdicts)]) * any(verdicts)
