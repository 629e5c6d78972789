"""A lake, a student and a saved forecaster that the first release wrote keep working."""

import json

import numpy as np
import pandas as pd
import pytest
from deltalake import DeltaTable

from moodlake_jobs.reviews.aspects.extractors import extraction, keeping_default
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.registry.tables import all_tables
from moodlake_ml.forecast.fitted import forecast
from moodlake_ml.forecast.saved import load_model

BY_NAME = {table.name: table for table in all_tables()}
# Nothing refers to the values in these, so a better linker may change them.
LINKED = ("silver.mentions", "silver.stories")
KEEP_SCORES = "--set=aspects.extractor=compact"


def rows(lake, name, where="true"):
    return lake.query(BY_NAME[name], f"SELECT * FROM t WHERE {where}")


def by_key(lake, name, where="true"):
    key = BY_NAME[name].key
    return {tuple(row[column] for column in key): row for row in rows(lake, name, where)}


def saved_models(lake):
    return {file: file.stat().st_mtime_ns for file in (lake.root / "_models").rglob("*.*")}


def test_every_table_opens_whole(old_lake, release):
    assert all(release["rows"].values())
    assert {name: len(rows(old_lake, name)) for name in release["rows"]} == release["rows"]


def test_status_finds_every_table_fresh(old_lake, release, moodlake):
    result = moodlake("status", *old_lake.flags)
    assert result.code == 0, result.err
    assert [name for name in release["rows"] if name not in result.out] == []
    assert "stale" not in result.out


def test_the_report_shows_the_news_and_the_reviews(old_lake, moodlake):
    result = moodlake("report", *old_lake.flags)
    assert result.code == 0, result.err
    page = old_lake.report.read_text(encoding="utf-8")
    shown = ("Technology", "QUIL", "Taiwan", "Hotel Marrowgate")
    assert [name for name in shown if name not in page] == []


def test_simulate_runs_on_the_stored_map(old_lake, moodlake):
    result = moodlake("simulate", *old_lake.flags, "staff=1", "--json")
    assert result.code == 0, result.err
    assert json.loads(result.out)["concepts"]["satisfaction"]["change"] > 0.1


def test_the_student_keeps_its_fingerprint_and_its_answers(archive, release):
    student = extraction(load_config(None, [f"models.student={archive / 'student.safetensors'}"]))
    assert student.first.fingerprint == release["student_fingerprint"]
    recorded = release["student_answers"]
    for (_, answer), was in zip(student.run(list(recorded)), recorded.values(), strict=True):
        assert answer.scores == pytest.approx(was["scores"], abs=1e-3)
        assert answer.confidence == pytest.approx(was["confidence"], abs=1e-3)
        assert answer.evidence == was["evidence"]


def test_the_saved_forecaster_repeats_its_live_forecasts(old_lake):
    recorded = pd.DataFrame(rows(old_lake, "gold.forecasts", "protocol = 'live' AND model = 'tcn'"))
    (file,) = set(recorded["model_file"])
    _, (model,) = load_model(old_lake.root / file)
    history = pd.DataFrame(rows(old_lake, "gold.sector_features")).sort_values("session_date")
    made = forecast(model, history.reset_index(drop=True), np.array([len(history) - 1]))
    # As changes from the last close, which is nearly all of a predicted price.
    columns, close = ["predicted", "predicted_low", "predicted_high"], history["close"].iloc[-1]
    now, was = (each.sort_values("horizon")[columns].to_numpy() for each in (made, recorded))
    assert now - close == pytest.approx(was - close, rel=1e-3)


def test_a_rerun_on_moved_files_scores_no_text_and_keeps_every_row(
    spark, old_lake, archive, release, moodlake
):
    silver = {n for n in release["rows"] if n.startswith("silver.")} - {"silver.quarantine"}
    before = {name: by_key(old_lake, name) for name in silver}
    live, models = by_key(old_lake, "gold.forecasts", "protocol = 'live'"), saved_models(old_lake)
    earlier = by_key(old_lake, "ops.runs")
    # Every stage is then out of date, as it is when its revision has been raised.
    DeltaTable(old_lake.path(BY_NAME["ops.runs"])).update(new_values={"fingerprint": "outdated"})

    for stages in ("--until=annotate", "--only=live_forecast"):
        config = archive / "inputs" / "moodlake.yaml"
        result = moodlake("run", *old_lake.flags, "--config", config, stages, KEEP_SCORES)
        assert result.code == 0, result.err

    runs = [run for key, run in by_key(old_lake, "ops.runs").items() if key not in earlier]
    finished = {run["stage"] for run in runs if run["status"] == "done" and run["fingerprint"]}
    due = {name for name, step in release["stages"].items() if step in ("silver", "annotate")}
    assert finished >= {*due, "live_forecast"}
    earlier_tasks = rows(old_lake, "ops.annotations", "task <> 'entities'")  # that one is newer
    assert len(earlier_tasks) == release["rows"]["ops.annotations"]
    for name, old_rows in before.items():
        # New rows are allowed: the release merged some that were not duplicates.
        new_rows = by_key(old_lake, name)
        assert [row for key, row in old_rows.items() if key not in new_rows] == [], name
        if name not in LINKED:
            columns = release["columns"][name].keys() - {"source_file"}
            for key, row in old_rows.items():
                assert cells(new_rows[key], columns) == cells(row, columns), name
    assert saved_models(old_lake) == models
    now_live = by_key(old_lake, "gold.forecasts", "protocol = 'live'")
    columns = release["columns"]["gold.forecasts"]
    assert {key: cells(row, columns) for key, row in now_live.items()} == live


def test_a_run_says_that_the_new_default_scores_the_reviews_again(spark, old_lake, moodlake):
    unset, other = (load_config(None, [s]) for s in ("aspects.extractor=null", "models.llm=mine"))
    assert keeping_default(unset, old_lake).aspects.extractor == "compact"  # as `erase` does
    assert keeping_default(other, old_lake) == other
    result = moodlake("run", *old_lake.flags, "--only=annotate_reviews")
    assert result.code == 0, result.err
    assert "changed from compact to tuned" in result.err
    assert KEEP_SCORES.replace("=", " ", 1) in result.err
    assert {row["model"][-5:] for row in rows(old_lake, "silver.review_readings")} == {"tuned"}


def cells(row, columns):
    return {column: row[column] for column in columns}
