"""The report and the summaries on small tables, with no Spark."""

import re
from datetime import date

import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake

from moodlake_jobs.report.page import write_report
from moodlake_jobs.report.panels import sectors, supply_chain
from moodlake_jobs.summaries.cognitive_map import map_summary
from moodlake_lakehouse.storage.lake import FORMAT, FORMAT_PROPERTY, Lake
from moodlake_lakehouse.tables import gold
from moodlake_lakehouse.tables.supply_chain import EVENTS


@pytest.fixture
def lake(tmp_path):
    return Lake(str(tmp_path))


def write(lake, table, *rows):
    rows = rows if isinstance(rows[0], pa.Table) else [pa.Table.from_pylist(list(rows))]
    write_deltalake(lake.path(table), *rows)
    DeltaTable(lake.path(table)).alter.set_table_properties({FORMAT_PROPERTY: str(FORMAT)}, False)


def write_map(lake, nouns):
    concept = {"segment": "all", "mentions": 60, "share": 1.0, "mean_score": 0.1, "activation": 0.1}
    roles = {"speed": "driver", "satisfaction": "target"}
    rows = (concept | nouns | {"concept": name, "role": role} for name, role in roles.items())
    write(lake, gold.FCM_CONCEPTS, *rows)
    weights = dict.fromkeys(("weight", "weight_sd", "weight_low", "weight_high"), 0.5)
    edge = {"source": "speed", "target": "satisfaction", "mentions": 60, "finding": True}
    write(lake, gold.FCM_WEIGHTS, {"segment": "all"} | edge | weights)
    test = {"test": "subject_stars_pearson", "level": 5, "subjects": 12, "value": 0.8}
    write(lake, gold.FCM_EVALUATION, {"segment": "all"} | test)
    scores = {"subject": "A", "reviews": 60, "predicted_satisfaction": 0.1, "mean_stars": 4.0}
    activations = pa.array([[("speed", 0.1)]], pa.map_(pa.string(), pa.float64()))
    table = pa.Table.from_pylist([scores]).append_column("activations", activations)
    write(lake, gold.SUBJECT_SCORES, table)
    gains = dict.fromkeys(("gain", "gain_low", "gain_high", "chance_first"), 0.2)
    fix = {"subject": "A", "driver": "speed", "rank": 1, "complaints": 3, "evidence": "slow"}
    write(lake, gold.SUBJECT_PRIORITIES, fix | gains)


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
    assert f"Mean {reviewer.replace('<', '&lt;').replace('>', '&gt;')} rating" in page
    assert not re.search("hotel|guest|<user>", page, re.IGNORECASE)


def test_a_session_with_an_unknown_fear_count_is_a_gap_and_in_no_share(lake):
    session = {"sector": "A", "close": 1.0, "article_count": 100}
    counts = {date(2021, 1, 4): 10, date(2021, 2, 1): 50, date(2021, 2, 2): None}
    rows = [
        session | {"session_date": day, "emotion": n, "emotion_interaction": n and n / 100}
        for day, n in (counts | {date(2021, 3, 1): 0}).items()
    ]
    write(lake, gold.SECTOR_FEATURES, *rows)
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
