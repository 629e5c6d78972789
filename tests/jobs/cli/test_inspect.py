import json
import subprocess
import sys

REVIEWS = """\
app,at,score,content,device
Planner,13/03/2021,8,Tidy &amp; quick,x1
Planner,01/04/2021,10,Fine,x2
"""


def test_it_shows_the_reading_and_the_parsed_rows(moodlake, tmp_path):
    (file := tmp_path / "export.csv").write_text(REVIEWS)
    found = json.loads(moodlake("inspect", file, "--json").out)
    assert (found["kind"], found["ignored"]) == ("reviews", ["device"])
    assert found["rows"][1] == {
        "text": "Fine",
        "stars": 5,
        "subject": "Planner",
        "reviewed_on": "2021-04-01",
    }
    shown = moodlake("inspect", file).out
    for part in ("1 to 10", "sources.reviews.stars_scale", "Tidy & quick", "2021-03-13"):
        assert part in shown


def test_a_file_that_a_run_would_refuse_exits_2(moodlake, tmp_path):
    (file := tmp_path / "HistoricalData.csv").write_text("Date,Open,Close\n2021-03-01,4,5\n")
    result = moodlake("inspect", file)
    assert (result.code, "Kind: prices" in result.out) == (2, True)
    assert "no ticker column" in result.err


def test_inspect_and_status_import_no_slow_package():
    commands = "moodlake_jobs.cli.commands"
    code = f"import sys, {commands}.inspect, {commands}.status; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    slow = {"pandas", "scipy", "sklearn", "torch", "ray", "great_expectations"}
    assert slow & set(loaded.stdout.split()) == set()


def test_a_delta_folder_is_refused_as_a_table(moodlake, tmp_path):
    (tmp_path / "_delta_log").mkdir()
    (tmp_path / "_delta_log" / f"{0:020}.json").touch()
    result = moodlake("inspect", tmp_path)
    assert (result.code, "is a table" in result.err) == (2, True)
