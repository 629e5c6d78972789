"""The reviews' findings on small tables, with no Spark."""

import re

import pyarrow as pa
import pytest
from report_pages import write

from moodlake_jobs.findings.report import write_report
from moodlake_jobs.present.text import as_terminal
from moodlake_jobs.reviews.fcm.advice import may_be_first
from moodlake_jobs.reviews.fcm.findings import cognitive_maps
from moodlake_lakehouse.reviews.fcm.tables import (
    FCM_CONCEPTS,
    FCM_EVALUATION,
    FCM_WEIGHTS,
    SUBJECT_PRIORITIES,
    SUBJECT_SCORES,
)
from moodlake_lakehouse.storage.lake import Lake


@pytest.fixture
def lake(tmp_path):
    return Lake(str(tmp_path))


def map_summary(lake):
    """What a run prints of the map, on one line."""
    return " ".join(as_terminal(*(finding.summary for finding in cognitive_maps(lake))).split())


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
    ids=["named", "not named"],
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


@pytest.mark.parametrize(
    ("chances", "ranks"),
    [
        ([0.97, 0.03], [1]),
        ([0.6, 0.38, 0.02], [1, 2]),
        ([0.6, 0.01, 0.39], [1, 3]),
        ([0.4, 0.3, 0.2, 0.09, 0.01], [1, 2, 3, 4]),
    ],
)
def test_every_fix_that_may_be_the_best_is_named(chances, ranks):
    fixes = [
        {"rank": rank, "chance_first": chance, "clear_lead": chance >= 0.95}
        for rank, chance in enumerate(chances, 1)
    ]
    assert [fix["rank"] for fix in may_be_first(fixes)] == ranks
