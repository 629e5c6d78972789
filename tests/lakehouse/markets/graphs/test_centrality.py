from datetime import date

import pytest

from moodlake_lakehouse.markets.graphs.centrality import monthly_nodes


def day(number, month=3):
    return date(2021, month, number)


def test_a_bridge_separates_two_communities(frame):
    pairs = "AB AC BC CD DE DF EF FG XY".split()
    rows = [(day(1), *pair, True) for pair in pairs] + [(day(1), "A", "X", False)]
    edges = frame("month date, ticker_1 string, ticker_2 string, kept boolean", *rows)
    nodes = sorted(monthly_nodes(edges).collect())
    assert "".join(node.community for node in nodes) == "AAADDDDXX"
    assert [node.degree for node in nodes] == [2, 2, 3, 3, 2, 3, 1, 1, 1]
    assert max(nodes, key=lambda node: node.pagerank).ticker == "F"
    assert sum(node.pagerank for node in nodes) == pytest.approx(1)
