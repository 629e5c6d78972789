"""Commits to a local lake's tables with `deltalake`, which is much quicker than Spark."""

import json
import os
import tempfile
import time
import uuid
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from deltalake import DeltaTable, Schema, write_deltalake
from deltalake.transaction import AddAction, RemoveAction
from pyspark.sql.types import StructType

from moodlake_lakehouse.storage.catalog_lake import CatalogLake
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import FORMAT, FORMAT_PROPERTY, Lake


def can_commit_without_spark(lake: Lake) -> bool:
    """Whether the lake is a folder with hard links, which make `deltalake`'s commits atomic."""
    if lake.root.protocol or isinstance(lake, CatalogLake):
        return False
    lake.root.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.NamedTemporaryFile(dir=lake.root.path, prefix="_link") as file:
            os.link(file.name, link := f"{file.name}.link")
            os.unlink(link)
    except OSError:
        return False
    return True


def accepts_files(lake: Lake, table: Table) -> bool:
    """Whether the table is new, or has its declared columns and no feature that a user added."""
    if not lake.exists(table):
        return True
    delta = DeltaTable(lake.path(table))
    plain = delta.protocol().min_writer_version <= 2 and not delta.metadata().partition_columns
    return plain and {field.name for field in delta.schema().fields} == set(table.column_names)


def commit_files(
    lake: Lake,
    table: Table,
    schema: StructType,
    added: Sequence[str],
    removed: Sequence[str] | None,
) -> None:
    """Adds staged Parquet files to the table, with no copy, and removes the files of these names.

    With `removed` None, it replaces all of the table's files.
    """
    declared = Schema.from_json(schema.toNullable().json())
    if not lake.exists(table):
        _create(lake, table, declared)
    now, folder = time.time_ns() // 1_000_000, Path(lake.path(table))
    actions: list[Any] = [RemoveAction(name, True, now) for name in removed or ()]
    for number, file in enumerate(added):
        if (footer := pq.read_metadata(file)).num_rows:
            name = f"part-{number:05}-{uuid.uuid4()}.snappy.parquet"
            os.link(file, folder / name)
            statistics = json.dumps(_statistics(footer, table), default=str)
            actions.append(AddAction(name, os.path.getsize(file), {}, now, True, statistics))
    delta = DeltaTable(folder)
    mode = "overwrite" if removed is None else "append"
    delta.create_write_transaction(actions, mode, delta.schema())


def write_rows(lake: Lake, table: Table, rows: pa.Table, where: str | None) -> None:
    """Appends a few rows from the driver, or with `where` replaces the rows that match it."""
    path, exists = lake.path(table), lake.exists(table)
    # deltalake refuses to change a column's comment, so an existing column keeps its own.
    stored = {f.name: f.metadata for f in DeltaTable(path).schema().fields} if exists else {}
    metadata = (stored.get(c.name, {"comment": c.comment}) for c in table.columns)
    rows = rows.cast(pa.schema(map(pa.Field.with_metadata, rows.schema, metadata)))
    if not exists:
        _create(lake, table, rows.schema)
    if where:
        write_deltalake(path, rows, mode="overwrite", predicate=where, schema_mode="merge")
    else:
        write_deltalake(path, rows, mode="append", schema_mode="merge")


def _create(lake: Lake, table: Table, schema: Schema | pa.Schema) -> None:
    lake.prepare_new_table(table)
    DeltaTable.create(
        lake.path(table),
        schema,
        description=table.comment,
        configuration={FORMAT_PROPERTY: str(FORMAT), "delta.enableDeletionVectors": "false"},
        raise_if_key_not_exists=False,
    )


def _statistics(footer: pq.FileMetaData, table: Table) -> Mapping[str, Any]:
    """Returns the row count, and the ranges by which readers skip the file."""
    found: dict[str, Any] = {"minValues": {}, "maxValues": {}, "nullCount": {}}
    groups = [footer.row_group(n) for n in range(footer.num_row_groups)]
    for position in range(footer.num_columns):
        if (name := footer.schema.column(position).path) not in table.cluster_by:
            continue
        parts = [group.column(position).statistics for group in groups]
        if all(part is not None and part.has_min_max for part in parts):
            found["minValues"][name] = min(part.min for part in parts)
            found["maxValues"][name] = max(part.max for part in parts)
            found["nullCount"][name] = sum(part.null_count for part in parts)
    return {"numRecords": footer.num_rows, **found}
