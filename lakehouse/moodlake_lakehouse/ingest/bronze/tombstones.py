"""Recognizes an erased record by its hashes, and blanks it before it reaches bronze again.

A blanked record is a remnant: a placeholder of a few hashes, which keeps the ids of its duplicates
as they are. A tombstone is a row of ops.erasures.
"""

import hashlib
from collections.abc import Sequence

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.reading.file_names import owner_folder
from moodlake_lakehouse.ingest.values.text import SPACE
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.store import Store

POSITION = ["load_id", "row_number"]
MIN_TEXT_CHARACTERS = 40  # of a cell that may identify a review by itself
_MARK = "moodlake.erased"


def is_erased() -> Column:
    return F.col("record")[_MARK].isNotNull()


def remnant(**hashes: Column) -> Column:
    """Returns the record that stands in bronze for an erased one."""
    entries = {_MARK: F.lit("true"), **hashes}
    return F.map_from_arrays(F.lit(list(entries)), F.array(*entries.values()))


def from_remnant(name: str, otherwise: Column) -> Column:
    return F.coalesce(F.when(is_erased(), F.col("record")[name]), otherwise)


def plain(cell: Column) -> Column:
    """Returns the cell with single spaces and no padding. Null becomes empty."""
    return F.trim(F.regexp_replace(F.coalesce(cell, F.lit("")), f"{SPACE}+", " "))


def text_digest(cell: Column) -> Column:
    return F.sha2(plain(cell), 256)


def cells_digest(columns: Column) -> Column:
    """Returns a hash of the record's cells in the columns of these names."""
    cells = F.transform(columns, lambda name: F.array(name, plain(F.col("record")[name])))
    return F.sha2(F.to_json(cells), 256)


def find_erased(
    records: DataFrame, tombstones: DataFrame, loads: Sequence[Load], ledger: Ledger
) -> DataFrame:
    """Returns each record's position with each tombstone that it matches."""
    shapes = F.broadcast(tombstones.select("columns").dropna().distinct())
    by_cells = records.crossJoin(shapes).withColumn("digest", cells_digest(F.col("columns")))
    long = F.filter(F.map_values("record"), lambda cell: F.length(cell) >= MIN_TEXT_CHARACTERS)
    cells = F.flatten(F.array_compact(F.array(long, F.array_compact(F.array("malformed")))))
    by_text = records.withColumn("digest", F.explode(F.transform(cells, text_digest)))
    digests = by_cells.select(*POSITION, "digest").union(by_text.select(*POSITION, "digest"))
    scopes = [{"load_id": load.load_id, "scopes": _scopes(load, ledger)} for load in loads]
    files = local_frame(records.sparkSession, scopes, "load_id int, scopes array<string>")
    nth = F.dense_rank().over(Window.partitionBy("load_id", "digest").orderBy("row_number"))
    return (
        digests.join(F.broadcast(tombstones), "digest", "inner")
        .join(F.broadcast(files), "load_id", "inner")
        .withColumn("nth", nth)
        .where("(copy IS NULL OR copy = nth) AND (scope IS NULL OR array_contains(scopes, scope))")
    )


def one_remnant_each(matches: DataFrame) -> DataFrame:
    """Returns a remnant for each position, preferring a match on the review's columns."""
    best = F.max_by("remnant", F.col("columns").isNotNull())
    return matches.groupBy(POSITION).agg(best.alias("remnant"))


def blanked(records: DataFrame, remnants: DataFrame) -> DataFrame:
    """Returns the records, with a remnant in place of each one at a position in `remnants`."""
    rows = records.join(remnants.select(*POSITION, "remnant"), POSITION, "left")
    malformed = F.when(F.col("remnant").isNull(), F.col("malformed"))
    replaced = {"record": F.coalesce("remnant", "record"), "malformed": malformed}
    return rows.withColumns(replaced).select(records.columns)


def without_erased(
    store: Store,
    records: DataFrame,
    loads: Sequence[Load],
    ledger: Ledger,
    tombstones: Table | None,
) -> DataFrame:
    """Returns the records of new loads, with the erased ones among them blanked."""
    if not (tombstones and store.lake.rows(tombstones)):
        return records
    matches = find_erased(records, store.read(tombstones), loads, ledger)
    return blanked(records, one_remnant_each(matches))


def _scopes(load: Load, ledger: Ledger) -> list[str]:
    """Returns the hashes of the file's folder name, of its bytes and of its other versions."""
    versions = [
        other.sha256
        for other in ledger.loads
        if other.source_file == load.source_file
        or (other.name == load.name and not other.is_still_there())
    ]
    folder = owner_folder(load.source_file)
    named = [hashlib.sha256(folder.name.encode()).hexdigest()] if folder else []
    return [*named, load.sha256, *versions]
