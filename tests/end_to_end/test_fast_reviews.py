"""Fast students, two sets of concepts, corrections and a cascade, on one lake."""

import json
import random

import pandas as pd
import yaml
from review_fixtures import DRIVERS, PHRASES

from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.fcm.tables import FCM_CONCEPTS, SUBJECT_SCORES
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct, rows_with

CAFE = {name: name for name in ("staff", "breakfast", "value", "noise", "satisfaction")}


def write(path, subject, count):
    rng = random.Random(path.name)
    sides = (
        [rng.choice(PHRASES["reviews"][d]) for d in rng.sample(DRIVERS, 4)] for _ in range(count)
    )
    texts = [". ".join(map(rng.choice, each)) + "." for each in sides]
    pd.DataFrame({"text": texts, "subject": subject, "stars": 4}).to_csv(path, index=False)
    return path


def test_each_set_gets_a_student_and_a_map_and_corrections_teach(
    spark, moodlake, endpoint, tmp_path
):
    lake, sheet = Lake(str(tmp_path / "lake")), tmp_path / "sheet.csv"
    (tmp_path / "cafe.yaml").write_text(
        yaml.safe_dump({"target": "satisfaction", "concepts": CAFE})
    )
    aspects = {
        "extractor": "fast",
        "sample": 150,
        "sets": [{"concepts": "cafe.yaml", "files": "cafe*"}],
    }
    (config := tmp_path / "moodlake.yaml").write_text(yaml.safe_dump({"aspects": aspects}))

    def command(name, *arguments):
        result = moodlake(name, *lake.flags, *arguments)
        assert result.code == 0, result.err
        return result

    def run(*arguments):
        return command(
            "run",
            "--verbose",
            "--config",
            config,
            *(f"--set={s}" for s in endpoint.settings),
            *arguments,
        )

    def students():
        rows = lake.query(REVIEW_READINGS, "SELECT DISTINCT concept_set, model FROM t")
        assert len(rows) == 2
        return {row["concept_set"]: row["model"] for row in rows}

    first = run(
        "--reviews",
        write(tmp_path / "inns.csv", "Inn", 200),
        write(tmp_path / "cafe.csv", "Bean", 170),
    )
    taught = students()
    assert len(endpoint.seen) == 2 * 150
    assert first.err.count("distilled from teacher (clauses) on 150 reviews") == 2
    assert all(model.startswith("moodlake-fast-") for model in taught.values())
    of_cafe = rows_with(lake, FCM_CONCEPTS, "segment", "all (cafe)")
    assert {row["concept"] for row in of_cafe} == CAFE.keys()
    maps = {row["subject"]: row["segment"] for row in lake.query(SUBJECT_SCORES)}
    assert maps == {"Inn": "all", "Bean": "all (cafe)"}
    assert "What goes with satisfaction (cafe)" in first.out
    assert "Scorecards (cafe)" in lake.report.read_text("utf-8")
    simulated = json.loads(command("simulate", "--subject=Bean", "staff=1", "--json").out)
    assert simulated["concepts"].keys() == CAFE.keys()
    assert (
        json.loads(command("score", "--json", "The carpet was filthy").out)["scores"]["cleanliness"]
        < 0
    )

    day = run("--reviews", write(tmp_path / "cafe 2.csv", "Bean", 5), "--until=annotate")
    assert (students(), len(endpoint.seen), "new annotations: 5" in day.out) == (taught, 300, True)

    command("export", "corrections", "--out", sheet, "--limit=6")
    table = pd.read_csv(sheet).assign(location="negative", staff=None)
    readings = lake.query(
        REVIEW_READINGS, "SELECT * FROM t WHERE concept_set IS NULL ORDER BY confidence"
    )
    assert (len(table), table["review_id"][0]) == (6, readings[0]["review_id"])
    table.to_csv(sheet, index=False)
    assert moodlake("export", "corrections", *lake.flags, "--out", sheet).code == 2
    corrected = [f"--set=aspects.corrections={sheet}", "--until=annotate"]
    run(*corrected)
    rows = rows_with(lake, REVIEW_ASPECTS, "review_id", *table["review_id"])
    assert [r["score"] < 0 for r in rows if r["aspect"] in ("location", "staff")] == [True] * 6
    assert "correction" in {row["model"] for row in rows}
    assert students()[None] != taught[None]

    cascade = [*corrected, "--set=aspects.extractor=cascade", "--set=aspects.agreement=0.995"]
    estimate, asked = run(*cascade, "--dry-run").out, len(endpoint.seen)
    run(*cascade)
    assert estimate.splitlines()[2].split()[1] == str(len(endpoint.seen) - asked)
    models = distinct(lake, REVIEW_READINGS, "model")
    assert {model.partition("-fast")[0] for model in models} == {"moodlake", "teacher (clauses)"}
    assert lake.rows(REVIEW_READINGS) == lake.rows(REVIEWS)

    asked = len(endpoint.seen)
    command("erase", "--review-id", table["review_id"][1])
    assert (lake.rows(REVIEW_READINGS), len(endpoint.seen)) == (lake.rows(REVIEWS), asked)
