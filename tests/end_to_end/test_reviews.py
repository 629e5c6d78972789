"""From an LLM to a student to a cascade, and maps by segment, on one lake."""

import json
import random
import re
import shlex
from pathlib import Path

import pandas as pd
from review_fixtures import DRIVERS, PHRASES

from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.reviews.fcm.tables import FCM_WEIGHTS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake

GREEK = "Το προσωπικό ήταν πολύ ευγενικό και το δωμάτιο πεντακάθαρο."


def reviews():
    rng = random.Random(0)
    for number in range(240):
        sides = (rng.choice(PHRASES["reviews"][driver]) for driver in rng.sample(DRIVERS, 3))
        party = "Couple's trip" if number % 2 else "Solo"
        yield {
            "hotel": f"Inn {number % 4}",
            "Traveller Type": "Group" if number < 10 else party,
            "stars": 4.25,
            "text": GREEK if number == 0 else ". ".join(map(rng.choice, sides)) + ".",
        }


def test_an_llm_teaches_a_student_and_then_takes_only_what_it_must(
    spark, moodlake, endpoint, tmp_path
):
    lake, table = Lake(str(tmp_path / "lake")), pd.DataFrame(reviews())
    table.to_csv(tmp_path / "reviews.csv", index=False)

    def command(name, *arguments, settings=()):
        flags = [part for setting in (*endpoint.settings, *settings) for part in ("--set", setting)]
        result = moodlake(name, "--lake", lake.root, *arguments, *flags)
        assert result.code == 0, result.err
        return result

    command("run", "--reviews", tmp_path / "reviews.csv", "--until", "silver")
    taught = json.loads(command("distill", "--sample", 120, "--out", tmp_path, "--json").out)
    sampled = set(endpoint.reviews)
    assert len(sampled) == len(endpoint.seen) == 120
    assert taught["f1"] > 0.8

    cascade = [
        f"models.student={tmp_path}",
        "aspects.agreement=0.99",
        "fcm.segments=traveller_type",
    ]
    result = command("run", settings=cascade)
    texts = {row["review_id"]: row["text"] for row in lake.query(REVIEWS)}
    readings = lake.query(REVIEW_READINGS)
    by_llm = {texts[row["review_id"]] for row in readings if row["model"] == "teacher (clauses)"}
    assert GREEK in by_llm
    assert len(by_llm) < len(readings) == len(table)
    assert sorted(endpoint.reviews) == sorted(sampled | by_llm)
    assert "4.25" not in json.dumps([request["messages"] for request in endpoint.seen])

    assert "no map for 1 of the segments" in result.err
    segments = {row["segment"] for row in lake.query(FCM_WEIGHTS)}
    assert segments == {"all", "traveller_type=Solo", "traveller_type=Couple's trip"}
    segment = "traveller_type=Couple's trip"
    simulated = moodlake("simulate", "--lake", lake.root, "--segment", segment, "staff=1", "--json")
    assert json.loads(simulated.out)["concepts"]["satisfaction"]["change"] > 0


def test_the_readmes_commands_on_too_few_reviews_for_a_map(spark, moodlake, tmp_path, monkeypatch):
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    commands = [
        shlex.split(line, comments=True) for line in re.findall("(?m)^moodlake (.*)", readme)
    ]
    monkeypatch.chdir(tmp_path)
    table = pd.DataFrame(reviews()).head(8)
    table.loc[1, "text"] = "ክፍሉ በጣም ንጹህ ነበር ሰራተኞቹም ትሁት ነበሩ"  # Amharic; the first is in Greek
    table.to_csv("reviews.csv", index=False)
    results = [moodlake(*arguments) for arguments in commands]
    assert [each.code for each in results] == [0] * 7, [each.err for each in results]
    page = (tmp_path / "report.html").read_text("utf-8")
    assert ("<h3>Gates" in page, "<h3>Scorecards" in page) == (True, False)
    lake, result = Lake("lake"), results[2]
    assert "cannot read have no scores: 1 (am 1)" in result.err
    assert "no map: it needs 50 reviews" in result.err
    statuses = sorted(row["status"] for row in lake.query(REVIEW_READINGS))
    assert statuses == ["scored"] * 7 + ["unreadable"]
    assert lake.rows(FCM_WEIGHTS) == 0
    assert "no cognitive map yet" in moodlake("export", "--lake", lake.root).err
