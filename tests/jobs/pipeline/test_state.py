from dataclasses import replace

import pytest

from moodlake_jobs.pipeline import run_log
from moodlake_jobs.pipeline.state import stage_states, stale_reason, table_states
from moodlake_jobs.settings.memory import Memory, mark_up_to_date, read_memory, write_memory
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.markets.forecast import SCORES
from moodlake_lakehouse.storage.lake import Lake


@pytest.fixture
def lake(tmp_path, monkeypatch):
    """A lake in which every table exists, though none has a version or a row."""
    lake = Lake(str(tmp_path))
    for method, result in {"exists": True, "version": None, "rows": 0, "query": []}.items():
        monkeypatch.setattr(lake, method, lambda *_, result=result: result)
    return lake


@pytest.fixture
def record(monkeypatch):
    """Gives the named stages a last run with that status, and returns the runs."""
    runs = {}
    monkeypatch.setattr(run_log, "last_runs", lambda _: runs)

    def recorded(**statuses):
        for stage, status in statuses.items():
            runs[stage] = {"stage": stage, "status": status, "input_versions": []}
        return runs

    return recorded


def shown(lake, stages=STAGES):
    return {name: str(state) for name, state in table_states(stage_states(lake, stages)).items()}


@pytest.mark.parametrize("silver", [{}, {"silver_prices": "done"}], ids=["first file", "later"])
def test_a_failed_bronze_stage_makes_only_its_downstream_tables_stale(lake, record, silver):
    record(bronze_prices="failed", **silver, sector_features="done", fcm="done")
    states = shown(lake)
    assert states["bronze.prices"] == "stale: bronze_prices failed"
    assert states["gold.sector_features"] == "stale: waits for silver_prices"
    assert states["gold.fcm_weights"] == "fresh"


@pytest.mark.parametrize(
    "behind", [{"status": "failed"}, {"input_versions": [("silver.prices", 0)]}]
)
@pytest.mark.parametrize(
    "memory", [Memory(stages_off={"forecast"}), Memory(settings={"forecast.protocols": []})]
)
def test_a_stage_that_is_turned_off_is_not_stale(lake, record, behind, memory):
    record(forecast="done")["forecast"] |= behind
    assert "gold.forecast_scores" in stale_reason(lake, stage_states(lake, STAGES))

    write_memory(lake, memory)
    assert stale_reason(lake, stage_states(lake, STAGES)) == ""
    assert shown(lake)[SCORES.name] == "off, not updated: forecast.protocols is empty"


def test_a_changed_model_makes_its_stage_stale_with_no_look_at_the_model(lake, record):
    record(annotate_reviews="done", fcm="done", annotate_news="done")
    stages = [replace(stage, watches=pytest.fail) for stage in STAGES]

    def remember(settings):
        before = read_memory(lake)
        after = before.model_copy(update={"settings": settings}, deep=True)
        for stage in stages:
            after.note_changes(before, stage.name, stage.settings + stage.watched_settings)
        write_memory(lake, after)
        return shown(lake, stages)

    states = remember({"models.aspects": "multilingual"})
    assert states["silver.review_aspects"] == "stale: models.aspects has changed"
    assert states["gold.fcm_weights"] == "stale: waits for annotate_reviews"
    assert states["silver.article_signals"] == "fresh"
    assert set(remember({"llm.tries": 2}).values()) == {"fresh"}  # the model is as it was

    remember({"models.aspects": "multilingual"})
    mark_up_to_date(lake, ["annotate_reviews"])
    assert set(shown(lake).values()) == {"fresh"}


def test_every_source_that_fails_is_named(spark, moodlake, tmp_path):
    lake, files = ("--lake", tmp_path / "lake"), (tmp_path / "A.parquet", tmp_path / "B.parquet")
    run = ("run", *lake, "--prices", files[0], "--macro", files[1])
    absent = moodlake(*run)
    for file in files:
        file.write_text("not Parquet")
    unreadable, status = moodlake(*run), moodlake("status", *lake)
    assert (absent.code, unreadable.code, status.code) == (2, 2, 4)
    for text in (absent.err, unreadable.err, status.out):
        assert [text.count(f"{file}:") for file in files] == [1, 1]


def test_status_and_the_report_are_stale_until_a_bad_file_is_withdrawn(spark, moodlake, tmp_path):
    lake, folder = tmp_path / "lake", tmp_path / "prices"
    folder.mkdir()

    def run_and_check(*inputs):
        code = moodlake("run", "--lake", lake, *inputs, "--until=bronze").code
        assert moodlake("report", "--lake", lake).code == 0
        warned = "bronze_prices failed" in (lake / "report.html").read_text("utf-8")
        return code, moodlake("status", "--lake", lake).code, warned

    (folder / "B.parquet").write_text("not Parquet")
    assert run_and_check("--prices", folder) == (2, 4, True)
    assert run_and_check() == (0, 0, False)

    (folder / "A.csv").write_text("date,close\n2021-03-01,5\n")
    assert run_and_check("--prices", folder / "A.csv") == (0, 0, False)
    assert run_and_check("--prices", folder) == (2, 4, True)
    (folder / "B.parquet").unlink()
    assert run_and_check("--prices", folder) == (0, 0, False)
