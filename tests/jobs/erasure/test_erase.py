import shutil

from lake_scan import files_holding

from moodlake_jobs.erasure import erase
from moodlake_lakehouse.erasure import apply
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake

TRACES = ("Zelda", "Zebrawood")


def kill(*_):
    raise KeyboardInterrupt


def test_a_killed_erase_shows_until_a_run_has_finished_it(spark, moodlake, monkeypatch, tmp_path):
    lake, file = Lake(str(tmp_path / "lake")), tmp_path / "a.csv"
    file.write_text("date,author,text\n2024-01-01,Zelda,Zebrawood beds.\n2024-01-02,Bo,Good\n")
    run = ("run", *lake.flags, "--reviews", file, "--until=silver")
    assert moodlake(*run).code == 0

    # Before anything has changed, between silver and bronze, and with only old versions left.
    for command, module, step in (
        (("erase", *lake.flags, "--author=Zelda"), erase, "make_plans"),
        (run, apply, "_rewrite_bronze"),
        (run, erase, "purge_history"),
    ):
        with monkeypatch.context() as killed:
            killed.setattr(module, step, kill)
            assert moodlake(*command).code == 1
        status = moodlake("status", *lake.flags)
        assert (status.code, "An erase has not finished" in status.err) == (4, True)
        assert files_holding(lake.root, *TRACES)
        assert files_holding(tmp_path / "lake" / "_erasures", *TRACES) == []
    moodlake("report", *lake.flags)
    assert "An erase has not finished" in lake.report.read_text("utf-8")

    assert moodlake(*run).code == moodlake("status", *lake.flags).code == 0
    assert files_holding(lake.root, *TRACES) == []
    assert [row["text"] for row in lake.query(REVIEWS)] == ["Good"]
    assert "An erase has not finished" not in lake.report.read_text("utf-8")

    shutil.rmtree(lake.root / "ops" / "erasures")
    refused = moodlake(*run)
    assert (refused.code, "ops.erasures has lost" in refused.err) == (2, True)
