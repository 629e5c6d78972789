"""The exchange whose sessions the settings ask for."""

from typing import TYPE_CHECKING

from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.calendar import exchange

if TYPE_CHECKING:
    from exchange_calendars import ExchangeCalendar

CALENDAR_SETTINGS = ("market.calendar", "gates.earliest_date")


def market_calendar(config: Config) -> "ExchangeCalendar":
    return exchange(config.market.calendar, config.gates.earliest_date)
