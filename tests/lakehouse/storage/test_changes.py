import pytest

from moodlake_lakehouse.storage.changes import changes_since
from moodlake_lakehouse.storage.contract import Column, Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

TABLE = Table(
    "silver.example",
    "",
    (Column("id", "int", ""), Column("part", "int", ""), Column("text", "string", "")),
    key=("id", "part"),
)


@pytest.mark.parametrize("committer", ["deltalake", "Spark"])
def test_an_update_changes_only_its_scope_and_readers_find_just_that(
    committer, spark, frame, tmp_path
):
    store = Store(spark, Lake(str(tmp_path)))
    store._is_local_folder = committer == "deltalake"

    def update(scope, *rows):
        version = store.lake.version(TABLE)
        store.update(TABLE, frame(TABLE.ddl, *rows), frame("id int", *((n,) for n in scope)))
        changes = changes_since(store, TABLE, version)
        both = (changes.added, changes.removed)
        return [rows and sorted(map(tuple, rows.collect())) for rows in both]

    first = frame(TABLE.ddl, (1, 1, "a"), (1, 2, "b"), (2, 1, "c"), (3, 1, "d"), (4, 1, "e"))
    store.replace(TABLE, first.coalesce(1))
    assert update([], (5, 1, "f")) == [[(5, 1, "f")], None]
    assert update([4], (4, 1, "e")) == [[], None]
    assert update([2], (1, 1, "a"), (3, 1, "D")) == [
        [(3, 1, "D")],
        [(1, 2, "b"), (2, 1, "c"), (3, 1, "d")],
    ]
    stored = store.lake.query(TABLE, "SELECT text FROM t ORDER BY id")
    assert [row["text"] for row in stored] == ["a", "D", "e", "f"]

    version = store.lake.version(TABLE)
    store.replace(TABLE, first)
    assert changes_since(store, TABLE, version) is None
