"""What to fix, what changed and what nobody listed, on the demo's lake."""

import json
import re
import shutil

import pandas as pd
import pytest
from lake_scan import contents, files_holding

from moodlake_jobs.cli.commands.suggest_concepts import MAX_CONCEPTS
from moodlake_jobs.demo.reviews import DRIVER_WEIGHTS, OUTAGE
from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.reviews.fcm.impacts import read_impacts
from moodlake_lakehouse.reviews.fcm.tables import DRIVER_IMPACTS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import ISSUES, SUBJECT_RATINGS
from moodlake_lakehouse.reviews.topics.themes import REVIEW_ISSUES, REVIEW_THEMES, THEMES
from moodlake_lakehouse.reviews.topics.trends import ALERTS, ASPECT_TRENDS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct, rows_with
from moodlake_ml.aspects.concepts import load_concepts

REVIEW_STAGES = "bronze_reviews silver_reviews annotate_reviews trends themes issues fcm".split()


@pytest.fixture
def lake(demo, tmp_path):
    return Lake(str(shutil.copytree(demo.lake.root, tmp_path / "lake")))


def test_the_planted_drivers_cost_the_most_stars(demo):
    impacts = read_impacts(demo.lake, "all")
    assert [row["driver"] for row in impacts[:2]] == list(DRIVER_WEIGHTS)
    assert impacts[0]["stars_per_complaint_high"] < -1 < impacts[1]["stars_per_complaint_low"]
    assert {row["outcome"] for row in impacts} == {"stars"}
    assert "What a complaint costs, in stars" in demo.verbose
    assert "agree on the first fix" in demo.verbose


def test_the_planted_outage_is_the_only_alert_and_a_monitor_hears_of_it(demo, moodlake):
    listed = json.loads(moodlake("alerts", *demo.lake.flags, "--json").out)
    assert {(row["subject"], row["period"]) for row in listed} == {
        (OUTAGE.hotel, str(OUTAGE.first_day))
    }
    assert "elevator" in [row["topic"] for row in listed]
    for flags, code in {
        ("--check", "--hours=24"): 5,
        ("--check", "--hours=0.00001"): 0,
        ("--check", "--since=2024-01-01"): 0,
        ("--check", "--subject=the tamberlow"): 0,
        ("--subject=nobody",): 2,
        ("--hours=nan",): 2,
    }.items():
        assert moodlake("alerts", *demo.lake.flags, *flags).code == code


def test_a_subjects_page_counts_all_its_reviews_and_holds_no_other(demo, moodlake, tmp_path):
    subject = OUTAGE.hotel
    result = moodlake("report", *demo.lake.flags, "--subject", subject.upper(), "--out", tmp_path)
    assert result.code == 0, result.err
    page = (tmp_path / "scorecard-villa-ostrelle.html").read_text("utf-8")
    stars = [row["stars"] for row in rows_with(demo.lake, REVIEWS, "subject", subject)]
    for figure in (len(stars), f"{sum(stars) / len(stars):.2f}"):
        assert f"<dd>{figure}</dd>" in page
    assert len(page) < 50_000
    assert "elevator" in page
    assert [name for name in distinct(demo.lake, REVIEWS, "subject") if name in page] == [subject]


def test_suggested_concepts_load_and_read_a_theme_that_nobody_listed(demo, moodlake, tmp_path):
    file = tmp_path / "concepts.yaml"
    assert moodlake("suggest-concepts", *demo.lake.flags, "--out", file).code == 0
    assert moodlake("suggest-concepts", *demo.lake.flags, "--out", file).code == 2
    concepts = load_concepts(str(file)).concepts
    assert 10 < len(concepts) <= MAX_CONCEPTS + 1
    (name,) = (concept.name for concept in concepts if concept.keywords[:1] == ("wifi",))
    read = moodlake("score", "--json", f"--set=aspects.concepts={file}", "The wifi is broken")
    assert json.loads(read.out)["scores"][name] < 0


def test_later_days_keep_the_themes_and_end_as_a_rebuild_does(
    lake, moodlake, tmp_path, monkeypatch
):
    monkeypatch.setattr("moodlake_lakehouse.reviews.topics.themes.LARGE_LAKE", 100)
    stages = [f"--only={name}" for name in REVIEW_STAGES[:-1]]
    tables = (THEMES, REVIEW_THEMES, REVIEW_ISSUES, ISSUES, SUBJECT_RATINGS, ASPECT_TRENDS, ALERTS)

    def run(*arguments):
        assert moodlake("run", *lake.flags, *arguments).code == 0
        return [contents(lake, table) for table in tables]

    before, *_ = run("--only=themes", "--rebuild")
    day = pd.DataFrame(lake.query(REVIEWS, "SELECT text, subject, stars FROM t LIMIT 12"))
    day.assign(date="2023-07-01").to_csv(tmp_path / "day.csv", index=False)
    with monkeypatch.context() as patch:
        patch.delattr("moodlake_ml.topics.themes.find_themes")
        updated = run("--reviews", tmp_path / "day.csv", *stages)
    assert all(last_runs(lake)[name]["incremental"] for name in ("trends", "themes"))
    assert updated[0]["reviews"].sum() > before["reviews"].sum()
    for found, rebuilt in zip(updated, run(*stages[-3:], "--rebuild"), strict=True):
        pd.testing.assert_frame_equal(found, rebuilt)


def test_labels_and_stars_and_a_late_incident_and_its_erasure(lake, moodlake, tmp_path):
    def command(name, *arguments):
        result = moodlake(name, *lake.flags, *arguments)
        assert result.code == 0, result.err
        return result.out

    sheet, file = tmp_path / "sheet.csv", tmp_path / "late.csv"
    command("export", "corrections", "--random", "--limit=150", "--out", sheet)
    texts = [f"{n}: a cockroach. {'Zither music too.' if n < 2 else ''}" for n in range(14)]
    late = {"hotel": "The Tamberlow", "date": "2023-06-20", "stars": 1, "text": texts}
    pd.DataFrame(late).to_csv(file, index=False)
    stages = (f"--only={name}" for name in REVIEW_STAGES)
    settings = (
        "--set=fcm.target=stars",
        f"--set=aspects.corrections={sheet}",
    )
    out = command("run", "--reviews", file, *stages, *settings, "--verbose")

    assert re.search(r"(?m)^  Issues that changed their status: 1 .*\n  \d new alert", out)
    new = out.partition("New alerts")[2].partition("\n\n")[0]
    assert ("cockroach" in new, OUTAGE.hotel in new) == (True, False)
    assert {row["labels"] for row in lake.query(DRIVER_IMPACTS)} == {150}
    assert "No model saw the ratings" not in out
    stars = json.loads(command("simulate", "staff=-1", "--json"))["concepts"]["stars"]
    mean = lake.query(REVIEWS, "SELECT avg(stars) AS mean FROM t")[0]["mean"]
    assert (stars["baseline"], stars["change"]) == pytest.approx((mean, -1.9), abs=0.45)

    holders = " ".join(files_holding(lake.root, "cockroach"))
    assert all(name in holders for name in ("alerts", "themes", "issues", "clause_groups"))
    vectors = "SELECT evidence FROM t WHERE vector IS NOT NULL"
    assert "cockroach" in str(lake.query(ops.ANNOTATIONS, vectors))
    command("erase", "--file", file)
    assert files_holding(lake.root, "cockroach", "Zither", "zither") == []
    assert lake.rows(THEMES) > 0
