"""The lakes and saved models that 995ff2e and 3460151 wrote open, migrate and run again."""

import json

import numpy as np
import pandas as pd
import pytest

from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.registry import all_tables, check_format, existing_tables
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store
from moodlake_ml.forecast.fitted import forecast, load_model

BY_NAME = {table.name: table for table in all_tables()}
# The files whose reviews 995ff2e misread: it missed their app, their folders or their scale.
MISREAD = ("app_store.csv", "HotelA/reviews.csv", "HotelB/reviews.csv", "ten_point.csv")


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


def reviews_by_id(lake):
    return {row["review_id"]: row for row in rows(lake, "silver.reviews")}


def test_a_killed_migration_ends_as_a_whole_one_and_a_rerun_keeps_every_row(
    spark, old_lake, archive, release, moodlake, monkeypatch
):
    kept = ("silver.articles", "silver.prices", "silver.macro", "silver.trade", "silver.reviews")
    before = {name: by_key(old_lake, name) for name in kept}
    live, models = by_key(old_lake, "gold.forecasts", "protocol = 'live'"), saved_models(old_lake)
    scores = {(row["text_hash"], row["fingerprint"]) for row in rows(old_lake, "ops.annotations")}
    run = ("run", *old_lake.flags, "--config", archive / "inputs" / "moodlake.yaml")
    refused = moodlake("erase", *old_lake.flags, "--author=Orsolya", "--dry-run")
    assert (refused.code, "moodlake maintain --lake" in refused.err) == (2, True)

    set_property = Store.set_property

    def die_among_the_tables(store, table, *arguments):
        if table.name == "silver.reviews":
            raise KeyboardInterrupt
        set_property(store, table, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Store, "set_property", die_among_the_tables)
        assert "Interrupted" in moodlake(*run).err
    assert 0 < len(check_format(old_lake)) < len(existing_tables(old_lake))
    for stages in ("--until=annotate", "--only=live_forecast"):
        result = moodlake(*run, stages)
        assert result.code == 0, result.err
    assert check_format(old_lake) == []

    former = {row["former_id"] for row in rows(old_lake, "ops.former_review_ids")}
    for name, old_rows in before.items():
        new_rows, columns = (
            by_key(old_lake, name),
            release["columns"][name].keys() - {"source_file"},
        )
        for key, row in old_rows.items():
            if row["source_file"].endswith(MISREAD):
                assert key in new_rows or key[0] in former
            elif row["source_file"].endswith(("markup.csv", "feed.jsonl")):
                assert "<b>" not in str(new_rows[key])
            else:
                assert cells(new_rows[key], columns) == cells(row, columns), name
    reviews = reviews_by_id(old_lake).values()
    twins = {row["subject"] for row in reviews if row["text"] == "Clean rooms and kind staff"}
    assert twins == {"HotelA", "HotelB"}
    assert [row["stars"] for row in reviews if "wonderful" in row["text"][-9:]] == [5]

    # Only the texts that were misread are scored, and by the model that scored the others.
    added = [
        row
        for row in rows(old_lake, "ops.annotations", "task <> 'entities'")  # that one is newer
        if (row["text_hash"], row["fingerprint"]) not in scores
    ]
    assert len(rows(old_lake, "ops.annotations", "task <> 'entities'")) == len(scores) + len(added)
    assert {row["text_hash"] for row in added}.isdisjoint(text_hash for text_hash, _ in scores)
    assert {row["model"][-7:] for row in rows(old_lake, "silver.review_readings")} == {"compact"}
    assert saved_models(old_lake) == models
    now_live = by_key(old_lake, "gold.forecasts", "protocol = 'live'")
    columns = release["columns"]["gold.forecasts"]
    assert {key: cells(row, columns) for key, row in now_live.items()} == live


def test_a_lake_of_3460151_keeps_its_erasure_corrections_settings_and_scores(
    spark, later_archive, moodlake
):
    lake = Lake(str(later_archive / "lake"))
    counts = json.loads((later_archive / "release.json").read_bytes())["rows"]
    assert {name: len(rows(lake, name)) for name in counts} == counts
    assert [moodlake(command, *lake.flags).code for command in ("status", "report")] == [0, 0]
    before, scores = reviews_by_id(lake), by_key(lake, "ops.annotations")
    # This review's stars were misread, so its id is about to change.
    (shower,) = (each for each, row in before.items() if row["text"] == "The shower was filthy")
    with (later_archive / "inputs/corrections.csv").open("a") as sheet:
        sheet.write(f"{shower},positive\n")
    # The file of the erased review is offered again, with one more.
    with (later_archive / "inputs/reviews/HotelA/reviews.csv").open("a") as file:
        file.write("2023-05-25,4,The garden was a pleasant surprise\n")

    stages = ("bronze_reviews", "silver_reviews", "annotate_reviews", "themes")
    only = [f"--only={stage}" for stage in stages]
    result = moodlake("run", *lake.flags, "--reviews", later_archive / "inputs/reviews", *only)
    assert result.code == 0, result.err

    assert check_format(lake) == []
    after = reviews_by_id(lake)
    former = {row["former_id"] for row in rows(lake, "ops.former_review_ids")}
    assert before.keys() - after.keys() <= former
    misread = (*MISREAD, "later.csv")  # whose dates, under `stayed`, were not read
    assert all(before[each]["source_file"].endswith(misread) for each in former & before.keys())
    dated = [
        [bool(row["reviewed_on"]) for row in side.values() if "later.csv" in row["source_file"]]
        for side in (before, after)
    ]
    assert dated == [[False, False], [True, True]]
    texts = [row["text"] for row in after.values()]
    assert "The garden was a pleasant surprise" in texts
    assert "The lift was broken all week" not in texts
    corrected = rows(lake, "silver.review_aspects", "model = 'correction'")
    assert sorted(after[row["review_id"]]["text"] for row in corrected) == [
        "The porter was rude",
        "The sauna was closed without warning",
        "The shower was filthy",
    ]
    assert len(rows(lake, "gold.themes")) == 3
    now = by_key(lake, "ops.annotations")
    assert scores.keys() <= now.keys()
    paid_for = {row["text_hash"] for row in scores.values()}
    assert paid_for.isdisjoint(now[key]["text_hash"] for key in now.keys() - scores.keys())

    assert shower not in after
    found = moodlake("erase", *lake.flags, "--review-id", shower, "--dry-run")
    assert "The shower was filthy" in found.out


def cells(row, columns):
    return {column: row[column] for column in columns}
