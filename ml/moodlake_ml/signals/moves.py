"""Tests news against abnormal returns: around events, by sentiment model, and as rankings."""

from collections.abc import Iterator
from itertools import product

import pandas as pd

from moodlake_ml.signals.inference import Row, clustered_mean, series_mean, with_holm
from moodlake_ml.signals.returns import at_rows, later, mean_ahead, rolling_mean, weighted_means

EVENT_SESSIONS = range(-5, 21)  # 0 is the first that opens after the news
MIN_SENTIMENT = 0.3  # of good or bad news
ALL_KINDS = "all"
_PHASES = {-1: "publication", 0: "first session"}

READERS = {
    "sentiment": "mention",
    "article_sentiment": "article",
    "vader_sentiment": "vader",
    "textblob_sentiment": "textblob",
}
READER_SESSIONS = (-1, 0, 1)  # from session_date
PRICE_MOVE = "price_move"

SIGNALS = ("sentiment", "sentiment_change", "fear", "buzz")
BASELINE = "past_return"  # of five sessions, which needs no news
HORIZONS = (1, 5, 20)
MIN_COMPANIES = 5  # in a session's ranking
GROUP_SHARE = 1 / 3
TRADES = 4  # each of the two groups is entered and left


def event_study(rows: pd.DataFrame, news: pd.DataFrame) -> list[Row]:
    """Returns the mean abnormal return around good and bad news.

    An event is all of one company's news, or all of one kind, between two opens.
    """
    dated = at_rows(rows, news)
    # Session 0 is the first to open after the news, so news during a session moves to the next.
    dated["row"] += dated["during_session"].astype(int)
    dated = dated[rows["ticker"].reindex(dated["row"]).to_numpy() == dated["ticker"].to_numpy()]
    of_kinds = pd.concat([dated, dated.assign(news_kind=ALL_KINDS)], ignore_index=True)
    events = weighted_means(of_kinds, ["news_kind", "row"], ["sentiment"])
    events = events[events["sentiment"].abs() >= MIN_SENTIMENT]
    returns = pd.DataFrame(
        {n: later(rows, "abnormal", n).to_numpy()[events["row"]] for n in EVENT_SESSIONS}
    )
    returns["date"] = rows["date"].to_numpy()[events["row"]]
    directions = events["sentiment"].gt(0).map({True: "good", False: "bad"}).to_numpy()
    groups = returns.groupby([events["news_kind"].to_numpy(), directions])
    return with_holm(
        {"news_kind": kind, "direction": direction} | row
        for (kind, direction), group in groups
        for row in _path(group)
    )


def _path(events: pd.DataFrame) -> Iterator[Row]:
    cumulative = 0.0
    for session in EVENT_SESSIONS:
        known = events[session].notna().to_numpy()
        returns, dates = events[session].to_numpy()[known], events["date"].to_numpy()[known]
        if estimate := clustered_mean(100 * returns, dates):
            cumulative += estimate.value
            yield estimate.named("abnormal_pct") | {
                "session": session,
                "phase": _PHASES.get(session, "before" if session < 0 else "after"),
                "events": len(returns),
                "cumulative_pct": cumulative,
                "p_value": estimate.p_value,
            }


def reader_tests(rows: pd.DataFrame, news: pd.DataFrame, neutral: float = 0) -> list[Row]:
    """Tests each sentiment model with no labels: does its tone go with the company's own move?

    Every model's tone for a session is a mean with a neutral headline of the weight `neutral`.
    """
    dated = at_rows(rows, news)
    samples = {True: dated, False: dated[dated["news_kind"] != PRICE_MOVE]}
    return with_holm(
        {"with_price_moves": with_moves} | row
        for with_moves, sample in samples.items()
        for row in _correlations(rows, weighted_means(sample, ["row"], list(READERS), neutral))
    )


def _correlations(rows: pd.DataFrame, tones: pd.DataFrame) -> Iterator[Row]:
    dates = rows["date"].to_numpy()[tones["row"]]
    moves = {n: later(rows, "abnormal", n).to_numpy()[tones["row"]] for n in READER_SESSIONS}
    for (column, reader), session in product(READERS.items(), READER_SESSIONS):
        ranks = pd.DataFrame({"tone": tones[column], "move": moves[session]}).dropna().rank()
        if ranks.nunique().min() < 2:
            continue
        scaled = (ranks - ranks.mean()) / ranks.std(ddof=0)
        products = (scaled["tone"] * scaled["move"]).to_numpy()  # their mean is Spearman's rho
        if estimate := clustered_mean(products, dates[ranks.index]):
            found = {"reader": reader, "session": session, "company_days": len(ranks)}
            yield found | estimate.named("correlation") | {"p_value": estimate.p_value}


def signal_tests(rows: pd.DataFrame, signals: pd.DataFrame, cost_bps: float) -> list[Row]:
    """Tests whether a signal, as known at a close, ranks the stocks' later abnormal returns."""
    dated = at_rows(rows, signals)
    past = rolling_mean(rows[["abnormal"]], rows["ticker"], 5)["abnormal"]
    dated[BASELINE] = past.to_numpy()[dated["row"]]
    return with_holm(_ranking_tests(rows, dated, TRADES * cost_bps / 100))


def _ranking_tests(rows: pd.DataFrame, dated: pd.DataFrame, cost_pct: float) -> Iterator[Row]:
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
                "gross_spread_pct": gross.value if gross else None,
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
    # Ties can leave a group empty. All the stocks on that side of the middle are then used.
    top, bottom = (
        pairs["later"]
        .where(side > edge)
        .groupby(dates)
        .mean()
        .fillna(pairs["later"].where(side > 0).groupby(dates).mean())
        for side in (signal, -signal)
    )
    return both / scale.where(scale > 1e-12), top - bottom
