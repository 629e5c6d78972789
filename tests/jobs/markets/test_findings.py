"""The markets' findings on small tables, with no Spark."""

import re
from datetime import date, timedelta

import pytest
from report_pages import write

from moodlake_jobs.markets.forecast import findings as forecasts
from moodlake_jobs.markets.graphs import findings as graphs
from moodlake_jobs.markets.sectors import fear_against_price
from moodlake_jobs.markets.supply_chain import supply_chain_events, wait_verdict
from moodlake_lakehouse.markets.forecast import FORECASTS, SCORES
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES, COOCCURRENCE_HEADLINES
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS, EVENTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.forecast.catalog import MODELS


@pytest.fixture
def lake(tmp_path):
    return Lake(str(tmp_path))


def test_a_session_with_an_unknown_fear_count_is_a_gap_and_in_no_share(lake):
    session = {"sector": "A", "close": 1.0, "article_count": 100}
    counts = {date(2021, 1, 4): 10, date(2021, 2, 1): 50, date(2021, 2, 2): None}
    rows = [
        session | {"session_date": day, "emotion": n, "emotion_interaction": n and n / 100}
        for day, n in (counts | {date(2021, 3, 1): 0}).items()
    ]
    write(lake, SECTOR_FEATURES, *rows)
    (finding,) = fear_against_price(lake)
    assert re.findall(r"\d+%", finding.lead) == ["50%", "20%"]
    _, fear, interaction = next(iter(finding.details)).views["A"][0].data
    assert (fear["y"], interaction["y"]) == ([10, 50, None, 0], [0.1, 0.5, None, 0])


def test_an_event_with_an_unknown_fear_count_says_so(lake):
    event = {"issue": "strike", "country": "Peru", "session_date": date(2021, 1, 4), "articles": 2}
    event["commodity"] = "copper"
    rows = (
        event | {"event_id": name, "issue": name, "headline": "", "emotion_magnitude": count}
        for name, count in {"flood": 0, "strike": None}.items()
    )
    write(lake, EVENTS, *rows)
    (finding,) = supply_chain_events(lake)
    _, choice = finding.details
    texts = [view[0] for view in choice.views.values()]
    assert [re.search(r"fearful: (\w+)", text)[1] for text in texts] == ["0", "unknown"]


def days(count):
    return [date(2010, 1, 1) + timedelta(n) for n in range(count)]


def test_a_long_history_is_drawn_as_means_of_consecutive_sessions(lake):
    session = {"sector": "A", "article_count": 1, "emotion_interaction": 0.0, "close": 1.0}
    rows = (session | {"session_date": day, "emotion": n} for n, day in enumerate(days(1001)))
    write(lake, SECTOR_FEATURES, *rows)
    (chart,) = next(fear_against_price(lake)).details[0].views["A"]
    assert chart.x == [*days(1001)[1::2], days(1001)[-1]]
    assert chart.data[1]["y"] == [*(n + 0.5 for n in range(0, 1000, 2)), 1000]


def test_many_forecasts_are_drawn_on_fewer_dates_up_to_the_last(lake, monkeypatch):
    monkeypatch.setattr(forecasts, "MAX_PREDICTIONS", 8)
    test = {"sector": "A", "protocol": "walk-forward", "horizon": 1, "features": "price"}
    lines = [test | {"model": model} for model in ("ridge", "tcn")]
    write(lake, SCORES, *(line | {"mae": 1.0, "forecasts": 11, "error": ""} for line in lines))
    prices = dict.fromkeys(("predicted_low", "predicted_high", "actual", "origin_close"), 1.0)
    dated = [{"origin_date": d, "target_date": d, "predicted": float(d.day)} for d in days(11)]
    write(lake, FORECASTS, *(line | prices | row for line in lines for row in dated))
    _, finding = forecasts.forecast_tests(lake)
    (chart,) = next(iter(finding.details)).views["A"][0].views["1 session ahead"]
    assert chart.note.startswith("4 of 11 forecasts are drawn")
    assert [trace["y"] for trace in chart.data[-2:]] == [[2, 5, 8, 11]] * 2


def test_each_periods_strongest_edges_get_the_headlines(lake, monkeypatch):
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


def test_waits_that_the_end_of_the_prices_cut_short_do_not_count(lake):
    waits = [("A", 1, 4, False), ("A", 2, 20, True), ("A", 8, 3, True), ("A", 9, 1, False)]
    waits.append(("B", 9, 6, False))
    names = ("ticker", "session_date", "horizon", "censored", "base_horizon")
    rows = [(ticker, date(2020, 3, day), *wait, 9.0) for ticker, day, *wait in waits]
    write(lake, EVENT_IMPACTS, *(dict(zip(names, row, strict=True)) for row in rows))
    assert "waits 10.0 sessions" in wait_verdict(lake)


def test_every_forecaster_is_explained():
    assert MODELS.keys() <= forecasts.MODEL_GLOSSARY.keys()
