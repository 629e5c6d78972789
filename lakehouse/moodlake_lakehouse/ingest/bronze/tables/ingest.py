"""Loads a table's changes: it stores the new rows, and marks those that the table has lost."""

from collections.abc import Sequence

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.ingest.bronze.discovery import SourceTable
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load, removers
from moodlake_lakehouse.ingest.bronze.tables import diff
from moodlake_lakehouse.ingest.bronze.tables.catalog import delta_snapshot, reading
from moodlake_lakehouse.ingest.bronze.tables.reader import read_table
from moodlake_lakehouse.ingest.bronze.tables.records import may_be_wide
from moodlake_lakehouse.ingest.bronze.tombstones import without_erased
from moodlake_lakehouse.ingest.bronze.writing import Ingested, count_records, with_origin
from moodlake_lakehouse.ingest.tables import bronze_table
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import conform, local_frame
from moodlake_lakehouse.storage.store import Store


def ingest_table(
    store: Store, ledger: Ledger, table: SourceTable, options: ReadOptions, tombstones: Table | None
) -> Ingested:
    """Adds one load for what has changed in the table, or none if no row has."""
    if ledger.was_erased(table) and not table.own_path:
        return Ingested(
            [], [f"left out {table.uri}: it was erased. To load it, give its own path."]
        )
    with reading(table):
        delta = delta_snapshot(store.spark, table)
        if delta:
            ledger.adopt(table.uri, delta.table_id)
        loads = ledger.of_table(table.uri)
        # After a refused load, its rows must be read again along with the newer ones.
        retried = ledger.blocked(table.uri)
        good = [load for load in loads if load not in retried]
        last = good[-1] if good and not _needs_every_row(store, tombstones) else None
        read = read_table(store, table, delta, last, options)
    load = Load(ledger.source, ledger.last_id + 1, table.uri, 0, 0, "", [], 0)
    loose = any(each.source_file != table.uri for each in good)
    by_name = delta and loose and not may_be_wide(delta.rows.columns, options)
    key = diff.record_key(delta.rows.columns if delta and by_name else None)
    # Erased records are blanked before the comparison, so that they equal their rows in bronze.
    changes = without_erased(store, _as_bronze(read.changes, load), [load], ledger, tombstones)
    changes = changes.withColumn("key", key)
    load.sha256, load.source_table, result = diff.digest(changes), table.uri, Ingested()
    if not delta and loads and loads[-1].sha256 == load.sha256:
        return result
    if retried:
        ledger.set_aside(retried)
        result.notes.append(f"{table.path.name}: its refused rows are set aside, and read again.")

    stored = _stored_rows(store, ledger, good)
    held = stored.where(F.col("removed_by").isNull()).withColumn("key", key)
    net = store.materialize(diff.net_changes(changes, held if read.is_whole else None))
    if table.frame is not None:  # it may be any part of the data, so a missing row means nothing
        net = net.where("net > 0")
    if good and good[-1].source_file == table.uri and net.isEmpty():
        load = good[-1]
    else:
        result.notes += [f"{table.path.name}: {note}" for note in read.notes]
        _write(store, load, diff.added_rows(changes, net), diff.removed_rows(held, net), stored)
        ledger.loads.append(load)
        result.loads.append(load)
    load.size, load.modified_ns = table.size, table.modified_ns
    if delta:
        load.table_id, load.table_version = delta.table_id, delta.version
    ledger.save(store)
    return result


def _needs_every_row(store: Store, tombstones: Table | None) -> bool:
    """Returns whether an erased record is known only by its place among identical ones."""
    by_place = "SELECT 1 FROM t WHERE t.copy IS NOT NULL LIMIT 1"
    return bool(tombstones and store.lake.query(tombstones, by_place))


def _as_bronze(changes: DataFrame, load: Load) -> DataFrame:
    return changes.withColumns(
        {
            "load_id": F.lit(load.load_id),
            "row_number": 2 * F.col("position") + (F.col("sign") > 0).cast("int"),
            "malformed": F.lit(None).cast("string"),
        }
    )


def _stored_rows(store: Store, ledger: Ledger, loads: Sequence[Load]) -> DataFrame:
    """Returns the loads' bronze rows, without marks left by a killed run or a refused load."""
    valid = removers(loads)
    marks = [{"load_id": load.load_id, "removers": valid[load.load_id]} for load in loads]
    known = F.broadcast(local_frame(store.spark, marks, "load_id int, removers array<int>"))
    rows = store.read(ledger.bronze).join(known, "load_id", "inner")
    mark = F.col("removed_by")
    return rows.withColumn("removed_by", F.when(F.array_contains("removers", mark), mark))


def _write(
    store: Store, load: Load, added: DataFrame, removed: DataFrame, stored: DataFrame
) -> None:
    """Stores the added rows and marks the removed ones, in one commit."""
    table = bronze_table(load.source)
    in_order = Window.partitionBy("load_id").orderBy("position", F.to_json("record"))
    records = store.materialize(
        added.withColumns({"load_id": F.lit(load.load_id), "malformed": F.lit(None).cast("string")})
        .withColumn("row_number", F.row_number().over(in_order))
        .drop("position")
    )
    count_records([load], records)
    rows, where = conform(with_origin(records, [load]), table), f"load_id >= {load.load_id}"
    removed = store.materialize(removed)
    if touched := sorted(row.load_id for row in removed.select("load_id").distinct().collect()):
        marked = (
            stored.where(F.col("load_id").isin(touched))
            .join(removed.withColumn("mark", F.lit(load.load_id)), list(table.key), "left")
            .withColumn("removed_by", F.coalesce("removed_by", "mark"))
        )
        rows, load.removes_from = rows.unionByName(conform(marked, table)), touched
        where += f" OR load_id IN ({', '.join(map(str, touched))})"
    store.replace(table, rows, where)
