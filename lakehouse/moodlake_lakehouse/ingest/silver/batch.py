"""A source's bronze records, with each file's reading applied. This is what a parser is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Load, removers
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.reading.fields import further_fields
from moodlake_lakehouse.ingest.values.dates import DateOptions, is_usual, with_parsed_date
from moodlake_lakehouse.ingest.values.text import cleaned, needs_cleaning, trimmed
from moodlake_lakehouse.storage.frames import local_frame


def raw(name: str) -> Column:
    """Returns a field's cell, trimmed. It is null if empty, or if the file has no such column."""
    return F.col(f"raw_{name}")


def clean(name: str) -> Column:
    """Returns a field's cell as `Batch.decoded` has cleaned it."""
    return F.col(f"clean_{name}")


def of_file(name: str) -> Column:
    """Returns what was decided for the row's file: one of its source's conventions."""
    return F.col(f"file_{name}")


@dataclass(frozen=True)
class Batch:
    rows: DataFrame
    readings: Mapping[int, Reading]  # by load_id, of the loads that are not set aside
    calendar: str  # the exchange's code
    earliest_date: date
    to_clean: frozenset[str] = frozenset()  # the fields in which cleaning may change a cell

    def has(self, name: str) -> bool:
        """Whether any file has a column for this field."""
        return any(name in reading.columns for reading in self.readings.values())

    def further(self, name: str) -> list[str]:
        """Returns the fields that continue this one in any file, such as `text_2`."""
        return further_fields(name, {each for r in self.readings.values() for each in r.columns})

    def decoded(
        self,
        date_text: Column,
        date_options: DateOptions,
        texts: Sequence[str] = (),
        labels: Sequence[str] = (),
    ) -> Self:
        """Adds `date_text`, `parsed_date`, and the columns that `clean` names.

        `texts` and `labels` lose their markup, and `texts` are redacted if their file's settings
        say so. A first pass finds which columns need Python, as its workers take seconds to start.
        """
        rows = self.rows.withColumn("date_text", date_text)
        personal = dict.fromkeys(texts, of_file("redact")) | dict.fromkeys(labels, F.lit(False))
        cells = {name: (raw(name), personal[name]) for name in personal}
        needs = {name: needs_cleaning(*cells[name]) for name in filter(self.has, cells)}
        needs["date_text"] = ~is_usual(F.col("date_text"), date_options)
        (found,) = rows.agg(*(F.bool_or(need).alias(n) for n, need in needs.items())).collect()
        to_clean = frozenset(name for name in cells if name in needs and found[name])
        rows = with_parsed_date(rows, date_options, all_usual=not found["date_text"])
        if cells:  # Spark Connect refuses to add no columns
            rows = rows.withColumns(
                {f"clean_{n}": cleaned(*cells[n]) if n in to_clean else raw(n) for n in cells}
            )
        return replace(self, rows=rows, to_clean=to_clean)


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
    """Adds the columns that `raw` and `of_file` name, and `removed` for a row that its table lost.

    `conventions` are Spark types, by name.
    """
    types = {"columns": "map<string,string>", "redact": "boolean"}
    types |= {"path": "string", "origin": "string", "dataset": "int", "removers": "array<int>"}
    types |= conventions
    files = (
        {"load_id": load_id, **{f"file_{name}": values.get(name) for name in types}}
        for load_id, values in file_values(loads, readings).items()
    )
    ddl = ", ".join(["load_id int", *(f"file_{name} {kind}" for name, kind in types.items())])
    rows = bronze.join(F.broadcast(local_frame(bronze.sparkSession, files, ddl)), "load_id", "left")
    in_use = {name for reading in readings.values() for name in reading.columns}
    # As constants, the fields that no file has take their part of the parser out of the plan.
    cells = dict.fromkeys((f"raw_{name}" for name in fields), F.lit(None).cast("string"))
    for name in in_use:
        cells[f"raw_{name}"] = trimmed(F.col("record")[of_file("columns")[name]])
    removed = F.array_contains(of_file("removers"), F.col("removed_by")).eqNullSafe(True)
    return rows.withColumns({**cells, "removed": removed})


def identity(*parts: Column) -> Column:
    """Returns a stable id. JSON keeps the parts apart, and a null apart from an empty text."""
    as_text = F.array(*(part.cast("string") for part in parts))
    return F.substring(F.sha2(F.to_json(as_text), 256), 1, 32)
