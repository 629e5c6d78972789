"""A source's bronze records with their fields picked out, file by file."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pyspark.sql import Column, DataFrame, Row
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.ledger import Load
from moodlake_lakehouse.errors import BatchRefusedError, InputError
from moodlake_lakehouse.silver.cells import trimmed
from moodlake_lakehouse.sources import ALIASES, choose_columns
from moodlake_lakehouse.sources.formats.options import normalize
from moodlake_lakehouse.storage.store import local_frame

T = TypeVar("T")


def raw(name: str) -> Column:
    """A field's cell, trimmed, or null if it is empty or the file has no such column."""
    return F.col(f"raw_{name}")


@dataclass
class Batch:
    source: str
    rows: DataFrame
    loads: Sequence[Load]  # those being read: not empty, and not set aside
    columns: Mapping[int, Mapping[str, str]]  # by load_id, each field's column
    notes: list[str] = field(default_factory=list)

    def attach(self, name: str, kind: str, value: Callable[[Load], Any]) -> None:
        """Add a column that is constant within each file."""
        values = [{"load_id": n, name: found} for n, found in _each(self.loads, value).items()]
        by_file = local_frame(self.rows.sparkSession, values, f"load_id int, {name} {kind}")
        self.rows = self.rows.join(F.broadcast(by_file), "load_id", "left")

    def survey(self, **measures: Column) -> dict[int, Row]:
        """Aggregates by load_id, for conventions that only a whole file reveals."""
        named = (measure.alias(name) for name, measure in measures.items())
        return {row.load_id: row for row in self.rows.groupBy("load_id").agg(*named).collect()}


def _each(loads: Sequence[Load], value: Callable[[Load], T]) -> dict[int, T]:
    """By load_id. The files for which `value` raises an InputError are refused together."""
    values, problems = {}, {}
    for load in loads:
        try:
            values[load.load_id] = value(load)
        except InputError as error:
            problems[load.load_id] = f"{load.source_file}: {error}"
    if problems:
        more = [f"{len(problems) - 3} more files are refused too."] * (len(problems) > 3)
        raise BatchRefusedError("\n".join([*list(problems.values())[:3], *more]), problems)
    return values


def pick_fields(
    source: str, bronze: DataFrame, loads: Sequence[Load], overrides: Mapping[str, str]
) -> Batch:
    loads = [load for load in loads if load.records]
    _check_overrides(source, loads, overrides)
    choices = _each(loads, lambda load: choose_columns(source, load.columns, overrides))
    columns = {load_id: choice.columns for load_id, choice in choices.items()}
    batch = Batch(source, bronze, loads, columns)
    doubts: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for load in loads:
        choice = choices[load.load_id]
        for name, others in choice.passed_over.items():
            doubts[name, choice.columns[name], ", ".join(others)].append(load.name)
    batch.notes += [
        f"{name_files(files)}: took {taken} for {name}, not {others}. "
        f"To choose: --set sources.{source}.columns.{name}=COLUMN"
        for (name, taken, others), files in doubts.items()
    ]
    batch.attach("fields", "map<string,string>", lambda load: columns[load.load_id])
    cells = {f"raw_{name}": F.col("record")[F.col("fields")[name]] for name in ALIASES[source]}
    batch.rows = batch.rows.withColumns({name: trimmed(cell) for name, cell in cells.items()})
    return batch


def name_files(names: Sequence[str]) -> str:
    first, *others = dict.fromkeys(names)
    return f"{first} and {len(others)} more" if others else first


def _check_overrides(source: str, loads: Sequence[Load], overrides: Mapping[str, str]) -> None:
    columns = list(dict.fromkeys(column for load in loads for column in load.columns))
    for name, wanted in overrides.items():
        if loads and normalize(wanted) not in map(normalize, columns):
            raise InputError(
                f"sources.{source}.columns.{name}: no {source} file has a column {wanted}. "
                f"They have {', '.join(columns[:40])}."
            )
