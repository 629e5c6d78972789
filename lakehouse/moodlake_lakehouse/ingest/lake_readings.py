"""The reading of each file in a lake: the one that it has, or a new one where settings differ."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pyspark.sql import DataFrame

from moodlake_lakehouse.errors import BatchRefusedError, InputError
from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.decide import (
    COUNTED_TYPES,
    SAMPLE_CHARACTERS,
    SAMPLE_RECORDS,
    Decision,
    cells_by_column,
    require_named_columns,
)
from moodlake_lakehouse.ingest.declaration import Source
from moodlake_lakehouse.ingest.reading.file_names import have_different_owners
from moodlake_lakehouse.ingest.reading.reading import Reading
from moodlake_lakehouse.ingest.silver.departures import name_files
from moodlake_lakehouse.ingest.silver.profile import count_values, first_records
from moodlake_lakehouse.ingest.silver.tasks import in_one_task_if_few

_FILES_NAMED = 3
# No file can tell these from its own values, so it takes them from the last with its header.
_INHERITED = ("columns", "timezone", "subject_from_folder")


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
    masking = {"redact": True} if explicit.get("redact") else {}  # is never limited to some files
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
        undecided += [load] * (not unchanged and load.records > 0)

    lake = _Readings(source, {load.load_id: load for load in loads}, readings, stored, previous)
    notes = lake.decide(bronze, undecided) if undecided else []
    with_rows = [readings[load.load_id] for load in loads if load.records]
    notes += source.compare_files(with_rows) if source.compare_files else []
    for load in filter(lambda load: load.records, loads):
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
    """Everything here is by load_id."""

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
        counts = count_values(bronze, {n: self.readings[n].columns for n in ids}, types)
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
            inherited = (
                version.columns if _column_choices(version) == _column_choices(blank) else {}
            )
        decision.choose_columns(inherited)


def _column_choices(reading: Reading) -> object:
    return reading.settings.get("columns")


def _for_each(loads: Sequence[Load], step: Callable[[int], None]) -> None:
    """The files for which `step` raises an InputError are refused together."""
    problems = {}
    for load in loads:
        try:
            step(load.load_id)
        except InputError as error:
            problems[load.load_id] = f"{load.source_file}: {error}"
    if problems:
        others = len(problems) - _FILES_NAMED
        more = [f"{others} more files are refused too."] * (others > 0)
        raise BatchRefusedError(
            "\n".join([*list(problems.values())[:_FILES_NAMED], *more]), problems
        )


def _changes(old: Reading, new: Reading) -> str:
    pairs = ((old.columns, new.columns), (old.conventions, new.conventions))
    return ", ".join(
        f"{name} {now.get(name)} (was {was.get(name)})"
        for was, now in pairs
        for name in sorted(was.keys() | now.keys())
        if was.get(name) != now.get(name)
    )
