"""Explains to the user which rows left a silver table, and which stayed though a file lost them."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import PurePosixPath

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.silver.file_versions import Versions
from moodlake_lakehouse.storage.contract import Table

_CAUSES = {
    "newer_version": "replaced by a newer version of their file",
    "correction": "corrected by an edit of their file",
    "table_change": "deleted or updated in their source table",
    "other_row": "now counted in another row",
    None: "read differently now, and so under new keys",
}


def name_files(paths: Sequence[str]) -> str:
    first, *others = dict.fromkeys(paths)
    name = PurePosixPath(first).name
    return f"{name} and {len(others)} more" if others else name


def rows_that_left(before: DataFrame, classified: DataFrame, table: Table) -> list[str]:
    """Returns a note with how many rows of `before` are kept no longer, by cause; or no note."""
    key, status = list(table.key), F.col("status")
    cause = F.when(status == "quarantined", F.col("reason")).otherwise(F.col("duplicate_of"))
    now = classified.groupBy(key).agg(
        F.bool_or(status == "kept").alias("kept"), F.max_by(cause, "load_id").alias("cause")
    )
    left = before.select(key).join(now, key, "left").where(~F.col("kept").eqNullSafe(True))
    counts = dict(map(tuple, left.groupBy("cause").count().collect()))
    if not counts:
        return []
    causes = sorted(
        f"{count:,} {_CAUSES.get(cause, f'quarantined as {cause}')}"
        for cause, count in counts.items()
    )
    return [f"{sum(counts.values()):,} rows left {table.name}: {'; '.join(causes)}."]


def rows_that_stayed(
    source: str, kept_by_load: Mapping[int, int], versions: Versions, new: Collection[int]
) -> list[str]:
    """Returns a note on the rows that a file's new version lacks and that were kept; or no note."""
    older = [
        old
        for old, later in versions.undecided
        if later.load_id in new and kept_by_load.get(old.load_id)
    ]
    if not older:
        return []
    return [
        f"{name_files([load.source_file for load in older])}: kept "
        f"{sum(kept_by_load[load.load_id] for load in older):,} rows that the new version lacks. "
        f"To drop such rows: --set sources.{source}.updates=replace (append keeps them quietly)"
    ]
