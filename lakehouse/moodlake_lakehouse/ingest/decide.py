"""Decides each file's reading: the columns that hold its fields, and its conventions.

A file in a lake keeps its reading until a setting changes, or a later file reveals a column. A run
collects the evidence with Spark, and the commands with no Spark take it from the records they read.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import BatchRefusedError, InputError
from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.reading.columns import choose_columns, find_column
from moodlake_lakehouse.ingest.reading.conventions import Evidence, Reading
from moodlake_lakehouse.ingest.reading.fields import ValueType
from moodlake_lakehouse.ingest.reading.file_names import have_different_owners, name_files
from moodlake_lakehouse.ingest.reading.sample import CELL_CHARACTERS, Sample, is_sampled
from moodlake_lakehouse.ingest.source import Source
from moodlake_lakehouse.ingest.values.dates import NUMERIC_DATE, ZONE_NAME
from moodlake_lakehouse.ingest.values.text import one_line, present, trimmed
from moodlake_lakehouse.storage.frames import in_one_task_if_few, local_frame

_FILES_NAMED = 3
_ROWS_TO_ADD_A_COLUMN = 30  # to those of earlier files. In fewer, a category looks like prose
_MAX_VALUES = 2000  # counted for each field of a file; only a column of rubbish has more
# A file's values cannot tell these settings, so it takes those of the last file with its header.
_INHERITED = ("columns", "timezone", "subject_from_folder")


def counted_types(source: Source) -> dict[str, ValueType]:
    """Returns the fields whose conventions are decided from every record, and not a sample."""
    counted = (ValueType.DATE, ValueType.NUMBER, ValueType.RATING)
    return {name: each.type for name, each in source.schema.fields.items() if each.type in counted}


def decide_conventions(
    source: Source,
    reading: Reading,
    sample: Sample,
    counts: Mapping[str, Counter[str]],
    earlier: Reading | None = None,
) -> list[str]:
    """Fills in the conventions of a reading that has its columns, and returns notes on them.

    `counts` are the file's values by field, and `earlier` is its previous version's reading.
    """
    before = {}
    if earlier and earlier.columns == reading.columns and earlier.settings == reading.settings:
        before = earlier.conventions
    evidence = Evidence(
        source.name, reading.path, reading.columns, reading.settings, sample, counts, before
    )
    decided = {}
    for name, convention in source.conventions.items():
        setting = reading.settings.get(convention.setting or "")
        if name in reading.fixed and setting in (None, reading.fixed[name]):
            decided[name] = reading.fixed[name]
        else:
            decided[name] = convention.decide(evidence)
    reading.conventions = decided  # only if none was refused
    return evidence.notes


def require_named_columns(
    source: Source, columns: Sequence[str], overrides: Mapping[str, str | None]
) -> None:
    """Raises an InputError if the user names a column that is not among `columns`."""
    for name, wanted in overrides.items():
        if wanted and columns and not find_column(columns, wanted):
            raise InputError(
                f"sources.{source.name}.columns.{name}: no {source.name} file has a column "
                f"{wanted}. They have {', '.join(columns[:40])}."
            )


def read_loads(
    source: Source,
    bronze: DataFrame,
    loads: Sequence[Load],
    explicit: Mapping[str, Any],
    only_for: Collection[str] | None = None,
) -> tuple[dict[int, Reading], list[str]]:
    """Returns each load's reading, and notes on what was guessed or has changed.

    `explicit` are this run's settings, for the files `only_for` or else for all. Raises a
    BatchRefusedError for the files that are ambiguous.
    """
    every_column = list(dict.fromkeys(c for load in loads if load.records for c in load.columns))
    require_named_columns(source, every_column, explicit.get("columns", {}))
    stored = {load.load_id: Reading.from_json(load.reading) for load in loads if load.reading}
    readings: dict[int, Reading] = {}
    previous: dict[int, int] = {}  # by load_id, that of the file's previous version
    latest: dict[str, int] = {}
    by_content: dict[str, Reading] = {}
    by_header: dict[frozenset[str], Reading] = {}
    masking = {"redact": True} if explicit.get("redact") else {}  # always applies to every file
    undecided = []
    for load in loads:
        origin = load.source_table or load.source_file
        if origin in latest:
            previous[load.load_id] = latest[origin]
        if load.records or not load.source_table:
            latest[origin] = load.load_id
        own = stored.get(load.load_id)
        base = own or readings.get(previous.get(load.load_id, 0))
        base = base or _first_reading(load, by_content, by_header)
        applies = only_for is None or load.source_file in only_for
        base = base.with_settings(masking)
        blank = base.with_settings(explicit if applies else {})
        blank.limited |= only_for is not None and blank.settings != base.settings
        unchanged = own is not None and bool(own.columns) and own.settings == blank.settings
        readings[load.load_id] = Reading.from_json(str(load.reading)) if unchanged else blank
        by_content[load.sha256] = readings[load.load_id]
        if not blank.limited:
            by_header[frozenset(load.columns)] = blank
        if load.records and not unchanged:
            undecided.append(load)

    with_rows = [load for load in loads if load.records]
    notes: list[tuple[str, str]] = []
    if undecided:
        samples = sample_loads(source, bronze, undecided)
        notes += _decide_columns(source, with_rows, readings, stored, samples)
        undecided = [load for load in with_rows if not readings[load.load_id].conventions]
        if behind := [load for load in undecided if load.load_id not in samples]:
            samples |= sample_loads(source, bronze, behind)
        few = in_one_task_if_few(bronze, sum(load.records for load in undecided))
        columns = {n: readings[n].columns for n in samples}
        counts = _count_values(few, columns, counted_types(source))
        problems = []
        for load in undecided:
            n, earlier = load.load_id, readings.get(previous.get(load.load_id, 0))
            try:
                said = decide_conventions(source, readings[n], samples[n], counts[n], earlier)
                notes += [(load.source_file, note) for note in said]
            except InputError as error:
                problems.append((load, error))
        if problems:
            raise _refusal(problems)
    if source.compare_files:
        notes += source.compare_files([readings[load.load_id] for load in with_rows])
    for load in with_rows:
        old = stored.get(load.load_id)
        if old and old.columns and (changes := _changes(old, readings[load.load_id])):
            notes.append((load.source_file, f"loaded earlier, is now read with {changes}."))
    files_by_note = defaultdict(list)
    for path, note in notes:
        files_by_note[note].append(path)
    return readings, [f"{name_files(paths)}: {note}" for note, paths in files_by_note.items()]


def _first_reading(
    load: Load, by_content: Mapping[str, Reading], by_header: Mapping[frozenset[str], Reading]
) -> Reading:
    """Returns the blank reading of a new path. A renamed file keeps the settings that it had."""
    same = by_content.get(load.sha256) if load.sha256 else None
    if same and not have_different_owners(same.path, load.source_file):
        return Reading(load.source_file, same.settings, limited=same.limited, fixed=same.fixed)
    if alike := by_header.get(frozenset(load.columns)):
        inherited = {key: value for key, value in alike.settings.items() if key in _INHERITED}
        return Reading(load.source_file, inherited)
    return Reading(load.source_file)


def _decide_columns(
    source: Source,
    loads: Sequence[Load],
    readings: Mapping[int, Reading],
    stored: Mapping[int, Reading],
    samples: Mapping[int, Sample],
) -> list[tuple[str, str]]:
    """Fills in the columns of the loads that have `samples`, and returns notes by file.

    Exports overlap, and a small file shows little. So files with one header are judged together and
    have the same columns. If new ones reveal another, the old ones take it, and their conventions
    are cleared.
    """

    def layout(load: Load, reading: Reading) -> str:
        return json.dumps([sorted(load.columns), reading.settings.get("columns")], sort_keys=True)

    layouts = {load.load_id: layout(load, readings[load.load_id]) for load in loads}
    earlier, seen = {}, Counter[str]()
    for load in loads:
        if (old := stored.get(load.load_id)) and old.columns:
            earlier[layout(load, old)] = old.columns
            seen[layout(load, old)] += load.records

    notes, problems = [], []
    for key in dict.fromkeys(layouts[n] for n in samples):
        new = [load for load in loads if load.load_id in samples and layouts[load.load_id] == key]
        sample = Sample.pooled([samples[load.load_id] for load in new])
        columns, given = earlier.get(key, {}), readings[new[0].load_id].settings.get("columns", {})
        if len(sample.rows) >= min(seen[key], _ROWS_TO_ADD_A_COLUMN):
            try:
                columns, said = choose_columns(source.name, source.schema, sample, given, columns)
            except InputError as error:
                problems += [(load, error) for load in new]
                continue
            notes += [(load.source_file, note) for load in new for note in said]
        for n in layouts:
            if layouts[n] == key and readings[n].columns != columns:
                readings[n].columns, readings[n].conventions = dict(columns), {}
    if problems:
        raise _refusal(problems)
    return notes


def _refusal(problems: Sequence[tuple[Load, InputError]]) -> BatchRefusedError:
    lines = [f"{load.source_file}: {error}" for load, error in problems[:_FILES_NAMED]]
    if others := len(problems) - len(lines):
        lines.append(f"{others} more files are refused too.")
    return BatchRefusedError("\n".join(lines), [load.load_id for load, _ in problems])


def _changes(old: Reading, new: Reading) -> str:
    pairs = ((old.columns, new.columns), (old.conventions, new.conventions))
    return ", ".join(
        f"{name} {now.get(name)} (was {was.get(name)})"
        for was, now in pairs
        for name in sorted(was.keys() | now.keys())
        if was.get(name) != now.get(name)
    )


def sample_loads(source: Source, bronze: DataFrame, loads: Sequence[Load]) -> dict[int, Sample]:
    """Returns a sample of each load. Those with one header share a sample's worth of records."""
    by_header = defaultdict(list)
    for load in loads:
        by_header[frozenset(load.columns)].append(load)
    shares = {
        load.load_id: source.schema.sample_records / max(sum(each.records for each in alike), 1)
        for alike in by_header.values()
        for load in alike
    }
    share = F.map_from_arrays(F.lit(list(shares)), F.lit(list(shares.values())))[F.col("load_id")]
    own = bronze.where(F.col("load_id").isin(list(shares)) & F.col("malformed").isNull())
    short = F.transform_values("record", lambda _, cell: F.left(cell, F.lit(CELL_CHARACTERS)))
    sampled = own.where(is_sampled(F.col("row_number"), share))
    table = sampled.select("load_id", "row_number", short.alias("record")).toArrow()
    records = defaultdict(list)
    for row in table.sort_by("row_number").to_pylist():
        records[row["load_id"]].append(dict(row["record"] or ()))
    return {
        load.load_id: Sample.of_file(load.source_file, load.columns, records[load.load_id])
        for load in loads
    }


def _count_values(
    bronze: DataFrame, columns: Mapping[int, Mapping[str, str]], types: Mapping[str, ValueType]
) -> dict[int, dict[str, Counter[str]]]:
    """Counts the values of the fields in `types`, by load and field.

    Values with the same signature say the same about a file's conventions, and count as one.
    """
    wanted = [
        {"load_id": load_id, "field": name, "column": column, "type": str(types[name])}
        for load_id, chosen in columns.items()
        for name, column in chosen.items()
        if name in types
    ]
    counts: dict[int, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    if not wanted:
        return counts
    ddl = "load_id int, field string, column string, type string"
    fields = F.broadcast(local_frame(bronze.sparkSession, wanted, ddl))
    cell = F.left(F.col("record")[F.col("column")], F.lit(CELL_CHARACTERS)).alias("cell")
    own = bronze.where(F.col("load_id").isin(list(columns))).join(fields, "load_id", "inner")
    # Cells repeat, so they are counted before any pattern is tried on them.
    cells = own.groupBy("load_id", "field", "type", cell).count()
    values = cells.withColumn("value", present(trimmed(F.col("cell"))))
    grouped = (
        values.groupBy("load_id", "field", _signature(F.col("value"), F.col("type")))
        .agg(one_line(F.min("value")).alias("value"), F.sum("count").alias("count"))
        .dropna(subset="value")
    )
    rank = F.row_number().over(Window.partitionBy("load_id", "field").orderBy(F.desc("count")))
    common = grouped.withColumn("rank", rank).where(F.col("rank") <= _MAX_VALUES)
    for row in common.select("load_id", "field", "value", "count").toArrow().to_pylist():
        counts[row["load_id"]][row["field"]][row["value"]] += row["count"]
    return counts


def _signature(value: Column, value_type: Column) -> Column:
    """Returns a date's day, month and zone name, or the places of a number's commas and points."""
    parts = [F.regexp_extract(value, NUMERIC_DATE, group) for group in (1, 2, 3)]
    date = F.concat(*parts, F.regexp_extract(value, ZONE_NAME, 1))
    number = F.regexp_replace(F.regexp_replace(value, r"[^\d.,]", ""), r"[1-9]|(?<=.)0", "1")
    return (
        F.when(value_type == str(ValueType.DATE), date)
        .when(value_type == str(ValueType.NUMBER), number)
        .otherwise(value)
    )
