from datetime import UTC, date, datetime

import pytest

from moodlake_lakehouse.markets.calendar import exchange
from moodlake_lakehouse.markets.supply_chain.impacts import abnormal_ahead, first_closes, horizons

CALENDAR = exchange("XNYS", date(1980, 1, 1))


def day(number, month=3):
    return date(2021, month, number)


def waits(frame, moves):
    returns = frame(
        "ticker string, date date, change_pct double, reason string",
        *(("A", day(n), move, "gap" if move is None else None) for n, move in moves.items()),
    )
    return sorted(horizons(returns, 2, 3).collect())


def test_the_wait_for_a_drop_is_capped_and_censored(frame):
    rows = waits(frame, {1: 0.0, 2: -2.0, 3: 1.0, 4: 0.0, 5: -3.0, 8: 0.0, 9: 0.0})
    assert [row.horizon for row in rows] == [3, 3, 3, 2, 1, 2, 1]
    assert [row.censored for row in rows] == [True, True, False, False, False, True, True]
    assert (rows[2].drop_date, rows[2].drop_pct, rows[0].drop_date) == (day(5), -3, None)
    assert (rows[0].base_rate, rows[0].base_horizon) == pytest.approx((1 / 7, 12 / 5))


def test_the_wait_for_a_drop_ends_at_a_session_with_no_return(frame):
    rows = waits(frame, {1: 0.0, 2: None, 3: -3.0})
    assert [(row.horizon, row.censored) for row in rows] == [(1, True), (1, False)]


def test_the_wait_begins_with_the_first_close_on_the_companys_own_exchange(frame):
    noon_in_new_york = datetime(2021, 3, 5, 17, tzinfo=UTC)
    articles = frame(
        "article_id string, published_at timestamp, has_time boolean", ("a", noon_in_new_york, True)
    )
    events = articles.selectExpr("article_id", "'strike' AS event_id")
    calendars = {"": CALENDAR, "XTKS": exchange("XTKS", day(1))}
    found = first_closes(events, articles, calendars).collect()
    assert {row.exchange: row.company_session for row in found} == {"": day(5), "XTKS": day(8)}


def test_abnormal_returns_add_up_from_the_first_close_and_only_if_complete(frame):
    moves = [9.0, -3.0, 1.0, 1.0, 1.0, None, 2.0]
    returns = frame(
        "ticker string, session_date date, abnormal_pct double",
        *(("A", day(n), move) for n, move in enumerate(moves, 1)),
    )
    first, second, *_ = sorted(abnormal_ahead(returns).collect())
    assert (first[2:], second[2:]) == ((9, 9, None), (-3, None, None))
