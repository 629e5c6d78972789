"""Writes a bookkeeping table with `deltalake`, which is much quicker than Spark for a few rows."""

import os
import tempfile

import pyarrow as pa
from deltalake import DeltaTable, write_deltalake

from moodlake_lakehouse.storage.catalog_lake import CatalogLake
from moodlake_lakehouse.storage.lake import FORMAT, FORMAT_PROPERTY, Lake
from moodlake_lakehouse.tables.contract import Table


def can_write_without_spark(lake: Lake) -> bool:
    """Whether the lake is a folder with hard links, which make `deltalake`'s commits atomic."""
    if lake.root.protocol or isinstance(lake, CatalogLake):
        return False
    try:
        with tempfile.NamedTemporaryFile(dir=lake.root.path, prefix="_link") as file:
            os.link(file.name, link := f"{file.name}.link")
            os.unlink(link)
    except OSError:
        return False
    return True


def write_without_spark(lake: Lake, table: Table, rows: pa.Table, where: str | None) -> None:
    """Appends `rows`, or with `where` replaces the rows that match it."""
    path, exists = lake.path(table), lake.exists(table)
    # deltalake refuses to change a column's comment, so an existing column keeps its own.
    stored = {f.name: f.metadata for f in DeltaTable(path).schema().fields} if exists else {}
    metadata = (stored.get(c.name, {"comment": c.comment}) for c in table.columns)
    rows = rows.cast(pa.schema(map(pa.Field.with_metadata, rows.schema, metadata)))
    if not exists:
        lake.prepare_new_table(table)
        properties = {FORMAT_PROPERTY: str(FORMAT), "delta.enableDeletionVectors": "false"}
        DeltaTable.create(
            path,
            rows.schema,
            description=table.comment,
            configuration=properties,
            raise_if_key_not_exists=False,
        )
    if where:
        write_deltalake(path, rows, mode="overwrite", predicate=where, schema_mode="merge")
    else:
        write_deltalake(path, rows, mode="append", schema_mode="merge")
