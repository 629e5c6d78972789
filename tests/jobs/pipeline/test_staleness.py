import pytest

from moodlake_jobs.pipeline.staleness import stage_states, stale_reason, table_states
from moodlake_jobs.settings.memory import Memory, write_memory
from moodlake_lakehouse.markets.forecast import SCORES
from moodlake_lakehouse.registry.tables import all_tables
from moodlake_lakehouse.storage.lake import Lake


def runs(**statuses):
    return {
        stage: {"stage": stage, "status": status, "input_versions": []}
        for stage, status in statuses.items()
    }


@pytest.fixture
def full_lake(tmp_path, monkeypatch):
    """A lake that lists every table, though none has a version."""
    lake = Lake(str(tmp_path))
    monkeypatch.setattr(lake, "tables", lambda: list(all_tables()))
    return lake


@pytest.mark.parametrize("silver", [{}, {"silver_prices": "done"}], ids=["first file", "later"])
def test_a_failed_bronze_stage_makes_only_its_downstream_tables_stale(full_lake, silver):
    latest = runs(bronze_prices="failed", **silver, sector_features="done", fcm="done")
    states = table_states(stage_states(full_lake, latest), latest)
    assert states["bronze.prices"] == "stale: bronze_prices failed"
    assert states["gold.sector_features"] == "stale: waits for silver_prices"
    assert states["gold.fcm_weights"] == "fresh"


@pytest.mark.parametrize(
    "behind", [{"status": "failed"}, {"input_versions": [("silver.prices", 0)]}]
)
def test_a_stage_that_is_turned_off_is_not_stale(full_lake, behind):
    latest = runs(forecast="done")
    latest["forecast"] |= behind
    assert "gold.forecast_scores" in stale_reason(
        full_lake, stage_states(full_lake, latest), latest
    )

    write_memory(full_lake, Memory(stages_off={"forecast"}))
    states = stage_states(full_lake, latest)
    assert stale_reason(full_lake, states, latest) == ""
    shown = table_states(states, latest)[SCORES.name]
    assert shown == "off, not updated: forecast.protocols is empty"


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
