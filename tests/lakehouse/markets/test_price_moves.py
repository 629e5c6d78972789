import random
from datetime import UTC, date, datetime
from itertools import combinations

import pytest

from moodlake_lakehouse.markets.calendar import exchange, session_dates
from moodlake_lakehouse.markets.graphs.co_movement import paired_days, rates
from moodlake_lakehouse.markets.supply_chain.impacts import first_closes, horizons
from moodlake_lakehouse.markets.supply_chain.macro import as_known

CALENDAR = exchange("XNYS", date(1980, 1, 1))
CHANGES = "ticker string, date date, change double"


def day(number, month=3):
    return date(2021, month, number)


def test_the_rates_are_what_listing_every_pair_gives(frame):
    rng, days = random.Random(0), range(1, 25)
    moves = {(t, n): rng.choice((-3.0, -2.0, 0.0, 1.0, 2.5)) for t in "ABCDE" for n in days}
    changes = frame(CHANGES, *((t, day(n), change) for (t, n), change in moves.items()))
    chosen = [("B", "A", None, None), ("C", "D", day(1), day(31)), ("A", "E", day(1, 4), day(9, 4))]
    pairs = frame("ticker_1 string, ticker_2 string, month date, period_end date", *chosen)

    def together(*listed):
        both = [(moves[a, n], moves[b, n]) for a, b in listed for n in days]
        return [one * two > 0 for one, two in both if max(abs(one), abs(two)) > 2]

    others = together(*set(combinations("ABCDE", 2)) - {("A", "B"), ("C", "D")})
    found = sorted(rates(paired_days(pairs, changes, 2), changes, 2).collect())
    assert [row.ticker_1 + row.ticker_2 for row in found] == ["BA", "CD"]
    for row in found:
        own = together((row.ticker_1, row.ticker_2))
        assert (row.events, row.together, row.control_events) == (len(own), sum(own), len(others))
        assert row.control_rate == pytest.approx(sum(others) / len(others))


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


def test_a_macro_value_counts_from_its_release(spark, frame):
    monthly = [(name, day(1, n), float(n)) for name in ("UNRATE", "NEW", "SET") for n in (1, 2)]
    daily = [("DAILY", day(n), float(n)) for n in (4, 5, 8)]
    macro = frame("series string, date date, value double", *monthly, *daily)
    rows = as_known(macro, session_dates(spark, CALENDAR), {"SET": 1}).collect()

    def known_on(session):
        return {row.series: row.value for row in rows if row.session_date == session}

    assert known_on(day(29, 1)) == {}
    assert known_on(day(8)) == {"UNRATE": 1, "SET": 2, "DAILY": 5}
    assert known_on(day(17)) == {"UNRATE": 2, "SET": 2, "NEW": 1, "DAILY": 8}
    assert known_on(day(1, 9)) == {}
