import os
import time
from pathlib import Path

import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake
from deltalake.transaction import RemoveAction

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.registry import check_format
from moodlake_lakehouse.reviews.topics.issues import ISSUES
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import FORMAT, FORMAT_PROPERTY
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.maintenance import maintain
from moodlake_lakehouse.storage.store import Store


def test_someone_elses_table_is_left_alone(tmp_path):
    lake = Lake(str(tmp_path))
    write_deltalake(lake.path(PRICES), pa.table({"a": [1]}))
    with pytest.raises(InputError, match="not a moodlake table"):
        check_format(lake)


def test_a_later_format_is_refused(bronze):
    store, table = bronze.store, PRICES
    store.replace(table, store.frame(table, []))
    store.set_property(table, FORMAT_PROPERTY, str(FORMAT + 1))
    with pytest.raises(InputError, match="Upgrade moodlake"):
        check_format(store.lake)


def test_maintenance_keeps_recent_versions_and_makes_nothing_stale(bronze):
    store, table, lake = bronze.store, ops.ANNOTATIONS, bronze.store.lake
    for name in "ab":
        store.append(table, store.frame(table, [{"text_hash": name}]))
    before = lake.version(table), lake.updated_at(table)
    assert maintain(store.spark, lake, table, 168) == (table.name, 2, 1)
    assert (lake.version(table), lake.updated_at(table)) == before
    assert sorted(row["text_hash"] for row in lake.query(table)) == ["a", "b"]
    assert all(Path(file).exists() for file in DeltaTable(lake.path(table), 1).file_uris())


def test_a_long_retention_keeps_the_log_too_and_a_short_one_leaves_it(bronze):
    store, table, lake = bronze.store, ops.ANNOTATIONS, bronze.store.lake
    store.write_small(table, [{"text_hash": "a"}])
    maintain(store.spark, lake, table, 90 * 24)

    two_months_ago = time.time() - 60 * 24 * 3600
    for commit in Path(lake.path(table)).glob("_delta_log/*.json"):
        os.utime(commit, (two_months_ago, two_months_ago))
    DeltaTable(lake.path(table)).create_checkpoint()
    DeltaTable(lake.path(table)).cleanup_metadata()
    assert len(DeltaTable(lake.path(table), version=1).file_uris()) == 1

    maintain(store.spark, lake, table, 168)
    properties = DeltaTable(lake.path(table)).metadata().configuration
    assert properties["delta.deletedFileRetentionDuration"] == "interval 168 hours"
    assert properties["delta.logRetentionDuration"] == "interval 2160 hours"


def test_a_short_retention_is_honoured_once(bronze):
    store, table, lake = bronze.store, ops.ANNOTATIONS, bronze.store.lake
    store.write_small(table, [{"text_hash": "a"}])
    delta, yesterday = DeltaTable(lake.path(table)), int(time.time()) - 24 * 3600
    (file,) = map(Path, delta.file_uris())
    os.utime(file, (yesterday, yesterday))
    removal = RemoveAction(file.name, True, yesterday * 1000)
    delta.create_write_transaction([removal], "append", delta.schema())

    maintain(store.spark, lake, table, 12)

    assert not file.exists()
    properties = DeltaTable(lake.path(table)).metadata().configuration
    assert properties["delta.deletedFileRetentionDuration"] == "interval 168 hours"


def test_a_killed_first_write_does_not_block_the_next(spark, tmp_path):
    store, folder = Store(spark, Lake(str(tmp_path))), tmp_path / "silver" / "macro"
    (folder / "_delta_log").mkdir(parents=True)
    (folder / "part-00000-half-c000.snappy.parquet").write_bytes(b"PAR1")
    (folder / "mine.csv").touch()
    rows = store.frame(MACRO, [{"series": "CPI"}])
    with pytest.raises(InputError, match=r"holds mine\.csv"):
        store.append(MACRO, rows)
    (folder / "mine.csv").unlink()
    store.append(MACRO, rows)
    assert [row.series for row in store.read(MACRO).collect()] == ["CPI"]


def test_a_sorted_and_limited_query_gives_its_rows_every_time(sample_lake):
    """With DataFusion's dynamic filters, this one fails at random."""
    order = "reviews < 10 AND status <> 'ongoing', since DESC, reviews DESC, subject, issue"
    every = f"SELECT * FROM t WHERE status = 'ongoing' ORDER BY {order}"
    expected = sample_lake.query(ISSUES, every)[:2]
    assert all(sample_lake.query(ISSUES, f"{every} LIMIT 2") == expected for _ in range(100))
