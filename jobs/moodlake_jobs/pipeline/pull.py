"""Pulls closes from Yahoo Finance and series from FRED, into files that bronze then loads."""

import logging
import os
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

import pandas as pd
import requests
from requests.adapters import HTTPAdapter
from upath import UPath
from urllib3.util import Retry

from moodlake_jobs.pipeline.engines import workspace
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.calendar import market_calendar
from moodlake_jobs.settings.forecast import Pull
from moodlake_lakehouse.errors import InputError, MoodlakeError
from moodlake_lakehouse.extras import require_extra
from moodlake_lakehouse.markets.universe_files import load_universe

log = logging.getLogger(__name__)

TIMEOUT, RETRIES = 30, 3


def pull(source: str, config: Config, folder: UPath, afresh: bool) -> list[UPath]:
    """Returns the series' files, downloaded if `afresh`: whole, as dividends restate the past."""
    fetch: Callable[[str], pd.DataFrame]
    if source == "prices":
        names, fetch = _tickers(config), partial(_yahoo, config=config)
    else:
        names, fetch = config.pull.fred, partial(_fred, settings=config.pull)
    files = [folder / f"{quote(name, safe='').replace('%', '_')}.parquet" for name in names]
    if not afresh:
        return files
    log.info("pulling %d series for bronze.%s", len(names), source)
    folder.mkdir(parents=True, exist_ok=True)
    for name, file in zip(names, files, strict=True):
        content = fetch(name).to_parquet(index=False)
        if not file.exists() or file.read_bytes() != content:  # so a rerun sees no change
            file.write_bytes(content)
    return files


def _tickers(config: Config) -> list[str]:
    funds = [sector.ticker for sector in load_universe(config.universe).sectors if sector.ticker]
    named = (funds if name == "SECTORS" else [name] for name in config.pull.yahoo)
    return list(dict.fromkeys(ticker for tickers in named for ticker in tickers))


def _yahoo(ticker: str, config: Config) -> pd.DataFrame:
    require_extra("yahoo", "yfinance", "pull.yahoo")
    import yfinance

    yfinance.config.debug.hide_exceptions = False
    yfinance.set_tz_cache_location(str(workspace()))
    try:
        bars = yfinance.Ticker(ticker).history(start=config.pull.since, timeout=TIMEOUT)
        bars = bars.dropna(subset="Close")
    except Exception as error:  # yfinance passes on its HTTP client's errors too
        raise MoodlakeError(f"pull.yahoo: no prices came for {ticker}: {error}") from None
    # During a session, its last trade is given as if it were the close.
    calendar = market_calendar(config)
    last_closed = calendar.closes[calendar.closes <= pd.Timestamp.now("UTC")].index[-1].date()
    columns = {
        name.lower(): bars[name].to_numpy() for name in ("Close", "Open", "High", "Low", "Volume")
    }
    table = pd.DataFrame({"ticker": ticker, "date": bars.index.date, **columns})
    return pd.DataFrame(table[table["date"] <= last_closed])


def _fred(series: str, settings: Pull) -> pd.DataFrame:
    if not (key := os.environ.get(settings.fred_key_variable, "").strip()):
        raise InputError(f"pull.fred needs your key in the variable {settings.fred_key_variable}.")
    session = requests.Session()
    passing = (429, 500, 502, 503, 504)
    retry = Retry(RETRIES, status_forcelist=passing, backoff_factor=1, raise_on_status=False)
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
