"""A source's bronze records, with each file's reading applied. This is what a parser is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.ledger import Load, removers
from moodlake_lakehouse.silver.cells import cleaned, trimmed
from moodlake_lakehouse.sources.reading.reading import Reading
from moodlake_lakehouse.storage.store import local_frame


def raw(name: str) -> Column:
    """Returns a field's cell, trimmed. It is null if empty, or if the file has no such column."""
    return F.col(f"raw_{name}")


def of_file(name: str) -> Column:
    """Returns what was decided for the row's file: one of its source's conventions."""
    return F.col(f"file_{name}")


@dataclass(frozen=True)
class Batch:
    rows: DataFrame
    readings: Mapping[int, Reading]  # by load_id, of the loads that are not set aside
    calendar: str  # the exchange's code
    earliest_date: date

    def has(self, name: str) -> bool:
        """Whether any file has a column for this field."""
        return any(name in reading.columns for reading in self.readings.values())

    def label(self, name: str) -> Column:
        """Returns a field's cell with no markup."""
        return self._cleaned(name, personal=F.lit(False))

    def text(self, name: str) -> Column:
        """Returns a field's cell with no markup, and redacted if its file's settings say so."""
        return self._cleaned(name, personal=of_file("redact"))

    def _cleaned(self, name: str, personal: Column) -> Column:
        return cleaned(raw(name), ~of_file("format_1"), personal) if self.has(name) else raw(name)


def file_values(
    loads: Sequence[Load], readings: Mapping[int, Reading]
) -> dict[int, dict[str, Any]]:
    """Returns by load_id the values that `of_file` names."""
    origins: dict[str, str] = {}  # by hash, so that a copy under another name is the same file
    datasets: dict[str | int, int] = {}  # a table's loads are parts of one dataset
    files, removed_by = {}, removers(loads)
    for load in loads:
        reading = readings[load.load_id]
        files[load.load_id] = {
            "columns": reading.columns,
            "format_1": reading.format_1,
            "redact": bool(reading.settings.get("redact")),
            "path": load.source_file,  # where it is now
            "origin": origins.setdefault(load.source_table or load.sha256, reading.path),
            "dataset": datasets.setdefault(load.source_table or load.load_id, load.load_id),
            "removers": removed_by[load.load_id],
            **reading.conventions,
        }
    return files


def apply_readings(
    bronze: DataFrame,
    loads: Sequence[Load],
    readings: Mapping[int, Reading],
    fields: Sequence[str],
    conventions: Mapping[str, str],
) -> DataFrame:
    """Adds the columns that `raw` and `of_file` name. `conventions` are Spark types, by name."""
    types = {"columns": "map<string,string>", "format_1": "boolean", "redact": "boolean"}
    types |= {"path": "string", "origin": "string", "dataset": "int", "removers": "array<int>"}
    types |= conventions
    files = (
        {"load_id": load_id, **{f"file_{name}": values.get(name) for name in types}}
        for load_id, values in file_values(loads, readings).items()
    )
    ddl = ", ".join(["load_id int", *(f"file_{name} {kind}" for name, kind in types.items())])
    rows = bronze.join(F.broadcast(local_frame(bronze.sparkSession, files, ddl)), "load_id", "left")
    cells = {f"raw_{name}": trimmed(F.col("record")[of_file("columns")[name]]) for name in fields}
    removed = F.array_contains(of_file("removers"), F.col("removed_by")).eqNullSafe(True)
    return rows.withColumns({**cells, "removed": removed})  # from its table
