"""Reads a table or DataFrame: only its changes if Delta can tell them, and otherwise all of it."""

from dataclasses import dataclass

from pyspark.sql import DataFrame

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.ingest.bronze.discovery import SourceTable
from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.bronze.tables import records
from moodlake_lakehouse.ingest.bronze.tables.catalog import DeltaSnapshot, sql_name
from moodlake_lakehouse.ingest.bronze.tables.delta_changes import changes_after
from moodlake_lakehouse.storage.store import Store


@dataclass(frozen=True)
class TableRead:
    changes: DataFrame  # with the columns of records.CHANGES
    is_whole: bool
    notes: list[str]


def read_table(
    store: Store,
    table: SourceTable,
    delta: DeltaSnapshot | None,
    last: Load | None,
    options: ReadOptions,
) -> TableRead:
    """Returns the table's changes since the load `last`, or all its rows. They are read once."""
    same_table = delta and last and last.table_id == delta.table_id
    version = last.table_version if last and same_table else None
    # How a wide table is unpivoted depends on its first rows, and it has few rows.
    if delta and version is not None and version < delta.version:
        wide = records.may_be_wide(delta.rows.columns, options)
        if not wide and (changes := changes_after(store, delta, version)) is not None:
            return TableRead(changes, False, [])
    rows = delta.rows if delta else table.frame
    if rows is None:
        rows = store.spark.read.table(sql_name(table))
    try:
        if isinstance(rows, DataFrame):
            changes, notes = records.read_spark(rows, table.path.name, options)
        else:
            changes, notes = records.read_pandas(store, rows, options)
    except InputError as error:
        raise InputError(f"{table.uri}: {error}") from None
    return TableRead(store.materialize(changes), True, notes)
