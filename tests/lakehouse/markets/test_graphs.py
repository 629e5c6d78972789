import random
from datetime import date
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.markets.graphs import (
    appearances,
    edge_headlines,
    monthly_edges,
    monthly_nodes,
    overlap_p_value,
    paired_days,
    periods,
    rates,
    with_history,
    with_significance,
)


def day(number, month=3):
    return date(2021, month, number)


def test_the_strongest_edges_have_headlines_even_if_they_are_not_kept(news):
    stories = [(day(n), "fear", 0.0, "A B") for n in (1, 2, 3)] + [
        (day(4), "joy", 0.0, "V W X Y Z")
    ]
    seen = appearances(*news(*stories), "month").localCheckpoint()
    edges = with_significance(monthly_edges(seen, 0.75), seen)
    pairs = [row.ticker_1 + row.ticker_2 for row in edge_headlines(edges, seen).collect()]
    assert sorted(pairs) == ["AB", "AB", "AB", "VW", "VX", "VY", "VZ", "WX", "WY", "WZ"]


def test_algorithm_1(news):
    stories = [(day(n), "fear", 0.0, names) for n in (1, 2, 3) for names in ("A", "B", "B C")]
    stories += [
        (day(4), "joy", 0.0, "A B"),
        (day(4), "fear", 0.0, "C"),
        (day(5), "none", 0.0, "A C"),
        (day(5), "fear", 0.0, "A* C*"),
        *((day(n, month=4), "joy", 0.0, names) for n, names in enumerate(("A B", "X Y"), 1)),
        (day(1, month=6), "joy", 0.0, "A B"),
    ]
    seen = appearances(*news(*stories), "month").localCheckpoint()
    edges = with_history(with_significance(monthly_edges(seen, 0.75), seen), 0.75).collect()
    found = {(e.month.month, e.ticker_1 + e.ticker_2): e for e in edges}
    flags = ("weight", "distinct_emotions", "kept", "is_new", "missed_by_all_time")
    assert {key: tuple(edge[flag] for flag in flags) for key, edge in found.items()} == {
        (3, "AB"): (4, 2, True, True, False),
        (3, "AC"): (3, 1, False, False, False),  # exactly 0.75 of the largest
        (3, "BC"): (3, 1, False, False, False),
        (4, "AB"): (1, 1, True, False, False),
        (4, "XY"): (1, 1, True, True, True),
        (6, "AB"): (1, 1, True, True, False),
    }
    # Of five sessions, each has fear on three and joy on one.
    assert found[3, "AB"].lift == pytest.approx(4 / (9 / 5 + 1 / 5))
    assert found[3, "AB"].p_value == pytest.approx(1 / 10 * 1 / 5)


@pytest.mark.parametrize(
    ("horizon", "first", "last", "sessions"),
    [
        ("week", day(1), day(7), 1),
        ("month", day(1), day(31), 2),
        ("quarter", day(1, 1), day(31), 2),
        ("all", day(1), day(30, 4), 3),
    ],
)
def test_horizons(frame, horizon, first, last, sessions):
    articles = frame("session_date date", (day(3),), (day(3),), (day(9),), (day(9, 4),))
    assert min(periods(articles, horizon).collect()) == (day(3), first, last, sessions)


@given(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 4)), min_size=1, max_size=3), st.data())
def test_the_p_value_is_what_counting_every_case_gives(counts, data):
    weight = data.draw(st.integers(1, sum(map(min, counts))))
    shared = (
        [sum(day < first for day in days) for days in combinations(range(4), second)]
        for first, second in counts
    )
    cases = [sum(case) >= weight for case in product(*shared)]
    assert overlap_p_value(weight, 4, *zip(*counts, strict=True)) == pytest.approx(
        sum(cases) / len(cases)
    )


def test_a_bridge_separates_two_communities(frame):
    pairs = "AB AC BC CD DE DF EF FG XY".split()
    rows = [(day(1), *pair, True) for pair in pairs] + [(day(1), "A", "X", False)]
    edges = frame("month date, ticker_1 string, ticker_2 string, kept boolean", *rows)
    nodes = sorted(monthly_nodes(edges).collect())
    assert "".join(node.community for node in nodes) == "AAADDDDXX"
    assert [node.degree for node in nodes] == [2, 2, 3, 3, 2, 3, 1, 1, 1]
    assert max(nodes, key=lambda node: node.pagerank).ticker == "F"
    assert sum(node.pagerank for node in nodes) == pytest.approx(1)


CHANGES = "ticker string, date date, change double"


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
