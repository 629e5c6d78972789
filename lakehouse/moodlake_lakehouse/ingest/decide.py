"""Decides each file's reading: the columns that hold its fields, and its conventions.

A file in a lake keeps its reading until a setting changes. A run collects the evidence for a
`Decision` with Spark, and the commands with no Spark take it from the file's first records.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import BatchRefusedError, InputError
from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.reading.columns import choose_columns, find_column
from moodlake_lakehouse.ingest.reading.conventions import Evidence, Reading
from moodlake_lakehouse.ingest.reading.fields import ValueType
from moodlake_lakehouse.ingest.reading.file_names import have_different_owners, name_files
from moodlake_lakehouse.ingest.silver.batch import in_one_task_if_few
from moodlake_lakehouse.ingest.source import Source, SourceSettings
from moodlake_lakehouse.ingest.values.dates import NUMERIC_DATE, ZONE_NAME
from moodlake_lakehouse.ingest.values.text import MISSING, one_line, present, trimmed
from moodlake_lakehouse.storage.frames import local_frame

# Columns are chosen from this much of a file. Its conventions are decided from all of it.
SAMPLE_RECORDS, SAMPLE_CHARACTERS = 100, 300
COUNTED_TYPES = (ValueType.DATE, ValueType.NUMBER, ValueType.RATING)

_FILES_NAMED = 3
_MAX_VALUES = 2000  # counted for each field of a file; only a column of rubbish has more
# A file's values cannot tell these settings, so it takes those of the last file with its header.
_INHERITED = ("columns", "timezone", "subject_from_folder")


@dataclass
class Decision:
    """Fills in a blank reading: first its columns, and then its conventions."""

    source: Source
    reading: Reading
    header: Sequence[str]
    sample: Mapping[str, Sequence[str]]
    notes: list[str] = field(default_factory=list)

    @classmethod
    def for_new_file(
        cls,
        source: Source,
        settings: SourceSettings,
        path: str,
        header: Sequence[str],
        records: Sequence[Mapping[str, str | None]],
    ) -> Self:
        """Starts the decision that a run would make if this file were the first in its lake."""
        reading = Reading(path).with_settings(settings.explicit())
        return cls(source, reading, header, cells_by_column(records[:SAMPLE_RECORDS]))

    def choose_columns(self, inherited: Mapping[str, str] | None = None) -> None:
        """`inherited` are the columns chosen for the file's previous version. They are kept."""
        reading, source = self.reading, self.source
        overrides = {**reading.settings.get("columns", {}), **(inherited or {})}
        choice = choose_columns(source.name, source.schema, self.header, overrides, self.sample)
        reading.columns = choice.columns
        self.notes += choice.notes

    def decide_conventions(
        self, counts: Mapping[str, Counter[str]], earlier: Reading | None = None
    ) -> None:
        """`counts` are the file's values by field, and `earlier` its previous version's reading."""
        reading = self.reading
        if earlier and (earlier.columns != reading.columns or earlier.settings != reading.settings):
            earlier = None
        evidence = Evidence(
            source=self.source.name,
            path=reading.path,
            header=self.header,
            columns=reading.columns,
            settings=reading.settings,
            sample=self.sample,
            counts=counts,
            earlier=earlier.conventions if earlier else {},
            notes=self.notes,
        )
        decided = {}
        for name, convention in self.source.conventions.items():
            setting = reading.settings.get(convention.setting or "")
            if name in reading.fixed and setting in (None, reading.fixed[name]):
                decided[name] = reading.fixed[name]
            else:
                decided[name] = convention.decide(evidence)
        reading.conventions = decided  # only if none was refused


def cells_by_column(records: Iterable[Mapping[str, str | None]]) -> dict[str, list[str]]:
    """Returns each column's filled cells, trimmed and cut short."""
    cells = defaultdict(list)
    for record in records:
        for column, cell in record.items():
            value = " ".join((cell or "")[:SAMPLE_CHARACTERS].split())
            if value.lower() not in (*MISSING, "[]", "{}"):
                cells[column].append(value)
    return dict(cells)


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

    lake = _Readings(source, {load.load_id: load for load in loads}, readings, stored, previous)
    notes = lake.decide(bronze, undecided) if undecided else []
    with_rows = [load for load in loads if load.records]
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


@dataclass
class _Readings:
    """The readings of a source's loads, while they are decided. Each mapping is by load_id."""

    source: Source
    loads: Mapping[int, Load]
    readings: Mapping[int, Reading]
    stored: Mapping[int, Reading]
    previous: Mapping[int, int]

    def decide(self, bronze: DataFrame, loads: Sequence[Load]) -> list[tuple[str, str]]:
        """Fills in the blank readings of `loads`, and returns notes by file."""
        ids = [load.load_id for load in loads]
        bronze = in_one_task_if_few(bronze, sum(load.records for load in loads))
        first = first_records(bronze, ids, SAMPLE_RECORDS, SAMPLE_CHARACTERS)
        decisions = {
            n: Decision(
                self.source, self.readings[n], self.loads[n].columns, cells_by_column(first[n])
            )
            for n in ids
        }
        _for_each(loads, lambda n: self._choose_columns(n, decisions[n]))
        fields = self.source.schema.fields.items()
        types = {name: each.type for name, each in fields if each.type in COUNTED_TYPES}
        counts = _count_values(bronze, {n: self.readings[n].columns for n in ids}, types)
        earlier = {n: self.readings[self.previous[n]] for n in ids if n in self.previous}
        _for_each(loads, lambda n: decisions[n].decide_conventions(counts[n], earlier.get(n)))
        return [(self.loads[n].source_file, note) for n in ids for note in decisions[n].notes]

    def _choose_columns(self, load_id: int, decision: Decision) -> None:
        blank, own = decision.reading, self.stored.get(load_id)
        if own and own.columns and _column_choices(own) == _column_choices(blank):
            blank.columns = dict(own.columns)
            return
        header, last = frozenset(decision.header), self.previous.get(load_id)
        inherited: Mapping[str, str] = {}
        if last and header == set(self.loads[last].columns):
            version = self.readings[last]
            if _column_choices(version) == _column_choices(blank):
                inherited = version.columns
        decision.choose_columns(inherited)


def _column_choices(reading: Reading) -> object:
    return reading.settings.get("columns")


def _for_each(loads: Sequence[Load], step: Callable[[int], None]) -> None:
    """Runs `step` on each load, and refuses together all those for which it raises InputError."""
    problems = {}
    for load in loads:
        try:
            step(load.load_id)
        except InputError as error:
            problems[load.load_id] = f"{load.source_file}: {error}"
    if problems:
        lines = list(problems.values())[:_FILES_NAMED]
        if others := len(problems) - len(lines):
            lines.append(f"{others} more files are refused too.")
        raise BatchRefusedError("\n".join(lines), problems)


def _changes(old: Reading, new: Reading) -> str:
    pairs = ((old.columns, new.columns), (old.conventions, new.conventions))
    return ", ".join(
        f"{name} {now.get(name)} (was {was.get(name)})"
        for was, now in pairs
        for name in sorted(was.keys() | now.keys())
        if was.get(name) != now.get(name)
    )


def first_records(
    bronze: DataFrame, load_ids: Sequence[int], records: int, characters: int
) -> dict[int, list[dict[str, str | None]]]:
    """Returns each load's first records, with their cells cut short."""
    short = F.transform_values("record", lambda _, cell: F.left(cell, F.lit(characters)))
    first = bronze.where(F.col("load_id").isin(list(load_ids)) & (F.col("row_number") <= records))
    well_formed = first.where(F.col("malformed").isNull())
    table = well_formed.select("load_id", "row_number", short.alias("record")).toArrow()
    found = defaultdict(list)
    for row in table.sort_by("row_number").to_pylist():
        found[row["load_id"]].append(dict(row["record"] or ()))
    return found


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
    cell = F.left(F.col("record")[F.col("column")], F.lit(SAMPLE_CHARACTERS)).alias("cell")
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
