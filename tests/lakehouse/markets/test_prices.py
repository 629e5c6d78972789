import random
from datetime import date

import pytest

from moodlake_lakehouse.markets.calendar import exchange, exchange_sessions
from moodlake_lakehouse.markets.prices import session_returns

BAR = {"exchange": "XNYS", "source_file": "a", "high": None, "low": None, "volume": None}
PRICES = (
    "ticker string, date date, close double, exchange string, source_file string, high double, "
    "low double, volume double"
)


def day(number, month=3):
    return date(2021, month, number)


@pytest.fixture(scope="module")
def returns(spark, frame):
    """Gives each ticker and session's change, or else the reason that it has none."""
    calendars = {name: exchange(name, day(1, 1)) for name in ("XNYS", "XLON", "XSAU")}

    def of(bars):
        rows = [(ticker, on, close, *(BAR | rest).values()) for ticker, on, close, rest in bars]
        found = session_returns(frame(PRICES, *rows), exchange_sessions(spark, calendars))
        return {(r.ticker, r.date): r.reason or round(r.change_pct, 1) for r in found.collect()}

    return of


def test_a_return_spans_what_the_tickers_own_exchange_skips_and_nothing_else(returns):
    easter = {day(1, 4): 100.0, day(6, 4): 102.0, day(7, 4): 103.02}
    weekend = {day(4): 100.0, day(6): 500.0, day(7): 103.0}
    found = returns(
        [
            *(("US", on, close, {}) for on, close in easter.items()),
            *(("UK", on, close, {"exchange": "XLON"}) for on, close in easter.items()),
            *(("SA", on, close, {"exchange": "XSAU"}) for on, close in weekend.items()),
        ]
    )
    assert [found["US", day(n, 4)] for n in (1, 5, 6, 7)] == ["first", "gap", "gap", 1]
    assert [found["UK", day(n, 4)] for n in (1, 6, 7)] == ["first", 2, 1]
    assert [found["SA", day(n)] for n in (4, 7)] == ["first", 3]
    assert len(found) == 9


def test_a_weekly_bar_gives_no_return_even_beside_daily_closes(returns):
    daily = [("A", day(n), 100.0, {}) for n in (4, 5, 9, 10)]
    weekly = [("A", day(n), 110.0, {"source_file": "weekly"}) for n in (8, 15, 22)]
    fridays = [("B", day(n), 100.0 + n, {}) for n in (5, 12, 19)]
    found = returns(daily + weekly + fridays)
    assert [found["A", day(n)] for n in (5, 8, 9, 10, 15)] == [
        0,
        "not_daily",
        "gap",
        0,
        "not_daily",
    ]
    assert {found["B", day(n)] for n in (12, 19)} == {"gap"}


def two_days(ticker, ratio, **second):
    return [(ticker, day(1), 100.0, {"volume": 100.0}), (ticker, day(2), 100.0 * ratio, second)]


CALM = [bar for n in range(60) for bar in two_days(f"calm {n}", 1.0)]


def test_a_split_of_any_usual_ratio_gives_no_return(returns):
    rng, ratios = random.Random(0), (1.5, 2, 2.5, 3, 4, 5, 7, 10, 20)
    splits = [*ratios, *(1 / ratio for ratio in ratios)]
    bars = []
    for split in splits:
        move = rng.uniform(0.96, 1.04) / split
        bars += two_days(f"closes only {split}", move)
        bars += two_days(f"traded {split}", move, volume=150.0 * split, high=103.0, low=100.0)
    found = returns(CALM + bars)
    assert {found[ticker, day(2)] for ticker, *_ in bars} == {"split"}


def test_a_real_move_keeps_its_return_even_at_a_splits_ratio(returns):
    real = {
        -42: two_days("at no split's ratio", 0.58),
        -50: two_days("over a wide range", 0.5, high=62.0, low=48.0),
        -75: two_days("in heavy trade", 0.25, volume=4000.0),
        50: two_days("on a bid", 1.5, volume=2000.0, high=151.0, low=149.0),
    }
    found = returns(CALM + [bar for bars in real.values() for bar in bars])
    assert [found[bars[0][0], day(2)] for bars in real.values()] == list(real)


def test_on_the_day_of_a_crash_closes_alone_keep_their_falls(returns):
    falls = {"A": -32, "B": -33.3, "C": -37, "D": -50, "E": -53, "index": -8, "shop": -1}
    bars = [bar for name, fall in falls.items() for bar in two_days(name, 1 + fall / 100)]
    found = returns(bars + two_days("ten for one", 0.1) + two_days("one for two", 2.0))
    assert {name: found[name, day(2)] for name in falls} == falls
    assert found["ten for one", day(2)] == found["one for two", day(2)] == "split"
