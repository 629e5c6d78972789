"""Which readings the migration changes. Python collects the evidence here, in place of Spark."""

from collections import Counter

import pytest

from moodlake_jobs.migrations.readings import _readings
from moodlake_lakehouse.ingest import decide
from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.reading.sample import Sample
from moodlake_lakehouse.registry import get_source

REVIEWS = get_source("reviews")
CONVENTIONS = {"subject": None, "day_first": None, "scale": [1, 5], "official_rating_scale": None}
TEXT_AND_STARS = {"text": "content", "stars": "score"}


@pytest.fixture(autouse=True)
def without_spark(monkeypatch):
    def count_values(bronze, columns, types):
        return {
            load_id: {name: Counter(row[c] for row in bronze[load_id]) for name, c in own.items()}
            for load_id, own in columns.items()
        }

    def sample_loads(source, bronze, loads):
        return {
            n.load_id: Sample.of_file(n.source_file, n.columns, bronze[n.load_id]) for n in loads
        }

    monkeypatch.setattr(decide, "in_one_task_if_few", lambda bronze, count: bronze)
    monkeypatch.setattr(decide, "sample_loads", sample_loads)
    monkeypatch.setattr(decide, "_count_values", count_values)


def published(load_id, path, rows, reading=None, source="reviews"):
    stored = reading.to_json() if reading else None
    return Load(source, load_id, path, 0, 0, path, list(rows[0]), len(rows), "published", stored)


def app_reviews(*scores):
    text = "It crashes whenever I try to send any money"
    return [{"app": "Purse", "at": "2023-05-25", "score": each, "content": text} for each in scores]


def read_again(bronze, paths):
    """Migrates two files with one header."""
    loads = [
        published(n, path, bronze[n], Reading(path, {}, TEXT_AND_STARS, CONVENTIONS))
        for n, path in enumerate(paths, 1)
    ]
    return loads, _readings(REVIEWS, bronze, loads, {})[1]


def test_a_later_export_that_took_an_old_files_columns_changes_them_with_it():
    _, after = read_again({1: app_reviews("1", "5"), 2: app_reviews("5")}, ["/a.csv", "/b.csv"])
    assert after[1].columns["subject"] == "app"
    assert after[2].columns == after[1].columns


def test_the_exports_that_overlap_a_refused_file_keep_its_columns():
    bronze = {1: app_reviews("1", "-1"), 2: app_reviews("5"), 3: app_reviews("4")}
    loads, after = read_again(bronze, ["/a.csv", "/b.csv"])
    for load in loads:
        load.reading = after[load.load_id].to_json()
    next_export = published(3, "/c.csv", bronze[3])
    readings, _ = decide.read_loads(REVIEWS, bronze, [*loads, next_export], {})
    assert [each.columns for each in readings.values()] == [TEXT_AND_STARS] * 3


def test_an_old_file_takes_its_folders_name_beside_a_later_file():
    bronze = {1: [{"text": "Clean rooms"}], 2: [{"comment": "Kind staff"}]}
    later = Reading("/in/HotelB/reviews.csv", {}, {"text": "comment"}, CONVENTIONS)
    old = published(1, "/in/HotelA/reviews.csv", bronze[1])
    loads = [old, published(2, later.path, bronze[2], later)]
    before, after = _readings(REVIEWS, bronze, loads, {})
    assert (before[1].conventions["subject"], after[1].conventions["subject"]) == (None, "HotelA")


def test_a_refused_file_keeps_the_time_zone_that_it_was_given():
    rows = [{"published_at": "2024-03-01 10:00 IST", "title": "Shares rise after the results"}]
    loads, given = [published(1, "/a.csv", rows, source="news")], {"timezone": "Europe/London"}
    _, after = _readings(get_source("news"), {1: rows}, loads, given)
    assert after[1].conventions["zone"] == "Europe/London"
