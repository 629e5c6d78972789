import math
from datetime import date
from itertools import combinations
from string import ascii_uppercase
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st
from report_pages import write

from moodlake_jobs.markets.graphs import findings as graphs
from moodlake_jobs.markets.graphs.drawing import graph
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES, COOCCURRENCE_HEADLINES
from moodlake_lakehouse.storage.lake import Lake


def test_every_drawn_edge_has_some_of_its_headlines(tmp_path, monkeypatch):
    lake = Lake(str(tmp_path))
    monkeypatch.setattr(graphs, "MAX_HEADLINES", 6)
    months, weights = (date(2021, 1, 1), date(2021, 2, 1)), {"B": 9, "C": 8, "D": 1}
    pairs = [{"month": m, "ticker_1": "A", "ticker_2": t} for m in months for t in weights]
    usual = {"lift": 1.0, "p_value": 0.5, "missed_by_all_time": False}
    edges = [pair | usual | {"weight": weights[pair["ticker_2"]]} for pair in pairs]
    write(lake, COOCCURRENCE_EDGES, *(e | {"kept": e["weight"] > 1} for e in edges))
    news = {"session_date": months[0], "emotion": "fear", "headline_1": "a", "headline_2": "b"}
    later = news | {"session_date": months[1]}
    write(lake, COOCCURRENCE_HEADLINES, *(pair | n for pair in pairs for n in (later, news)))
    (choice,) = next(graphs.shared_news(lake)).details
    views = choice.views
    assert len(views) == 2
    for chart, evidence in views.values():
        assert [line["line"].get("dash") for line in chart.data[:-2]] == [None, None, "dot"]
        assert [table.rows for _, table in evidence.views.values()] == [[tuple(news.values())]] * 3
        assert evidence.views["A – B"][1].out_of == 9


@given(st.sets(st.sampled_from(list(combinations(ascii_uppercase, 2))), min_size=1, max_size=25))
def test_no_edges_count_touches_a_company(pairs):
    usual = {"weight": 1, "kept": True, "missed_by_all_time": False}
    edges = [usual | {"ticker_1": first, "ticker_2": second} for first, second in sorted(pairs)]
    *_, counts, companies = graph(
        edges, [], len(edges), SimpleNamespace(of=str, with_ticker=str)
    ).data
    for spot in zip(counts["x"], counts["y"], strict=True):
        dots = zip(companies["x"], companies["y"], strict=True)
        assert min(math.dist(spot, dot) for dot in dots) > 0.25
