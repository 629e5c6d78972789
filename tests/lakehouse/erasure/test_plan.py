import shutil
from datetime import date

from moodlake_lakehouse.erasure import plan, selection
from moodlake_lakehouse.erasure.apply import apply_plan
from moodlake_lakehouse.erasure.selection import review_records
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.storage.lake import Lake

HEADER = "date,author,text,votes\n"


def test_a_request_is_recorded_whatever_an_authors_case_and_padding():
    assert plan.request_hash("author", " ANN  Lee ") == plan.request_hash("author", "ann lee")
    assert plan.request_hash("review-id", "aB") != plan.request_hash("review-id", "ab")


def test_a_file_is_found_though_gone_or_moved_with_its_versions_and_copies(tmp_path, monkeypatch):
    def load(load_id, name, sha256, records=3, first_name=None):
        reading = Reading(str(tmp_path / (first_name or name))).to_json()
        return Load(
            "news", load_id, str(tmp_path / name), 1, 1, sha256, [], records, reading=reading
        )

    ledger = Ledger(Lake(str(tmp_path)), "news")
    ledger.loads = [
        load(1, "a.csv", "x"),
        load(2, "a.csv", "y"),
        load(3, "copy/a.csv", "y", records=0),
        load(4, "done/b.csv", "z", first_name="b.csv"),
    ]
    monkeypatch.chdir(tmp_path)
    found = {
        name: [each.load_id for each in plan.loads_of_file(ledger, name)]
        for name in ("a.csv", "b.csv", "done/b.csv", "c.csv")
    }
    assert found == {"a.csv": [1, 2, 3], "b.csv": [4], "done/b.csv": [4], "c.csv": []}


def test_customers_who_wrote_the_same_word_keep_their_ids_and_their_reviews(bronze):
    def kept():
        rows = bronze.refine("reviews", publish=True)
        return [row.review_id for row in rows if row.status == "kept"]

    def records():
        ledger = Ledger(bronze.store.lake, "reviews")
        return ledger, review_records(bronze.store, ledger, "XNYS", date(1980, 1, 1))

    good = "2024-01-05,,Good,{}\n"
    later = HEADER + "2024-01-05 18:30,,Good,0\n"
    bronze.load("reviews", {"a.csv": HEADER + good.format(0) * 3, "b.csv": later})
    first, second, third, evening = kept()

    ledger, rows = records()
    apply_plan(bronze.store, plan.plan_reviews(ledger, rows, selection.by_id(rows, first)), "r")
    bronze.load("reviews", {"a.csv": HEADER + good.format(12) * 3})
    assert sorted(kept()) == sorted([second, third, evening])

    ledger, rows = records()
    loads = plan.loads_of_file(ledger, str(bronze.folder / "a.csv"))
    apply_plan(bronze.store, plan.plan_file(ledger, loads, rows), "r")
    assert "it was erased" in bronze.load("reviews").notes[0]
    assert kept() == [evening]
    assert bronze.rows.count() == sum(load.records for load in ledger.loads)

    shutil.rmtree(bronze.store.lake.root / "bronze")
    assert [load.name for load in bronze.load("reviews").loads] == ["b.csv"]


def test_erasing_a_numbered_review_spares_those_with_its_number_in_other_files(bronze):
    header, first = "review_id,text\n", "1,The parcel came late\n"
    bronze.load("reviews", {"a.csv": header + first, "b.csv": f"{header}1,Good boots\n"})
    erased, other = (row.review_id for row in bronze.refine("reviews", publish=True))
    ledger = Ledger(bronze.store.lake, "reviews")
    rows = review_records(bronze.store, ledger, "XNYS", date(1980, 1, 1))
    apply_plan(bronze.store, plan.plan_reviews(ledger, rows, selection.by_id(rows, erased)), "r")
    bronze.load("reviews", {"c.csv": header + first, "d.csv": f"{header}1,Kind staff\n"})
    kept = {row.text: row.review_id for row in bronze.refine("reviews") if row.status == "kept"}
    assert ([*kept], kept["Good boots"]) == (["Good boots", "Kind staff"], other)
