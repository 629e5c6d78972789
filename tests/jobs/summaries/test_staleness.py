import pytest

from moodlake_jobs.summaries.staleness import table_states
from moodlake_lakehouse.storage.lake import Lake


def runs(**statuses):
    return {
        stage: {"stage": stage, "status": status, "input_versions": []}
        for stage, status in statuses.items()
    }


@pytest.mark.parametrize("silver", [{}, {"silver_prices": "done"}], ids=["first file", "later"])
def test_a_failed_bronze_stage_makes_only_its_downstream_tables_stale(tmp_path, silver):
    latest = runs(bronze_prices="failed", **silver, sector_features="done", fcm="done")
    states = table_states(Lake(str(tmp_path)), latest)
    assert states["bronze.prices"] == "stale: bronze_prices failed"
    assert states["gold.sector_features"] == "stale: waits for silver_prices"
    assert states["gold.fcm_weights"] == "fresh"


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
