from datetime import date

from report_pages import write

from moodlake_jobs.markets.graphs import findings as graphs
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES, COOCCURRENCE_HEADLINES
from moodlake_lakehouse.storage.lake import Lake


def test_each_periods_strongest_edges_get_the_headlines(tmp_path, monkeypatch):
    lake = Lake(str(tmp_path))
    monkeypatch.setattr(graphs, "MAX_WITH_HEADLINES", 2)
    months, weights = (date(2021, 1, 1), date(2021, 2, 1)), {"B": 9, "C": 8, "D": 1}
    pairs = [{"month": m, "ticker_1": "A", "ticker_2": t} for m in months for t in weights]
    usual = {"lift": 1.0, "p_value": 0.5, "missed_by_all_time": False}
    edges = [pair | usual | {"weight": weights[pair["ticker_2"]]} for pair in pairs]
    write(lake, COOCCURRENCE_EDGES, *(e | {"kept": e["weight"] > 1} for e in edges))
    news = {"session_date": months[0], "emotion": "fear", "headline_1": "a", "headline_2": "b"}
    write(lake, COOCCURRENCE_HEADLINES, *(pair | news for pair in pairs))
    (choice,) = next(graphs.shared_news(lake)).details
    views = choice.views
    assert len(views) == 2
    for graph, evidence in views.values():
        assert [line["line"].get("dash") for line in graph.data[:-2]] == [None, None, "dot"]
        assert evidence.views["A – B"][1].rows == [tuple(news.values())]
        assert evidence.views["A – B"][1].out_of == 9
        assert "gold.cooccurrence_headlines" in evidence.views["A – C"][1]
