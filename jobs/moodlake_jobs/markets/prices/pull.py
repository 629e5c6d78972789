"""Pulls closes from Yahoo Finance and series from FRED, into files that bronze then loads."""

import logging
import os
from io import BytesIO
from urllib.parse import quote

import pandas as pd
import requests
from requests.adapters import HTTPAdapter
from upath import UPath
from urllib3.util import Retry

from moodlake_jobs.markets.prices.yahoo import daily_bars
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.forecast import Pull
from moodlake_lakehouse.errors import InputError, MoodlakeError
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_ml.files.atomic import write_atomically

log = logging.getLogger(__name__)

TIMEOUT, RETRIES = 30, 3


def pull(source: str, config: Config, folder: UPath, afresh: bool) -> list[UPath]:
    """Returns the series' files, downloaded if `afresh`: whole, as dividends restate the past."""
    names = _tickers(config) if source == "prices" else config.pull.fred
    files = [folder / f"{quote(name, safe='').replace('%', '_')}.parquet" for name in names]
    if not afresh:
        return files
    log.info("pulling %d series for bronze.%s", len(names), source)
    for name, file in zip(names, files, strict=True):
        earlier = file.read_bytes() if file.exists() else b""
        if source == "prices":
            table = daily_bars(name, config, _table_in(earlier), TIMEOUT)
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
