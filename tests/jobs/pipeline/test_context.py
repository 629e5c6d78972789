from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.contract import Column, Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store


def test_a_scope_is_what_it_was_before_the_first_commit(spark, frame, tmp_path):
    first, second = (Table(f"ops.{name}", "", (Column("id", "int", ""),), ("id",)) for name in "ab")
    store = Store(spark, Lake(str(tmp_path)))
    context = StageContext(Stage("s", "silver", print, writes=(first, second)), Config(), store, {})
    context.publish(dict.fromkeys((first, second), frame("id int", (1,))))

    as_in_a_catalog = spark.read.format("delta").load(store.lake.path(first))
    tables = dict.fromkeys((first, second), frame("id int", (2,)))
    context.publish(tables, scopes=dict.fromkeys(tables, as_in_a_catalog))
    assert store.lake.query(first) == store.lake.query(second) == [{"id": 2}]


def test_a_table_with_no_rows_passes_its_contract(spark, tmp_path):
    store = Store(spark, Lake(str(tmp_path)))
    context = StageContext(Stage("s", "silver", print, writes=(PRICES,)), Config(), store, {})
    context.publish({PRICES: store.frame(PRICES, [])})
    assert (store.lake.exists(PRICES), store.lake.rows(PRICES)) == (True, 0)
