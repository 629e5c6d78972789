import shutil

import pytest

from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

REVIEWS = "date,text\n" + "".join(f"2024-01-0{n},The bed was very soft.\n" for n in range(1, 6))
EDITED = REVIEWS.replace("very soft", "very very soft", 1)


def load_and_publish(bronze, files):
    bronze.load("reviews", files)
    ledger = Ledger(bronze.store.lake, "reviews")
    for load in ledger.loads:
        load.status = "published"
    ledger.save(bronze.store)


def paths(bronze):
    return [load.source_file for load in Ledger(bronze.store.lake, "reviews").loads]


def relocate_project(bronze, relocate, target):
    relocate(bronze.folder.parent, target)
    bronze.folder = target / "in"
    bronze.store = Store(bronze.store.spark, Lake(str(target / "lake")))


def test_an_edited_review_counts_once_after_the_lake_has_moved_with_it(bronze, tmp_path_factory):
    bronze.load("reviews", {"a.csv": REVIEWS})
    bronze.refine("reviews", publish=True)
    relocate_project(bronze, shutil.move, tmp_path_factory.mktemp("other") / "project")
    bronze.load("reviews", {"a.csv": EDITED})
    kept = [row.text for row in bronze.refine("reviews") if row.status == "kept"]
    assert kept == ["The bed was very very soft.", *["The bed was very soft."] * 4]


@pytest.mark.parametrize("relocate", [shutil.move, shutil.copytree])
def test_a_file_beside_the_lake_stays_itself_whatever_it_holds(bronze, tmp_path_factory, relocate):
    load_and_publish(bronze, {"a.csv": REVIEWS})
    relocate_project(bronze, relocate, tmp_path_factory.mktemp("other") / "project")
    bronze.load("reviews", {"a.csv": "date,text\n2024-02-01,Loud.\n"})
    assert paths(bronze) == [str(bronze.folder / "a.csv")] * 2


def test_a_file_that_moves_alone_is_known_by_its_records(bronze):
    load_and_publish(bronze, {"old/a.csv": REVIEWS, "old/b.csv": REVIEWS})
    shutil.rmtree(bronze.folder / "old")
    bronze.load("reviews", {"new/a.csv": EDITED, "new/b.csv": REVIEWS.replace("-01-", "-02-")})
    names = ("new/a.csv", "old/b.csv", "new/a.csv", "new/b.csv")
    assert paths(bronze) == [str(bronze.folder / name) for name in names]
