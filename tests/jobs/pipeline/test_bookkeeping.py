"""A lake of two days' reviews, in which one table is deleted, or restored from the first day."""

import shutil

import pytest

from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.tables import QUARANTINE, bronze_table
from moodlake_lakehouse.registry import existing_tables
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake


def write_day(folder, day, count):
    rows = "".join(f"2024-01-0{day},Room {n} was clean.\n" for n in range(count))
    (folder / f"{day}.csv").write_text(f"date,text\n{rows}never,Loud.\n")
    return folder / f"{day}.csv"


@pytest.fixture(scope="module")
def days(spark, moodlake, tmp_path_factory):
    """A folder with each day's file, and with the lake as it was after each of the first two."""
    folder = tmp_path_factory.mktemp("days")
    for day, count in ((1, 30), (2, 10)):
        file = write_day(folder, day, count)
        result = moodlake("run", "--lake", folder / "lake", "--reviews", file, "--until=silver")
        assert result.code == 0, result.err
        shutil.copytree(folder / "lake", folder / f"after_{day}")
    write_day(folder, 3, 20)
    return folder


@pytest.fixture
def lake(days, tmp_path):
    return Lake(str(shutil.copytree(days / "after_2", tmp_path / "lake")))


@pytest.fixture
def run(moodlake, lake, days):
    def load(*numbers, until="silver"):
        files = [argument for n in numbers for argument in ("--reviews", days / f"{n}.csv")]
        return moodlake("run", *lake.flags, *files, "--until", until)

    return load


def versions(lake):
    return {table.name: lake.version(table) for table in existing_tables(lake)}


@pytest.mark.parametrize(
    ("damaged", "restored", "message"),
    [
        ("ops/source_files", False, "has 42 rows that ops.source_files does not list"),
        ("ops/source_files", True, "has 11 rows that ops.source_files does not list"),
        ("ops", False, "has 42 rows that ops.source_files does not list"),
        ("ops", True, "has 11 rows that ops.source_files does not list"),
        ("bronze", True, "lacks 11 rows that ops.source_files lists"),
    ],
)
def test_a_ledger_that_does_not_match_bronze_stops_the_run(
    moodlake, days, lake, run, damaged, restored, message
):
    shutil.rmtree(lake.root / damaged)
    if restored:
        shutil.copytree(days / "after_1" / damaged, lake.root / damaged)
    before = versions(lake)
    for result, code in ((run(3), 2), (moodlake("status", *lake.flags), 4)):
        assert (result.code, message in result.err) == (code, True), result.err
    assert versions(lake) == before
    assert lake.rows(REVIEWS) == 40


def test_deleting_bronze_starts_its_source_afresh(moodlake, lake, run):
    shutil.rmtree(lake.root / "bronze")
    status = moodlake("status", *lake.flags)
    assert (status.code, "not updated: needs bronze.reviews" in status.out) == (0, True)
    assert run(2, 3).code == 0
    assert lake.rows(REVIEWS) == 30


def test_a_deleted_quarantine_is_made_again(lake, run):
    shutil.rmtree(lake.path(QUARANTINE))
    assert run().code == 0
    assert (lake.rows(REVIEWS), lake.rows(QUARANTINE)) == (40, 2)


@pytest.mark.parametrize(("earlier", "records"), [(False, 21), (True, 63)], ids=["first", "later"])
def test_a_run_killed_before_it_saved_the_ledger_resumes(lake, run, monkeypatch, earlier, records):
    def kill(*_):
        raise KeyboardInterrupt

    if not earlier:
        shutil.rmtree(lake.root)
    with monkeypatch.context() as killed:
        killed.setattr(Ledger, "save", kill)
        assert run(3).code == 1
    assert lake.rows(bronze_table("reviews")) == Ledger(lake, "reviews").records + 21
    assert run(3, until="bronze").code == 0
    assert lake.rows(bronze_table("reviews")) == Ledger(lake, "reviews").records == records
