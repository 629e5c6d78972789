"""The same writes through each committer. Each is read back with `deltalake`, as a user might."""

import os
import shutil
from dataclasses import replace
from unittest.mock import Mock

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from deltalake import DeltaTable, write_deltalake

from moodlake_lakehouse.spark.tuning import MAX_SMALL_FILES
from moodlake_lakehouse.storage.committers import FolderCommitter, SparkCommitter
from moodlake_lakehouse.storage.contract import FORMAT, FORMAT_PROPERTY, Column, Table
from moodlake_lakehouse.storage.incremental import changes_since
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

TABLE = Table(
    "silver.example",
    "An example",
    (Column("id", "int", "Its id"), Column("part", "int", ""), Column("text", "string", "")),
    key=("id", "part"),
)
WIDER = replace(TABLE, columns=(*TABLE.columns, Column("score", "double", "")))


@pytest.fixture(params=[FolderCommitter, SparkCommitter])
def store(request, spark, tmp_path, monkeypatch):
    if request.param is SparkCommitter:
        monkeypatch.setattr(os, "link", Mock(side_effect=OSError("This disk has no hard links.")))
    store = Store(spark, Lake(str(tmp_path)))
    assert isinstance(store.committer, request.param)
    return store


def create(store, *rows):
    """Creates the table as one file, with no Spark job."""
    schema = pa.schema({"id": pa.int32(), "part": pa.int32(), "text": pa.string()})
    records = [dict(zip(schema.names, row, strict=True)) for row in rows]
    write_deltalake(store.lake.path(TABLE), pa.Table.from_pylist(records, schema))
    DeltaTable(store.lake.path(TABLE)).alter.set_table_properties(
        {FORMAT_PROPERTY: str(FORMAT)}, raise_if_not_exists=False
    )


def stored(store):
    return [tuple(row.values()) for row in store.lake.query(TABLE, "SELECT * FROM t ORDER BY 1, 2")]


def test_an_append_creates_the_table_as_declared_and_then_adds_to_it(store, frame):
    store.append(TABLE, frame(TABLE.ddl, (1, 1, "a")))
    store.append(TABLE, frame("text string, part int, id bigint", ("b", 1, 2)))
    assert stored(store) == [(1, 1, "a"), (2, 1, "b")]
    delta = DeltaTable(store.lake.path(TABLE))
    assert delta.metadata().description == "An example"
    assert delta.schema().fields[0].metadata == {"comment": "Its id"}
    assert (store.lake.format_of(TABLE), delta.protocol().min_reader_version) == (FORMAT, 1)


def test_a_replace_takes_the_rows_that_meet_its_condition_or_else_all(store, frame):
    create(store, (1, 1, "a"), (2, 1, None), (3, 1, "c"))
    store.replace(TABLE, frame(TABLE.ddl, (4, 1, "d")), "text > 'b'")
    assert stored(store) == [(1, 1, "a"), (2, 1, None), (4, 1, "d")]

    version = store.lake.version(TABLE)
    store.replace(TABLE, frame(TABLE.ddl, (5, 1, "e")))
    assert stored(store) == [(5, 1, "e")]
    assert changes_since(store, TABLE, version) is None


def test_an_update_changes_only_its_scope_and_readers_find_just_that(store, frame):
    def update(scope, *rows):
        version = store.lake.version(TABLE)
        store.update(TABLE, frame(TABLE.ddl, *rows), frame("id int", *((n,) for n in scope)))
        changes = changes_since(store, TABLE, version)
        both = (changes.added, changes.removed)
        return [rows and sorted(map(tuple, rows.collect())) for rows in both]

    create(store, (1, 1, "a"), (1, 2, "b"), (2, 1, "c"), (3, 1, "d"), (4, 1, "e"))
    assert update([], (5, 1, "f")) == [[(5, 1, "f")], None]

    version = store.lake.version(TABLE)
    assert update([4], (4, 1, "e")) == [[], None]
    assert store.lake.version(TABLE) == version

    assert update([2], (1, 1, "a"), (3, 1, "D")) == [
        [(3, 1, "D")],
        [(1, 2, "b"), (2, 1, "c"), (3, 1, "d")],
    ]
    assert stored(store) == [(1, 1, "a"), (3, 1, "D"), (4, 1, "e"), (5, 1, "f")]


@pytest.mark.parametrize("is_small_write", [False, True])
def test_small_files_are_merged_and_readers_find_only_the_new_row(store, frame, is_small_write):
    create(store, (0, 1, "a"))
    path = store.lake.path(TABLE)
    first = pq.read_table(DeltaTable(path).file_uris()[0])
    for part in range(2, MAX_SMALL_FILES + 1):
        write_deltalake(path, first.set_column(1, "part", pa.array([part], "int32")), mode="append")
    before, version = stored(store), store.lake.version(TABLE)
    if is_small_write:
        store.write_small(TABLE, [{"id": 1, "part": 1, "text": "b"}])
    else:
        store.append(TABLE, frame(TABLE.ddl, (1, 1, "b")))
    assert len(DeltaTable(path).file_uris()) <= 2
    assert stored(store) == [*before, (1, 1, "b")]
    changes = changes_since(store, TABLE, version)
    assert ([tuple(row) for row in changes.added.collect()], changes.removed) == (
        [(1, 1, "b")],
        None,
    )


def test_a_table_that_is_made_anew_is_read_anew(store):
    create(store, (1, 1, "a"))
    assert stored(store) == [(1, 1, "a")]
    shutil.rmtree(store.lake.path(TABLE))
    create(store, (2, 1, "b"))
    assert stored(store) == [(2, 1, "b")]


def test_a_small_write_appends_or_replaces(store):
    create(store, (1, 1, "a"), (2, 1, "b"))
    store.write_small(TABLE, [{"id": 3, "part": 1}])
    store.write_small(WIDER, [{"id": 2, "part": 2, "score": 0.5}], "id = 2")
    assert stored(store) == [(1, 1, "a", None), (2, 2, None, 0.5), (3, 1, None, None)]


@pytest.mark.parametrize("write", ["append", "replace", "update"])
def test_a_table_reads_a_new_column_as_null_and_gains_it_at_the_next_write(store, frame, write):
    create(store, (1, 1, "a"), (2, 1, "b"))
    assert [row.score for row in store.read(WIDER).collect()] == [None, None]
    first, second, new = (1, 1, "a", None), (2, 1, "b", None), (2, 2, "c", 0.5)
    if write == "update":
        store.update(WIDER, frame(WIDER.ddl, new), frame("id int", (2,)))
    else:
        getattr(store, write)(WIDER, frame(WIDER.ddl, new))
    expected = {"append": [first, second, new], "replace": [new], "update": [first, new]}
    assert stored(store) == expected[write]


def test_a_property_is_no_change_of_the_table(store):
    create(store, (1, 1, "a"))
    version = store.lake.version(TABLE)
    store.set_property(TABLE, "moodlake.example", "yes")
    assert DeltaTable(store.lake.path(TABLE)).metadata().configuration["moodlake.example"] == "yes"
    assert store.lake.version(TABLE) == version
    assert store.lake.changes_after(TABLE, version) == []


def test_a_folder_honours_a_constraint_that_a_user_added(spark, frame, tmp_path):
    store = Store(spark, Lake(str(tmp_path)))
    create(store, (1, 1, "a"))
    DeltaTable(store.lake.path(TABLE)).alter.add_constraint({"positive": "id > 0"})
    store.append(TABLE, frame(TABLE.ddl, (2, 1, "b")))
    with pytest.raises(Exception, match="CHECK constraint positive"):
        store.append(TABLE, frame(TABLE.ddl, (-1, 1, "c")))
    assert stored(store) == [(1, 1, "a"), (2, 1, "b")]


def test_a_comment_that_a_user_edits_is_no_change_and_outlasts_the_next_write(store, frame):
    create(store, (1, 1, "a"))
    version, name = store.lake.version(TABLE), store.lake.sql_name(TABLE)
    alter = DeltaTable(store.lake.path(TABLE)).alter
    alter.set_table_description("Ours")
    alter.set_column_metadata("part", {"comment": "Its part"})
    store.spark.sql(f"ALTER TABLE {name} ALTER COLUMN id COMMENT 'Our id'")
    assert store.lake.version(TABLE) == version

    store.append(TABLE, frame(TABLE.ddl, (2, 1, "b")))
    assert [row.text for row in changes_since(store, TABLE, version).added.collect()] == ["b"]
    assert DeltaTable(store.lake.path(TABLE)).schema().fields[0].metadata == {"comment": "Our id"}
