"""The report and the summaries on small tables, with no Spark."""

import re
from datetime import date, timedelta

import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake

from moodlake_jobs.report.page import write_report
from moodlake_jobs.report.panels import companies, forecasts, health, sectors, supply_chain
from moodlake_jobs.summaries.cognitive_map import map_summary
from moodlake_lakehouse.markets.forecast import FORECASTS, SCORES
from moodlake_lakehouse.markets.graphs.tables import COOCCURRENCE_EDGES, COOCCURRENCE_HEADLINES
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.supply_chain.tables import EVENTS
from moodlake_lakehouse.reviews.fcm.tables import (
    FCM_CONCEPTS,
    FCM_EVALUATION,
    FCM_WEIGHTS,
    SUBJECT_PRIORITIES,
    SUBJECT_SCORES,
)
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import FORMAT, FORMAT_PROPERTY, Lake


@pytest.fixture
def lake(tmp_path):
    return Lake(str(tmp_path))


def write(lake, table, *rows):
    rows = rows if isinstance(rows[0], pa.Table) else [pa.Table.from_pylist(list(rows))]
    write_deltalake(lake.path(table), *rows)
    DeltaTable(lake.path(table)).alter.set_table_properties({FORMAT_PROPERTY: str(FORMAT)}, False)


def write_map(lake, nouns, **correlation):
    concept = {"segment": "all", "mentions": 60, "share": 1.0, "mean_score": 0.1, "activation": 0.1}
    roles = {"speed": "driver", "satisfaction": "target"}
    rows = (concept | nouns | {"concept": name, "role": role} for name, role in roles.items())
    write(lake, FCM_CONCEPTS, *rows)
    weights = dict.fromkeys(("weight", "weight_sd", "weight_low", "weight_high"), 0.5)
    edge = {"source": "speed", "target": "satisfaction", "mentions": 60, "finding": True}
    write(lake, FCM_WEIGHTS, {"segment": "all"} | edge | weights)
    test = {"test": "subject_stars_pearson", "level": 5, "subjects": 12, "value": 0.8}
    write(lake, FCM_EVALUATION, {"segment": "all"} | test | correlation)
    scores = {"subject": "A", "reviews": 60, "predicted_satisfaction": 0.1, "mean_stars": 4.0}
    activations = pa.array([[("speed", 0.1)]], pa.map_(pa.string(), pa.float64()))
    table = pa.Table.from_pylist([scores]).append_column("activations", activations)
    write(lake, SUBJECT_SCORES, table)
    gains = dict.fromkeys(("gain", "gain_low", "gain_high", "chance_first"), 0.2)
    fix = {"subject": "A", "driver": "speed", "rank": 1, "complaints": 3, "evidence": "slow"}
    write(lake, SUBJECT_PRIORITIES, fix | gains)


@pytest.mark.parametrize(
    ("columns", "subject", "reviewer"),
    [
        ({"subject_noun": "iOS app", "reviewer_noun": "<user>"}, "iOS app", "<user>"),
        ({}, "subject", "reviewer"),
    ],
    ids=["named", "an older lake"],
)
def test_the_subject_and_reviewer_are_called_as_the_lake_says(lake, columns, subject, reviewer):
    write_map(lake, columns)
    assert f"{reviewer} ratings, over every {subject} with 5 or more" in map_summary(lake)
    write_report(lake, lake.report)
    page = lake.report.read_text("utf-8").partition("</main>")[0]
    assert f"1 of the 1 {subject} scorecards" in page
    assert f"{reviewer.replace('<', '&lt;').replace('>', '&gt;')} ratings, which no" in page
    assert not re.search("hotel|guest|<user>", page, re.IGNORECASE)


@pytest.mark.parametrize(("p_value", "warned"), [(0.09, True), (0.0001, False)])
def test_a_correlation_that_could_be_chance_says_so(lake, p_value, warned):
    write_map(lake, {}, p_value=p_value)
    write_report(lake, lake.report)
    for text in (map_summary(lake), lake.report.read_text("utf-8")):
        assert ("r = 0.80. That could be chance." in text) == warned


def test_a_session_with_an_unknown_fear_count_is_a_gap_and_in_no_share(lake):
    session = {"sector": "A", "close": 1.0, "article_count": 100}
    counts = {date(2021, 1, 4): 10, date(2021, 2, 1): 50, date(2021, 2, 2): None}
    rows = [
        session | {"session_date": day, "emotion": n, "emotion_interaction": n and n / 100}
        for day, n in (counts | {date(2021, 3, 1): 0}).items()
    ]
    write(lake, SECTOR_FEATURES, *rows)
    (panel,) = sectors.fear(lake)
    assert re.findall(r"\d+%", panel.finding) == ["50%", "20%"]
    _, fear, interaction = panel.blocks[0].views["A"][0].data
    assert (fear["y"], interaction["y"]) == ([10, 50, None, 0], [0.1, 0.5, None, 0])


def test_an_event_with_an_unknown_fear_count_says_so(lake):
    event = {"issue": "strike", "country": "Peru", "session_date": date(2021, 1, 4), "articles": 2}
    rows = (
        event | {"event_id": name, "issue": name, "headline": "", "emotion_magnitude": count}
        for name, count in {"flood": 0, "strike": None}.items()
    )
    write(lake, EVENTS, *rows)
    (panel,) = supply_chain.events(lake)
    texts = [view[0] for view in panel.blocks[1].views.values()]
    assert [re.search(r"fearful: (\w+)", text)[1] for text in texts] == ["0", "unknown"]


def days(count):
    return [date(2010, 1, 1) + timedelta(n) for n in range(count)]


def test_a_long_history_is_drawn_as_means_of_consecutive_sessions(lake):
    session = {"sector": "A", "article_count": 1, "emotion_interaction": 0.0, "close": 1.0}
    rows = (session | {"session_date": day, "emotion": n} for n, day in enumerate(days(1001)))
    write(lake, SECTOR_FEATURES, *rows)
    (chart,) = next(sectors.fear(lake)).blocks[0].views["A"]
    assert chart.x == [*days(1001)[1::2], days(1001)[-1]]
    assert chart.data[1]["y"] == [*(n + 0.5 for n in range(0, 1000, 2)), 1000]


def test_many_forecasts_are_drawn_on_fewer_dates_up_to_the_last(lake, monkeypatch):
    monkeypatch.setattr(forecasts, "MAX_PREDICTIONS", 8)
    test = {"sector": "A", "protocol": "walk-forward", "horizon": 1, "features": "price"}
    lines = [test | {"model": model} for model in ("ridge", "tcn")]
    write(lake, SCORES, *(line | {"mae": 1.0, "forecasts": 11} for line in lines))
    prices = dict.fromkeys(("predicted_low", "predicted_high", "actual", "origin_close"), 1.0)
    dated = [{"origin_date": d, "target_date": d, "predicted": float(d.day)} for d in days(11)]
    write(lake, FORECASTS, *(line | prices | row for line in lines for row in dated))
    _, panel = forecasts.forecasts(lake)
    (chart,) = panel.blocks[0].views["A"][0].views["1 session ahead"]
    assert chart.note.startswith("4 of 11 forecasts are drawn")
    assert [trace["y"] for trace in chart.data[-2:]] == [[2, 5, 8, 11]] * 2


def test_each_periods_strongest_edges_get_the_headlines(lake, monkeypatch):
    monkeypatch.setattr(companies, "MAX_WITH_HEADLINES", 2)
    months, weights = (date(2021, 1, 1), date(2021, 2, 1)), {"B": 9, "C": 8, "D": 1}
    pairs = [{"month": m, "ticker_1": "A", "ticker_2": t} for m in months for t in weights]
    edges = [pair | {"weight": weights[pair["ticker_2"]], "lift": 1.0} for pair in pairs]
    write(lake, COOCCURRENCE_EDGES, *(e | {"kept": e["weight"] > 1} for e in edges))
    news = {"session_date": months[0], "emotion": "fear", "headline_1": "a", "headline_2": "b"}
    write(lake, COOCCURRENCE_HEADLINES, *(pair | news for pair in pairs))
    views = next(companies.cooccurrence(lake)).blocks[0].views
    assert len(views) == 2
    for graph, evidence in views.values():
        assert [line["line"].get("dash") for line in graph.data[:-2]] == [None, None, "dot"]
        assert evidence.views["A – B"][1].rows == [tuple(news.values())]
        assert evidence.views["A – B"][1].out_of == 9
        assert "gold.cooccurrence_headlines" in evidence.views["A – C"][1]


def test_a_large_cache_is_not_read_to_list_the_models(lake, monkeypatch):
    rows = ({"task": "aspects", "model": "m", "error": error} for error in ("no", None, None))
    write(lake, ops.ANNOTATIONS, *rows)
    done = {"annotate_reviews": {"models": ["m"]}}
    assert next(health._models(lake, done)).blocks[0].rows == [("aspects", "m", 2, 1)]
    monkeypatch.setattr(health, "MAX_COUNTED", 2)
    assert next(health._models(lake, done)).blocks[0].rows == [("annotate_reviews", "m")]
