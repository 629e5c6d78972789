"""Tests whether a signal, as known at a close, ranks the stocks' later abnormal returns."""

from collections.abc import Iterator

import pandas as pd

from moodlake_ml.signals.inference import Row, corrected, series_mean
from moodlake_ml.signals.returns import at_rows, mean_ahead, rolling_mean

SIGNALS = ("sentiment", "sentiment_change", "fear", "buzz")
BASELINE = "past_return"  # of five sessions, which needs no news
HORIZONS = (1, 5, 20)
MIN_COMPANIES = 5  # in a session's ranking
GROUP_SHARE = 1 / 3
TRADES = 4  # each of the two groups is entered and left


def signal_tests(rows: pd.DataFrame, signals: pd.DataFrame, cost_bps: float) -> list[Row]:
    dated = at_rows(rows, signals)
    past = rolling_mean(rows[["abnormal"]], rows["ticker"], 5)["abnormal"]
    dated[BASELINE] = past.to_numpy()[dated["row"]]
    return corrected(_tests(rows, dated, TRADES * cost_bps / 100))


def _tests(rows: pd.DataFrame, dated: pd.DataFrame, cost_pct: float) -> Iterator[Row]:
    for horizon in HORIZONS:
        returns = 100 * horizon * mean_ahead(rows, "abnormal", horizon).to_numpy()[dated["row"]]
        for name in (*SIGNALS, BASELINE):
            pairs = pd.DataFrame({"date": dated["date"], "signal": dated[name], "later": returns})
            correlations, spreads = _by_session(pairs.dropna())
            if not (correlation := series_mean(correlations, horizon)):
                continue
            gross = series_mean(spreads, horizon)
            net = series_mean(spreads - cost_pct, horizon)
            yield {
                "signal": name,
                "horizon": horizon,
                "sessions": int(correlations.count()),
                **correlation.named("correlation"),
                "p_value": correlation.p_value,
                "gross_spread_pct": gross and gross.value,
                **(net.named("spread_pct") if net else {}),
            }


def _by_session(pairs: pd.DataFrame) -> "tuple[pd.Series[float], pd.Series[float]]":
    """Returns each session's rank correlation, and its top group's return less its bottom's."""
    pairs = pairs[pairs.groupby("date")["signal"].transform("size") >= MIN_COMPANIES]
    dates, sessions = pairs["date"], pairs.groupby("date")
    sizes = sessions["signal"].transform("size")
    signal, outcome = ((sessions[name].rank() - 0.5) / sizes - 0.5 for name in ("signal", "later"))
    both, one, other = (x.groupby(dates).sum() for x in (signal * outcome, signal**2, outcome**2))
    scale, edge = (one * other) ** 0.5, 0.5 - GROUP_SHARE
    # With ties, a group may be empty: then all on that side of the middle stand for it.
    top, bottom = (
        pairs["later"]
        .where(side > edge)
        .groupby(dates)
        .mean()
        .fillna(pairs["later"].where(side > 0).groupby(dates).mean())
        for side in (signal, -signal)
    )
    return both / scale.where(scale > 1e-12), top - bottom
