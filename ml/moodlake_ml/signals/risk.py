"""Walk-forward forecasts of each company's variance and volume, with and without its news."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import pandas as pd

from moodlake_ml.signals.inference import Array, Row, series_mean, with_holm
from moodlake_ml.signals.returns import at_rows, mean_ahead, rolling_mean

HORIZONS = (1, 5)
FIRST_FIT, REFIT_EVERY = 120, 20  # sessions
EWMA_DECAY = 0.94  # RiskMetrics'
FLOOR = 0.02  # of the month's mean, so that a day with no move or trade has a logarithm
MAX_SILENCE = pd.Timedelta(days=90)  # a longer time with no news is a hole in the files
# Each model, and the one that it must beat.
BASELINES = {"har": "ewma", "har+news": "har", "har+vix": "har", "har+vix+news": "har+vix"}


def risk_tests(rows: pd.DataFrame, signals: pd.DataFrame, vix: "pd.Series[float]") -> list[Row]:
    """`vix` is by date, and may be empty. Only the sessions that the news covers are used."""
    rows = rows.assign(volatility=_variance(rows))
    extras = {"news": _news_terms(rows, signals)}
    is_covered = _is_covered(rows, signals)
    known = vix[vix > 0].sort_index()
    levels = known.reindex(rows["date"], method="ffill", tolerance=pd.Timedelta(days=7)).to_numpy()
    if is_covered.any() and np.isfinite(levels[is_covered]).mean() > 0.9:
        extras["vix"] = np.log(levels)[:, None]
    return with_holm(
        {"target": target, "horizon": horizon} | row
        for target, horizon in product(("volatility", "volume"), HORIZONS)
        for row in _comparisons(_losses(rows, target, horizon, extras, is_covered), horizon)
    )


def _is_covered(rows: pd.DataFrame, signals: pd.DataFrame) -> np.ndarray:
    """Whether each session has news, or lies between two that do and are not far apart."""
    days = pd.DatetimeIndex(signals["session_date"]).unique().sort_values().to_series()
    previous = days.reindex(rows["date"], method="ffill").to_numpy()
    following = days.reindex(rows["date"], method="bfill").to_numpy()
    return np.asarray(following - previous <= MAX_SILENCE)


def _variance(rows: pd.DataFrame) -> "pd.Series[float]":
    """Returns the night's squared return plus Garman and Klass's, or else the squared return."""
    change = np.log1p(rows["change"])
    day, reach = np.log(rows["close"] / rows["open"]), np.log(rows["high"] / rows["low"])
    ranged = (change - day) ** 2 + reach**2 / 2 - (2 * np.log(2) - 1) * day**2
    variance: pd.Series[float] = ranged.where(reach.between(abs(day) - 1e-6, 1)).fillna(change**2)
    return variance


def _news_terms(rows: pd.DataFrame, signals: pd.DataFrame) -> Array:
    dated, terms = at_rows(rows, signals), np.zeros((len(rows), 5))
    tone = dated["sentiment"]
    of_news = (
        np.log1p(dated["articles"]),
        np.log(dated["buzz"]),
        tone.clip(lower=0),
        tone.clip(upper=0),
    )
    terms[dated["row"]] = np.nan_to_num(np.column_stack([*of_news, dated["fear"]]))
    return terms


def _losses(
    rows: pd.DataFrame, target: str, horizon: int, extras: dict[str, Array], is_covered: np.ndarray
) -> pd.DataFrame:
    """Returns each model's QLIKE on each session that all can forecast, as a mean of companies."""
    tickers = rows["ticker"]
    week, month = (rolling_mean(rows[[target]], tickers, n)[target].to_numpy() for n in (5, 22))
    floor = np.where(month > 0, FLOOR * month, np.nan)
    actual = np.maximum(mean_ahead(rows, target, horizon).to_numpy(), floor)
    ewma = rows[target].groupby(tickers).ewm(alpha=1 - EWMA_DECAY).mean().droplevel(0)
    year = rolling_mean(rows[[target]], tickers, 250, 22)[target].to_numpy()
    # Corsi's HAR in logarithms, as ratios to the company's own year, so that one fit serves all.
    past = np.maximum(np.column_stack([rows[target], week, month]), floor[:, None])
    har = np.column_stack([np.ones(len(rows)), np.log(past / year[:, None])])
    terms = {"har": har, **extras}
    usable = is_covered & np.isfinite(np.column_stack([actual, *terms.values()])).all(axis=1)
    sessions, dates = pd.factorize(rows["date"][usable], sort=True)
    ratios = (actual / year)[usable]
    forecasts = {
        "ewma": np.maximum(ewma.reindex(rows.index).to_numpy(), floor)[usable] / year[usable]
    }
    for model in BASELINES:
        if terms.keys() >= set(parts := model.split("+")):
            x = np.hstack([terms[part][usable] for part in parts])
            forecasts[model] = _walk_forward(x, ratios, sessions, horizon)
    errors = pd.DataFrame({name: ratios / forecast for name, forecast in forecasts.items()})
    losses: pd.DataFrame = (errors - np.log(errors) - 1).dropna()
    return losses.groupby(dates[sessions[losses.index]]).mean()


def _walk_forward(x: Array, actual: Array, sessions: np.ndarray, horizon: int) -> Array:
    """Fits the logarithm on all the sessions with a known outcome, and forecasts the next few."""
    order = np.argsort(sessions, kind="stable")
    x, actual, sessions = x[order], actual[order], sessions[order]
    logs, forecasts = np.log(actual), np.full(len(x), np.nan)
    for first in range(FIRST_FIT, sessions.max(initial=0) + 1, REFIT_EVERY):
        known, start, end = np.searchsorted(
            sessions, [first - horizon + 1, first, first + REFIT_EVERY]
        )
        gram = x[:known].T @ x[:known] + 1e-6 * np.eye(x.shape[1])
        weights = np.linalg.solve(gram, x[:known].T @ logs[:known])
        # The mean is above the exponential of the mean logarithm (Duan's smearing).
        smearing = np.exp(logs[:known] - x[:known] @ weights).mean()
        forecasts[order[start:end]] = smearing * np.exp(x[start:end] @ weights)
    return forecasts


def _comparisons(losses: pd.DataFrame, horizon: int) -> Iterator[Row]:
    """Diebold and Mariano's test of each model against its baseline."""
    for model, baseline in BASELINES.items():
        if model not in losses:
            continue
        gains = 100 * (losses[baseline] - losses[model]) / losses[baseline].mean()
        if estimate := series_mean(gains, horizon):
            yield {
                "model": model,
                "baseline": baseline,
                "sessions": len(losses),
                "qlike": losses[model].mean(),
                "baseline_qlike": losses[baseline].mean(),
                **estimate.named("gain_pct"),
                "p_value": estimate.p_value,
            }
