"""Pulls closes from Yahoo Finance and series from FRED, and keeps each in a file.

Bronze loads the files together as one table, and so stores only the rows that have changed.
"""

import logging
import os
import time
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from urllib.parse import quote

import numpy as np
import pandas as pd
import requests
from requests.adapters import HTTPAdapter
from upath import UPath
from urllib3.util import Retry

from moodlake_jobs.markets.calendar import ticker_exchanges
from moodlake_jobs.pipeline.engines import workspace
from moodlake_jobs.pipeline.stage import Pulled
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.markets import Pull
from moodlake_lakehouse.errors import InputError, MoodlakeError, require_extra
from moodlake_lakehouse.ingest.bronze.discovery import SourceTable, table_of_files
from moodlake_lakehouse.markets.calendar import exchange
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.paths import parquet_files
from moodlake_ml.models.atomic import write_atomically

log = logging.getLogger(__name__)

TIMEOUT, RETRIES = 30, 3
YAHOO_WAITS = (2, 8)  # seconds before each retry. yfinance itself never waits after a 429
# By name, since yfinance passes on the errors of whichever HTTP client it uses.
_OUTAGES = {"YFRateLimitError", "ConnectionError", "ProxyError", "Timeout"}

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


class _NoSeriesError(Exception):
    """One series did not come. The message says why."""


class _RefusedError(_NoSeriesError):
    """The service says that the series' name or the key is wrong."""


class _OutageError(_NoSeriesError):
    """The service is out of reach or limits its rate, even after some retries."""


def pull(source: str, config: Config, folder: UPath, afresh: bool) -> Pulled:
    """Returns the table of the series in `folder`, and first downloads them if `afresh`.

    Each series is downloaded whole, since a dividend restates the earlier closes. So one that fails
    today has no gap after its next pull.
    """
    names = _tickers(config) if source == "prices" else config.pull.fred
    files = {n: folder / f"{quote(n, safe='').replace('%', '_')}.parquet" for n in names}
    failures = _update_files(source, config, files) if afresh else {}
    table = _table_of_series(folder)
    if not failures:
        return Pulled(table)
    missing = [name for name in files if name in failures]
    notes = _describe(source, {name: failures[name] for name in missing})
    for note in notes:
        log.warning("%s", note)
    error = None
    if len(missing) == len(files):
        is_refused = all(isinstance(each, _RefusedError) for each in failures.values())
        error = (InputError if is_refused else MoodlakeError)(
            "\n".join([*notes, "The rest of the run is done."])
        )
    return Pulled(table, missing, notes, error)


def _table_of_series(folder: UPath) -> SourceTable | None:
    """A series that is no longer asked for is in it too, since its rows would leave silver."""
    files = parquet_files(folder)
    series = [rows for file in files if not (rows := _table_in(file.read_bytes())).empty]
    return table_of_files(folder, files, pd.concat(series, ignore_index=True)) if series else None


def _update_files(
    source: str, config: Config, files: Mapping[str, UPath]
) -> dict[str, _NoSeriesError]:
    """Downloads the series into their files, and returns the failures by name."""
    log.info("pulling %d series for bronze.%s", len(files), source)
    # The longest unchanged go first, or a limit on the rate would cut off the same ones every day.
    waiting = sorted(files, key=lambda n: files[n].stat().st_mtime if files[n].exists() else 0)
    failures: dict[str, _NoSeriesError] = {}
    for position, name in enumerate(waiting):
        try:
            _update_file(source, name, config, files[name])
        except _NoSeriesError as error:
            failures[name] = error
            # One series might time out by itself, but two in a row mean that the rest would too.
            before = failures.get(waiting[position - 1]) if position else None
            if isinstance(error, _OutageError) and isinstance(before, _OutageError):
                return failures | dict.fromkeys(waiting[position:], error)
    return failures


def _update_file(source: str, name: str, config: Config, file: UPath) -> None:
    stored = file.read_bytes() if file.exists() else b""
    earlier = _table_in(stored)
    table = _daily_bars(name, config, earlier) if source == "prices" else _fred(name, config.pull)
    if table.empty:
        raise _NoSeriesError(f"it has none since {config.pull.since}")
    if not earlier.empty:  # a day that the service leaves out this time is kept
        table = pd.concat([earlier[~earlier["date"].isin(table["date"])], table])
    content = table.sort_values("date", kind="stable").to_parquet(index=False)
    if content != stored:  # so a rerun sees no change
        write_atomically(file, content)


def _describe(source: str, failures: Mapping[str, _NoSeriesError]) -> list[str]:
    """Returns a note on each cause of failure."""
    by_cause: dict[str, list[str]] = {}
    for name, error in failures.items():
        by_cause.setdefault(str(error).rstrip("."), []).append(name)
    setting, what = ("pull.yahoo", "prices") if source == "prices" else ("pull.fred", "values")
    return [
        f"{setting}: no {what} came for {', '.join(names)}: {cause}. "
        f"Earlier {what} are kept, and the next run asks again."
        for cause, names in by_cause.items()
    ]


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
    from yfinance.data import YfData

    yfinance.config.debug.hide_exceptions = False
    yfinance.set_tz_cache_location(str(workspace()))
    waits = list(YAHOO_WAITS)
    while True:
        try:
            history = yfinance.Ticker(ticker).history
            bars = history(start=config.pull.since, auto_adjust=False, timeout=TIMEOUT)
            return _as_table(ticker, bars.dropna(subset="Adj Close"))
        except Exception as error:  # yfinance passes on its HTTP client's errors too
            YfData.cache_get.cache_clear()  # or a later run in this process gets the same reply
            cause = str(error).strip().partition("\n")[0][:200] or type(error).__name__
            if not _is_outage(error):
                raise _NoSeriesError(cause) from None
            if not waits:
                raise _OutageError(cause) from None
            log.info("Yahoo is busy or out of reach. Asking again in %d s.", waits[0])
            time.sleep(waits.pop(0))


def _is_outage(error: Exception) -> bool:
    return any(kind.__name__ in _OUTAGES for kind in type(error).__mro__)


def _as_table(ticker: str, bars: Any) -> pd.DataFrame:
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
        if reply.status_code == 429:
            raise _OutageError("FRED answers that there are too many requests")
        if reply.status_code >= 500:
            raise _NoSeriesError(f"FRED answers with HTTP {reply.status_code}")
        answer = reply.json()
        if reply.status_code == 400:
            said = str(answer["error_message"]).replace(key, "***")
            raise _RefusedError(f"FRED refused {series}: {said}")
        rows = [(series, each["date"], each["value"]) for each in answer["observations"]]
    except (requests.RequestException, LookupError, TypeError) as error:
        problem = type(error).__name__  # its text would hold the address, and so the key
        raise (_OutageError if _is_outage(error) else _NoSeriesError)(problem) from None
    return pd.DataFrame([row for row in rows if row[2] != "."], columns=["series", "date", "value"])
