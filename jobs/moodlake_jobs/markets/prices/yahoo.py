"""Fetches a ticker's adjusted daily bars from Yahoo Finance."""

import numpy as np
import pandas as pd

from moodlake_jobs.pipeline.engines import workspace
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.calendar import ticker_exchanges
from moodlake_lakehouse.errors import MoodlakeError
from moodlake_lakehouse.extras import require_extra
from moodlake_lakehouse.markets.calendar import exchange

JITTER = 1e-4  # of the price. Yahoo's adjusted closes differ by less from one call to the next

_COLUMNS = {
    "Adj Close": "close",
    "Open": "open",
    "High": "high",
    "Low": "low",
    "Volume": "volume",
    # These two do not jitter, so they tell the smallest real change from one that is not.
    "Close": "unadjusted",
    "Dividends": "dividend",
}


def daily_bars(ticker: str, config: Config, earlier: pd.DataFrame, timeout: float) -> pd.DataFrame:
    """Returns the closed sessions' bars. One that only jittered is as in the `earlier` pull."""
    every = _download(ticker, config, timeout)
    own_exchange = ticker_exchanges(config, [ticker])[ticker]
    # During a session, its last trade is given as if it were the close.
    closes = exchange(own_exchange, config.gates.earliest_date).hours["close"]
    last_closed = closes[closes <= pd.Timestamp.now("UTC")].index[-1].date()
    bars: pd.DataFrame = every[every["date"] <= last_closed].reset_index(drop=True)
    if "unadjusted" in earlier:
        bars["close"] = _steady_closes(bars, earlier)
    factor = bars["close"] / bars["unadjusted"]
    for name in ("open", "high", "low"):
        bars[name] *= factor
    return bars


def _download(ticker: str, config: Config, timeout: float) -> pd.DataFrame:
    require_extra("yahoo", "yfinance", "pull.yahoo")
    import yfinance

    yfinance.config.debug.hide_exceptions = False
    yfinance.set_tz_cache_location(str(workspace()))
    try:
        history = yfinance.Ticker(ticker).history
        bars = history(start=config.pull.since, auto_adjust=False, timeout=timeout)
        bars = bars.dropna(subset="Adj Close")
    except Exception as error:  # yfinance passes on its HTTP client's errors too
        raise MoodlakeError(f"pull.yahoo: no prices came for {ticker}: {error}") from None
    columns = {ours: bars[theirs].to_numpy() for theirs, ours in _COLUMNS.items()}
    return pd.DataFrame({"ticker": ticker, "date": bars.index.date, **columns})


def _steady_closes(bars: pd.DataFrame, earlier: pd.DataFrame) -> "pd.Series[float]":
    """A dividend restates every close before it. A split or a correction changes `unadjusted`."""
    before = bars[["date"]].merge(earlier.drop_duplicates("date"), "left", on="date")
    if (bars["dividend"] != before["dividend"].fillna(0)).any():
        return bars["close"]
    is_near = np.isclose(bars["close"], before["close"], rtol=JITTER, atol=0)
    return bars["close"].mask(
        is_near & (bars["unadjusted"] == before["unadjusted"]), before["close"]
    )
