"""Reads the rows that a Delta table gained and lost after a version."""

import logging
from functools import reduce

from deltalake.exceptions import DeltaError
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.tables.catalog import SPARK_ERRORS, DeltaSnapshot
from moodlake_lakehouse.ingest.bronze.tables.delta_log import changed_files, write_shallow_clone
from moodlake_lakehouse.ingest.bronze.tables.records import CHANGES, as_changes
from moodlake_lakehouse.spark.session import session_settings
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.paths import to_path, uri
from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)

# A vacuumed file must fail the read. If it were skipped, its rows would never be removed.
_STRICT = {"spark.sql.files.ignoreMissingFiles": "false"}


def changes_after(store: Store, table: DeltaSnapshot, version: int) -> DataFrame | None:
    """Returns the changes, or None if Delta cannot tell them and the whole table must be read."""
    for read in (_from_change_feed, _from_data_files):
        try:
            with session_settings(store.spark, _STRICT):
                if (changes := read(store, table, version)) is not None:
                    return store.materialize(changes)
        except (*SPARK_ERRORS, DeltaError, InputError, OSError, KeyError) as error:
            # The history was vacuumed or not recorded, or only the catalog may open its folder.
            log.debug("%s: its changes cannot be read: %s", table.sql_name, str(error)[:500])
    return None


def _from_change_feed(store: Store, table: DeltaSnapshot, version: int) -> DataFrame | None:
    if not table.has_change_feed:
        return None
    reader = store.spark.read.format("delta").option("readChangeFeed", True)
    feed = reader.options(startingVersion=version + 1, endingVersion=table.version)
    added = F.col("_change_type").isin("insert", "update_postimage")
    return as_changes(feed.table(table.sql_name), table.rows.schema, F.when(added, 1).otherwise(-1))


def _from_data_files(store: Store, table: DeltaSnapshot, version: int) -> DataFrame | None:
    folder = to_path(table.folder)
    if (changed := changed_files(folder, version, table.version)) is None:
        return None
    parts = [local_frame(store.spark, [], CHANGES)]
    for files, sign in zip(changed, (1, -1), strict=True):
        if files:
            write_shallow_clone(folder, table.version, files, clone := store.scratch())
            rows = store.spark.read.format("delta").load(uri(clone))
            parts.append(as_changes(rows, table.rows.schema, F.lit(sign)))
    return reduce(DataFrame.unionByName, parts)
