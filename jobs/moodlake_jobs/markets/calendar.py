"""The exchange whose sessions the settings ask for."""

from collections.abc import Iterable
from datetime import timedelta

from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.calendar import Calendar, exchange, exchange_of_ticker
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.lake import Lake

CALENDAR_SETTINGS = ("market.calendar", "gates.earliest_date")
# The longest gap between an article's session on the lake's exchange and on a company's own.
SESSION_SLACK = timedelta(days=14)


def market_calendar(config: Config) -> Calendar:
    return exchange(config.market.calendar, config.gates.earliest_date)


def ticker_exchanges(config: Config, tickers: Iterable[str]) -> dict[str, str]:
    """Returns each ticker's exchange: by the universe, or else its suffix, or else the lake's."""
    listed = {each.ticker: each.calendar for each in load_universe(config.universe).companies}
    return {t: listed.get(t) or exchange_of_ticker(t) or config.market.calendar for t in tickers}


def universe_calendars(config: Config, lake: Lake) -> dict[str, Calendar]:
    return calendars(config, (row.get("exchange") for row in lake.query(UNIVERSE)))


def calendars(config: Config, exchanges: Iterable[str | None]) -> dict[str, Calendar]:
    """Returns the calendars of these exchanges by name, and the lake's own as ""."""
    names = sorted({"", *filter(None, exchanges)})
    return {n: exchange(n or config.market.calendar, config.gates.earliest_date) for n in names}
