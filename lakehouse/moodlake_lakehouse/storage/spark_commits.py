"""Commits with Spark's own Delta writer: in an object store or a catalog, or to add a column."""

import uuid

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import conform
from moodlake_lakehouse.storage.lake import FORMAT, FORMAT_PROPERTY, Lake


def write(lake: Lake, table: Table, rows: DataFrame, mode: str, where: str | None = None) -> None:
    """Appends `rows`, or overwrites the table or its rows that match `where`."""
    lake.confirm_lock()
    rows = conform(rows, table)
    if lake.exists(table):
        writer = rows.write.format("delta").mode(mode).option("mergeSchema", True)
        lake.save(writer.option("replaceWhere", where) if where else writer, table)
        return
    lake.prepare_new_table(table)
    properties = {
        "comment": table.comment,
        "delta.enableDeletionVectors": "false",  # Databricks turns them on
        FORMAT_PROPERTY: str(FORMAT),
        **lake.table_properties(table),
    }
    creating = rows.writeTo(lake.sql_name(table)).using("delta")
    for name, value in properties.items():
        creating = creating.tableProperty(name, value)
    creating.createOrReplace()  # create() refuses a folder in which a killed write left files


def merge(lake: Lake, table: Table, rows: DataFrame, stale_keys: DataFrame) -> None:
    """Inserts or updates `rows`, and deletes the other rows with one of `stale_keys`."""
    deleted = stale_keys.join(rows, list(table.key), "left_anti").withColumn("deleted", F.lit(True))
    view, spark = f"moodlake_{uuid.uuid4().hex}", rows.sparkSession
    rows.unionByName(deleted, allowMissingColumns=True).createTempView(view)
    same_key = " AND ".join(f"old.`{name}` = new.`{name}`" for name in table.key)
    names = [f"`{name}`" for name in table.column_names]
    lake.confirm_lock()
    try:
        spark.sql(
            f"MERGE INTO {lake.sql_name(table)} AS old USING {view} AS new ON {same_key} "
            "WHEN MATCHED AND new.deleted THEN DELETE "
            f"WHEN MATCHED THEN UPDATE SET {', '.join(f'{n} = new.{n}' for n in names)} "
            f"WHEN NOT MATCHED THEN INSERT ({', '.join(names)}) "
            f"VALUES ({', '.join(f'new.{n}' for n in names)})"
        )
    finally:
        spark.catalog.dropTempView(view)
