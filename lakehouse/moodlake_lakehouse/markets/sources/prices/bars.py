"""What is decided for each file of prices: whether its bars are intraday, and their dates."""

import re
from datetime import date, datetime
from zoneinfo import ZoneInfo

import numpy as np

from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.conventions import Evidence
from moodlake_lakehouse.ingest.reading.sample import FIRST_RECORDS
from moodlake_lakehouse.ingest.values import tickers
from moodlake_lakehouse.ingest.values.dates import parse_timestamp, states_zone
from moodlake_lakehouse.markets.calendar import exchange_of_ticker, exchange_zone
from moodlake_lakehouse.markets.sources.prices.names import known_names, ticker_in_path


def is_intraday(file: Evidence) -> bool:
    first = set(file.sampled("date")[:FIRST_RECORDS])
    parsed = [each for each in map(parse_timestamp, first) if each]
    days = {each.day for each in parsed}
    intraday = len(set(parsed)) > len(days) or len(set(file.sampled("time"))) > 1
    is_shifted = {day.weekday() for day in days if day} in ({6, 0, 1, 2, 3}, {1, 2, 3, 4, 5})
    if is_shifted and not any(map(states_zone, first)):
        file.notes.append(
            "has closes on a weekend day and none on one weekday. Unless its exchange trades so, "
            "its dates are in another time zone than the exchange's, and are a day out."
        )
    if intraday:
        file.notes.append("has intraday bars, so each day's latest was taken for its close.")
    return intraday


def zone_of_bars(file: Evidence) -> str | None:
    """Returns the zone on whose clock the bars' dates are read, or None to take them as written.

    It is their exchange's, unless that puts bars on a weekend and another zone does not.
    """
    if not any(map(states_zone, file.sampled("date")[:FIRST_RECORDS])):
        return None
    names = set(map(tickers.parse_ticker, file.sampled("ticker")))
    names = names or {ticker_in_path(file_names.named_path(file)) or ""}
    known = known_names().values()
    code, *others = {exchange_of_ticker(n) or ("XNYS" if n in known else None) for n in names}
    bars = [bar for bar in map(parse_timestamp, file.sampled("date")) if bar and bar.epoch_us]
    zones: list[str | None] = [None]
    if code and not others:
        zones = [exchange_zone(code), None]
    elif _may_be_off_by_a_day(file.sampled("date")[0], [bar.epoch_us or 0 for bar in bars]):
        zones = [None, "Pacific/Auckland", "America/New_York"]  # as written, east, or west
    days = {zone: [day_in(zone, bar.epoch_us) or bar.day for bar in bars] for zone in zones}
    zone = next((z for z in zones if all(d and d.weekday() < 5 for d in days[z])), zones[0])
    if days[zone] != days[None]:
        file.notes.append("dated its bars by their exchange's clock, and not as written.")
    return zone


def _may_be_off_by_a_day(written: str, times: list[int]) -> bool:
    """Bars with a local offset are right as written, and monthly ones may fall on a weekend."""
    is_daily = len(set(times)) > 1 and np.median(np.diff(sorted(set(times)))) < 4 * 86_400e6
    return bool(is_daily) and not re.search(r"[+-](?!00)\d\d:?\d\d$", written)


def day_in(zone: str | None, epoch_us: int | None) -> date | None:
    if not (zone and epoch_us):
        return None
    return datetime.fromtimestamp(epoch_us / 1e6, ZoneInfo(zone)).date()
