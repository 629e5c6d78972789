"""Loads a table or DataFrame: it stores the new rows, and marks those that the table has lost.

Rows become the records that the same data in a Parquet file would give. They are compared with
those that bronze holds, counting the copies of equal rows.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pyarrow as pa
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import Record
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.wide import TableHead, find_unpivot, unpivot_note
from moodlake_lakehouse.ingest.bronze.delta import (
    DeltaSnapshot,
    changes_after,
    delta_snapshot,
    naming_errors,
    sql_name,
)
from moodlake_lakehouse.ingest.bronze.discovery import DATAFRAME, SourceTable
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load, removers
from moodlake_lakehouse.ingest.bronze.records import (
    CHANGES,
    Ingested,
    as_changes,
    count_records,
    read_records,
    stamped,
)
from moodlake_lakehouse.ingest.bronze.tombstones import without_erased
from moodlake_lakehouse.ingest.bronze.unpack import unpack
from moodlake_lakehouse.ingest.tables import bronze_table
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import conform, local_frame
from moodlake_lakehouse.storage.store import Store

if TYPE_CHECKING:
    import pandas as pd

_ARROW_CHANGES = pa.schema(
    {"position": pa.int64(), "record": pa.map_(pa.string(), pa.string()), "sign": pa.int32()}
)

_SAMPLE_RECORDS = 200
_ROWS_AT_ONCE = 100  # each may become thousands


def ingest_table(
    store: Store, ledger: Ledger, table: SourceTable, options: ReadOptions, tombstones: Table | None
) -> Ingested:
    """Adds one load for what has changed in the table, or none if no row has."""
    if ledger.was_erased(table) and not table.own_path:
        note = f"left out {table.uri}: it was erased. To load it, give its own path."
        return Ingested(notes=[note])
    with naming_errors(table):
        delta = delta_snapshot(store.spark, table)
        if delta:
            ledger.adopt(table.uri, delta.table_id)
        loads = ledger.of_table(table.uri)
        # After a refused load, its rows must be read again along with the newer ones.
        retried = ledger.blocked(table.uri)
        good = [load for load in loads if load not in retried]
        last = good[-1] if good and not _needs_every_row(store, tombstones) else None
        read = _read_table(store, table, delta, last, options)
    load = Load(ledger.source, ledger.last_id + 1, table.uri, 0, 0, "", [], 0)
    loose = any(each.source_file != table.uri for each in good)
    by_name = delta and loose and not _may_be_wide(delta.rows.columns, options)
    key = _record_key(delta.rows.columns if delta and by_name else None)
    # Erased records are blanked before the comparison, so that they equal their rows in bronze.
    changes = without_erased(store, _as_bronze(read.changes, load), [load], ledger, tombstones)
    changes = changes.withColumn("key", key)
    load.sha256, load.source_table, result = _digest(changes), table.uri, Ingested()
    if not delta and loads and loads[-1].sha256 == load.sha256:
        return result
    if retried:
        ledger.set_aside(retried)
        result.notes.append(f"{table.path.name}: its refused rows are set aside, and read again.")

    stored = _stored_rows(store, ledger, good)
    held = stored.where(F.col("removed_by").isNull()).withColumn("key", key)
    net = store.materialize(_net_changes(changes, held if read.is_whole else None))
    if table.location == DATAFRAME:  # it may be any part of the data, so no row is missing
        net = net.where("net > 0")
    if good and good[-1].source_file == table.uri and net.isEmpty():
        load = good[-1]
    else:
        result.notes += [f"{table.path.name}: {note}" for note in read.notes]
        _write(store, load, _added_rows(changes, net), _removed_rows(held, net), stored)
        ledger.loads.append(load)
        result.loads.append(load)
    load.size, load.modified_ns, load.table_version = table.size, table.modified_ns, table.version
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
    rows = conform(stamped(records.withColumn("source_file", F.lit(load.source_file))), table)
    where = f"load_id >= {load.load_id}"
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


@dataclass(frozen=True)
class _TableRead:
    changes: DataFrame  # with the columns of CHANGES
    is_whole: bool
    notes: list[str]


def _read_table(
    store: Store,
    table: SourceTable,
    delta: DeltaSnapshot | None,
    last: Load | None,
    options: ReadOptions,
) -> _TableRead:
    """Returns the table's changes since the load `last`, or all its rows. They are read once."""
    same_table = delta and last and last.table_id == delta.table_id
    version = last.table_version if last and same_table else None
    # How a wide table is unpivoted depends on its first rows, and it has few rows.
    if delta and version is not None and version < delta.version:
        wide = _may_be_wide(delta.rows.columns, options)
        if not wide and (changes := changes_after(store, delta, version)) is not None:
            return _TableRead(changes, False, [])
    rows = delta.rows if delta else table.frame
    if rows is None:
        rows = store.spark.read.table(sql_name(table))
    try:
        if isinstance(rows, DataFrame):
            changes, notes = _read_spark(rows, table.path.name, options)
        else:
            changes, notes = _read_pandas(store, rows, options)
    except InputError as error:
        raise InputError(f"{table.uri}: {error}") from None
    return _TableRead(store.materialize(changes), True, notes)


def _may_be_wide(columns: Iterable[str], options: ReadOptions) -> bool:
    return bool(options.wide and not options.column_for(options.wide.value, columns))


def _read_spark(rows: DataFrame, name: str, options: ReadOptions) -> tuple[DataFrame, list[str]]:
    """Returns every row as an addition, unpivoted if the table is wide, and notes."""
    if rows.isStreaming:
        raise InputError("it is a stream. Write it to a Delta table, and give that.")
    changes = as_changes(rows, rows.schema, F.lit(1))
    if not (options.wide and _may_be_wide(rows.columns, options)):
        return changes, []
    sample: list[Record] = [row.record for row in changes.take(_SAMPLE_RECORDS)]
    nested = sorted({column for record in sample for column in record} - set(rows.columns))
    table = TableHead(name, [*rows.columns, *nested], sample, options.wide, options)
    if not (sample and (found := find_unpivot(table))):
        return changes, []
    return changes.mapInArrow(partial(_unpivot, table), CHANGES), [unpivot_note(found)]


def _unpivot(table: TableHead, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    found = find_unpivot(table)  # again, since its functions cannot be sent to an executor
    assert found
    for batch in batches:
        for start in range(0, len(batch), _ROWS_AT_ONCE):
            rows = batch.slice(start, _ROWS_AT_ONCE).to_pylist(maps_as_pydicts="strict")
            parts = [row | {"record": part} for row in rows for part in found.split(row["record"])]
            yield pa.RecordBatch.from_pylist(parts, _ARROW_CHANGES)


def _read_pandas(
    store: Store, frame: "pd.DataFrame", options: ReadOptions
) -> tuple[DataFrame, list[str]]:
    """Returns every row as an addition, and notes. The frame is read as a Parquet file."""
    folder = store.scratch()
    # Row numbers left by a filter or a sort are not data, and would make held rows look new.
    numbered = frame.index.name is None and frame.index.dtype.kind in "iu"
    try:
        with (folder / "dataframe.parquet").open("wb") as file:
            frame.to_parquet(file, index=not numbered)
    except (pa.ArrowException, TypeError, ValueError) as error:
        raise InputError(f"give each column one type and a name of its own: {error}") from None
    copy = unpack(folder / "dataframe.parquet", folder / "0", options)
    records = read_records(store.spark, {(0, ""): copy})
    position = F.col("row_number").alias("position")
    return records.select(position, "record", F.lit(1).alias("sign")), list(copy.layout.notes)


def _record_key(only_columns: Sequence[str] | None = None) -> Column:
    """Returns a hash of the record that survives an added empty column, or 5 becoming 5.0.

    `only_columns` is for a table that was first loaded as loose Parquet files. Those records may
    have other columns too, and may lack the Z of their timestamps.
    """
    filled = F.map_filter("record", lambda _, cell: cell.isNotNull())
    pattern = r"^(-?\d+)\.0$"
    if only_columns is not None:
        filled = F.map_filter(filled, lambda name, _: name.isin(list(only_columns)))
        pattern = r"^(-?\d+(?=\.0$)|\d{4}-[-\d :.]+(?=Z$))(?:\.0|Z)$"
    plain = F.transform_values(filled, lambda _, cell: F.regexp_replace(cell, pattern, "$1"))
    return F.sha2(F.to_json(F.array_sort(F.map_entries(plain))), 256)


def _digest(changes: DataFrame) -> str:
    """Returns a hash of the rows' keys that does not depend on their order."""
    total = F.sum(F.conv(F.substring("key", 1, 15), 16, 10).cast("decimal(38,0)"))
    return str(changes.agg(F.sha2(F.concat_ws(" ", F.count("*"), total), 256)).collect()[0][0])


def _net_changes(changes: DataFrame, held: DataFrame | None) -> DataFrame:
    """Returns (key, net): the copies of each record that were gained, or lost if negative.

    With `held`, `changes` are the whole table, and are compared with those rows.
    """
    signs = changes.select("key", "sign")
    if held is not None:
        signs = signs.unionByName(held.select("key", F.lit(-1).alias("sign")))
    return signs.groupBy("key").agg(F.sum("sign").alias("net")).where("net != 0")


def _added_rows(changes: DataFrame, net: DataFrame) -> DataFrame:
    """Returns (position, record) of the rows that bronze lacks."""
    copy = F.row_number().over(Window.partitionBy("key").orderBy(F.desc("position")))
    gained = changes.where("sign > 0").join(net.where("net > 0"), "key", "inner")
    return gained.withColumn("copy", copy).where("copy <= net").select("position", "record")


def _removed_rows(held: DataFrame, net: DataFrame) -> DataFrame:
    """Returns (load_id, row_number) of the held rows that are gone, latest copy first."""
    newest_first = Window.partitionBy("key").orderBy(F.desc("load_id"), F.desc("row_number"))
    lost = held.join(net.where("net < 0"), "key", "inner")
    numbered = lost.withColumn("copy", F.row_number().over(newest_first))
    return numbered.where("copy <= -net").select("load_id", "row_number")
