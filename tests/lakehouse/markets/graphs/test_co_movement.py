import random
from datetime import date
from itertools import combinations

import pytest

from moodlake_lakehouse.markets.graphs.co_movement import paired_days, rates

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
