"""Pulls closes from Yahoo Finance and series from FRED, into files that bronze then loads."""

import logging
import os
from io import BytesIO
from urllib.parse import quote

import numpy as np
import pandas as pd
import requests
from requests.adapters import HTTPAdapter
from upath import UPath
from urllib3.util import Retry

from moodlake_jobs.markets.calendar import ticker_exchanges
from moodlake_jobs.pipeline.engines import workspace
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.markets import Pull
from moodlake_lakehouse.errors import InputError, MoodlakeError, require_extra
from moodlake_lakehouse.markets.calendar import exchange
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_ml.models.atomic import write_atomically

log = logging.getLogger(__name__)

TIMEOUT, RETRIES = 30, 3

JITTER = 1e-4  # of the price. Yahoo's adjusted closes differ by less from one call to the next

_COLUMNS = {
    "Adj Close": "close",
    "Open": "open",
    "High": "high",
    "Low": "low",
    "Volume": "volume",
    # These two do not jitter, so they show whether a small change is real.
    "Close": "unadjusted",
    "Dividends": "dividend",
}


def pull(source: str, config: Config, folder: UPath, afresh: bool) -> list[UPath]:
    """Returns the series' files, and first downloads them if `afresh`.

    Each series is downloaded whole, since a dividend restates the earlier closes.
    """
    names = _tickers(config) if source == "prices" else config.pull.fred
    files = [folder / f"{quote(name, safe='').replace('%', '_')}.parquet" for name in names]
    if not afresh:
        return files
    log.info("pulling %d series for bronze.%s", len(names), source)
    for name, file in zip(names, files, strict=True):
        earlier = file.read_bytes() if file.exists() else b""
        if source == "prices":
            table = _daily_bars(name, config, _table_in(earlier))
        else:
            table = _fred(name, config.pull)
        if (content := table.to_parquet(index=False)) != earlier:  # so a rerun sees no change
            write_atomically(file, content)
    return files


def _table_in(content: bytes) -> pd.DataFrame:
    try:
        return pd.read_parquet(BytesIO(content))
    except (ValueError, OSError):  # there is no earlier file, or it was cut short
        return pd.DataFrame()


def _tickers(config: Config) -> list[str]:
    funds = [sector.ticker for sector in load_universe(config.universe).sectors if sector.ticker]
    named = (funds if name == "SECTORS" else [name] for name in config.pull.yahoo)
    return list(dict.fromkeys(ticker for tickers in named for ticker in tickers))


def _daily_bars(ticker: str, config: Config, earlier: pd.DataFrame) -> pd.DataFrame:
    """Returns Yahoo's adjusted bars of the sessions that have closed."""
    every = _download(ticker, config)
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


def _download(ticker: str, config: Config) -> pd.DataFrame:
    require_extra("yahoo", "yfinance", "pull.yahoo")
    import yfinance

    yfinance.config.debug.hide_exceptions = False
    yfinance.set_tz_cache_location(str(workspace()))
    try:
        history = yfinance.Ticker(ticker).history
        bars = history(start=config.pull.since, auto_adjust=False, timeout=TIMEOUT)
        bars = bars.dropna(subset="Adj Close")
    except Exception as error:  # yfinance passes on its HTTP client's errors too
        raise MoodlakeError(f"pull.yahoo: no prices came for {ticker}: {error}") from None
    columns = {ours: bars[theirs].to_numpy() for theirs, ours in _COLUMNS.items()}
    return pd.DataFrame({"ticker": ticker, "date": bars.index.date, **columns})


def _steady_closes(bars: pd.DataFrame, earlier: pd.DataFrame) -> "pd.Series[float]":
    """Returns the closes, keeping the `earlier` pull's where they have only jittered.

    A real change comes with a new dividend, or with a change of `unadjusted`.
    """
    before = bars[["date"]].merge(earlier.drop_duplicates("date"), "left", on="date")
    if (bars["dividend"] != before["dividend"].fillna(0)).any():
        return bars["close"]
    is_near = np.isclose(bars["close"], before["close"], rtol=JITTER, atol=0)
    return bars["close"].mask(
        is_near & (bars["unadjusted"] == before["unadjusted"]), before["close"]
    )


def _fred(series: str, settings: Pull) -> pd.DataFrame:
    if not (key := os.environ.get(settings.fred_key_variable, "").strip()):
        raise InputError(f"pull.fred needs your key in the variable {settings.fred_key_variable}.")
    session = requests.Session()
    transient = (429, 500, 502, 503, 504)
    retry = Retry(RETRIES, status_forcelist=transient, backoff_factor=1, raise_on_status=False)
    session.mount(settings.fred_url, HTTPAdapter(max_retries=retry))
    asked = {"series_id": series, "observation_start": str(settings.since), "file_type": "json"}
    try:
        reply = session.get(
            f"{settings.fred_url.rstrip('/')}/series/observations",
            params={**asked, "api_key": key},
            timeout=TIMEOUT,
            allow_redirects=False,
        )
        answer = reply.json()
        if reply.status_code == 400:
            said = str(answer["error_message"]).replace(key, "***")
            raise InputError(f"pull.fred: FRED refused {series}: {said}")
        rows = [(series, each["date"], each["value"]) for each in answer["observations"]]
    except (requests.RequestException, LookupError, TypeError) as error:
        problem = type(error).__name__  # its text would hold the address, and so the key
        raise MoodlakeError(f"pull.fred: no values came for {series} ({problem}).") from None
    return pd.DataFrame([row for row in rows if row[2] != "."], columns=["series", "date", "value"])
