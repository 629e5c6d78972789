from datetime import date

import pytest

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.sessions import Sessions
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.contract import Column, Table
from moodlake_lakehouse.storage.incremental import Keys, Where
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store


def test_the_keys_to_replace_are_those_from_before_the_first_commit(spark, frame, tmp_path):
    first, second = (Table(f"ops.{name}", "", (Column("id", "int", ""),), ("id",)) for name in "ab")
    store = Store(spark, Lake(str(tmp_path)))
    context = StageContext(Stage("s", "silver", print, writes=(first, second)), Config(), store, {})
    context.publish(dict.fromkeys((first, second), frame("id int", (1,))))

    as_in_a_catalog = spark.read.format("delta").load(store.lake.path(first))
    tables = dict.fromkeys((first, second), frame("id int", (2,)))
    context.publish(tables, replacing=dict.fromkeys(tables, Keys(as_in_a_catalog)))
    assert store.lake.query(first) == store.lake.query(second) == [{"id": 2}]


@pytest.mark.parametrize("kind", ["where", "keys", "sessions"])
def test_spliced_rows_are_those_that_publishing_leaves(kind, spark, frame, tmp_path):
    columns = (Column("session_date", "date", ""), Column("n", "int", ""))
    table, store = Table("ops.a", "", columns, ("session_date",)), Store(spark, Lake(str(tmp_path)))
    context = StageContext(Stage("s", "gold", print, writes=(table,)), Config(), store, {})
    kept, changed, removed = (date(2024, 1, day) for day in (1, 2, 3))
    context.publish({table: frame(table.ddl, (kept, 0), (changed, 0), (removed, 0))})
    due = {
        "where": Where(f"session_date >= DATE '{changed}'"),
        "keys": Keys(frame("session_date date", (changed,), (removed,))),
        "sessions": Sessions({changed, removed}),
    }[kind]

    rows = frame(table.ddl, (changed, 1))
    spliced = dict(context.spliced(table, rows, due).collect())
    context.publish({table: rows}, replacing={table: due})
    stored = {row["session_date"]: row["n"] for row in store.lake.query(table)}
    assert spliced == stored == {kept: 0, changed: 1}


def test_a_table_with_no_rows_passes_its_contract(spark, tmp_path):
    store = Store(spark, Lake(str(tmp_path)))
    context = StageContext(Stage("s", "silver", print, writes=(PRICES,)), Config(), store, {})
    context.publish({PRICES: store.frame(PRICES, [])})
    assert (store.lake.exists(PRICES), store.lake.rows(PRICES)) == (True, 0)
