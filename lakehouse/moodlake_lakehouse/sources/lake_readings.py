"""The reading of each file in a lake: the one that it has, or a new one where settings differ."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from pyspark.sql import DataFrame

from moodlake_lakehouse.bronze.ledger import Load
from moodlake_lakehouse.errors import BatchRefusedError, InputError
from moodlake_lakehouse.silver.departures import name_files
from moodlake_lakehouse.silver.profile import count_values, first_records
from moodlake_lakehouse.sources import decide
from moodlake_lakehouse.sources.declaration import Source
from moodlake_lakehouse.sources.reading.reading import Reading

_FILES_NAMED = 3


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
    decide.require_named_columns(source, every_column, explicit.get("columns", {}))
    stored = {load.load_id: Reading.from_json(load.reading) for load in loads if load.reading}
    readings: dict[int, Reading] = {}
    previous: dict[int, int] = {}  # by load_id, that of the file's previous version
    continued = set()  # a table's later loads, which may be too small to choose columns from
    latest: dict[str, Load] = {}
    undecided = []
    for load in loads:
        origin = load.source_table or load.source_file
        if origin in latest:
            previous[load.load_id] = latest[origin].load_id
            if load.source_table and set(load.columns) == set(latest[origin].columns):
                continued.add(load.load_id)
        if load.records or not load.source_table:
            latest[origin] = load
        own = stored.get(load.load_id)
        first = Reading(load.source_file, format_1=load.status == "published")
        base = own or readings.get(previous.get(load.load_id, 0), first)
        applies = only_for is None or load.source_file in only_for
        blank = base.with_settings(explicit if applies else {})
        unchanged = own is not None and own.settings == blank.settings
        readings[load.load_id] = Reading.from_json(str(load.reading)) if unchanged else blank
        undecided += [load] * (not unchanged and load.records > 0)

    notes = (
        _decide(source, bronze, undecided, readings, stored, previous, continued)
        if undecided
        else []
    )
    with_rows = [readings[load.load_id] for load in loads if load.records]
    notes += source.compare_files(with_rows) if source.compare_files else []
    for load in filter(lambda load: load.records, loads):
        if (old := stored.get(load.load_id)) and (changes := _changes(old, readings[load.load_id])):
            notes.append((load.source_file, f"loaded earlier, is now read with {changes}."))
    files_by_note = defaultdict(list)
    for path, note in notes:
        files_by_note[note].append(path)
    return readings, [f"{name_files(paths)}: {note}" for note, paths in files_by_note.items()]


def _decide(
    source: Source,
    bronze: DataFrame,
    loads: Sequence[Load],
    readings: Mapping[int, Reading],
    stored: Mapping[int, Reading],
    previous: Mapping[int, int],
    continued: Collection[int],
) -> list[tuple[str, str]]:
    """Fills in the blank readings of `loads`, and returns notes by file."""
    ids = [load.load_id for load in loads]
    first = first_records(bronze, ids, decide.SAMPLE_RECORDS, decide.SAMPLE_CHARACTERS)
    decisions = {
        n: decide.Decision(source, readings[n], load.columns, decide.cells_by_column(first[n]))
        for n, load in zip(ids, loads, strict=True)
    }

    def earlier(load: Load) -> Reading | None:
        return readings.get(previous.get(load.load_id, 0))

    def choose_columns(load: Load) -> None:
        blank, own = readings[load.load_id], stored.get(load.load_id)
        own = own or (earlier(load) if load.load_id in continued else None)
        if own and own.columns and _column_choices(own) == _column_choices(blank):
            blank.columns = dict(own.columns)
        else:
            decisions[load.load_id].choose_columns()

    _for_each(loads, choose_columns)
    fields = source.schema.fields.items()
    types = {name: each.type for name, each in fields if each.type in decide.COUNTED_TYPES}
    counts = count_values(bronze, {n: readings[n].columns for n in ids}, types)
    _for_each(
        loads,
        lambda load: decisions[load.load_id].decide_conventions(
            counts[load.load_id], earlier(load)
        ),
    )
    return [(load.source_file, note) for load in loads for note in decisions[load.load_id].notes]


def _column_choices(reading: Reading) -> tuple[object, bool]:
    return reading.settings.get("columns"), reading.format_1


def _for_each(loads: Sequence[Load], step: Callable[[Load], None]) -> None:
    """The files for which `step` raises an InputError are refused together."""
    problems = {}
    for load in loads:
        try:
            step(load)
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
