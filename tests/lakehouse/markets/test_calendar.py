from datetime import UTC, date, datetime, timedelta

import exchange_calendars as calendars
import pandas as pd
import pytest

from moodlake_lakehouse.markets import calendar
from moodlake_lakehouse.markets.calendar import (
    exchange,
    session_after,
    session_before,
    with_session,
)


@pytest.fixture
def bounded(monkeypatch):
    """Gives an installed calendar these bounds, so that no test depends on the package's own."""

    def set_bounds(name, first, last):
        kind = type(calendars.get_calendar(name))
        monkeypatch.setattr(kind, "bound_min", classmethod(lambda _: pd.Timestamp(first)))
        monkeypatch.setattr(kind, "bound_max", classmethod(lambda _: pd.Timestamp(last)))
        calendar._calendar.cache_clear()

    yield set_bounds
    calendar._calendar.cache_clear()


def weekdays(name, monday):
    sessions = exchange(name, monday).sessions
    return " ".join(sessions[sessions < str(monday + timedelta(days=7))].strftime("%a"))


def test_beyond_its_bounds_a_calendar_goes_on_by_the_exchanges_own_week(bounded):
    bounded("XSAU", "2022-01-01", "2022-12-31")
    bounded("XSHG", "2022-01-01", "2022-12-31")
    for monday in (date(2019, 3, 4), date(2024, 3, 4)):
        assert weekdays("XSAU", monday) == "Mon Tue Wed Thu Sun"
        assert weekdays("XSHG", monday) == "Mon Tue Wed Thu Fri"
    assert weekdays("XSAU", date(2012, 3, 5)) == "Mon Tue Wed Sat Sun"
    assert weekdays("XSHG", date(2022, 4, 4)) == "Wed Thu Fri"  # within them, holidays are known


def test_no_session_is_lost_or_doubled_at_a_bound(bounded):
    whole = exchange("XSES", date(2022, 3, 1)).hours["2022-03-01":"2022-03-31"]
    for first, last in (("2022-03-09", "2022-03-22"), ("2021-01-01", "2022-03-01")):
        bounded("XSES", first, last)
        hours = exchange("XSES", date(2022, 3, 1)).hours["2022-03-01":"2022-03-31"]
        assert hours.to_dict() == whole.to_dict()


def test_a_day_taken_for_a_session_is_corrected_once_its_holiday_is_known(bounded):
    friday, monday, tuesday = date(2022, 12, 30), date(2023, 1, 2), date(2023, 1, 3)
    bounded("XSHG", "2022-01-01", "2022-12-31")
    assert session_after(exchange("XSHG", friday), friday, 1) == monday
    bounded("XSHG", "2022-01-01", "2023-12-31")
    assert session_after(exchange("XSHG", friday), friday, 1) == tuesday
    assert session_before("XSHG", tuesday) == friday


def test_news_beyond_the_bounds_gets_the_first_close_after_it(bounded, frame):
    bounded("XSAU", "2022-01-01", "2022-12-31")
    thursdays = [(2019, 3, 7, 11), (2019, 3, 7, 13), (2024, 3, 7, 13)]  # it closes at 12:00 UTC
    articles = frame(
        "published_at timestamp, has_time boolean",
        *((datetime(*each, tzinfo=UTC), True) for each in thursdays),
    )
    dated = with_session(articles, exchange("XSAU", date(1980, 1, 1))).collect()
    sessions = [str(row.session_date) for row in sorted(dated)]
    assert sessions == ["2019-03-07", "2019-03-10", "2024-03-10"]
