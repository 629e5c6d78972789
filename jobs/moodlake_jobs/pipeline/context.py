"""A running stage's access to the lake and the settings. Every publish goes through a gate."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Protocol

from pyspark.sql import DataFrame

from moodlake_jobs.pipeline import progress
from moodlake_jobs.pipeline.budgets import StageBudget
from moodlake_jobs.pipeline.threads import run_together
from moodlake_jobs.settings import Config
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.incremental import EVERYTHING, Changes, Partitions, changes_since
from moodlake_lakehouse.storage.store import Store

if TYPE_CHECKING:
    from moodlake_expectations.gate import Result, Suite

log = logging.getLogger(__name__)


class Declaration(Protocol):
    """What a context needs to know of its stage."""

    @property
    def name(self) -> str: ...

    @property
    def inputs(self) -> tuple[Table, ...]: ...

    @property
    def writes(self) -> tuple[Table, ...]: ...


@dataclass
class StageContext:
    stage: Declaration
    config: Config
    store: Store
    files: Mapping[str, Sequence[SourceFile]]  # this run's input, by source
    # The versions of its inputs at its last run, or None if it cannot build on that run.
    since: Mapping[str, int] | None = None
    incremental: bool = False  # whether it has built on that run
    counts: dict[str, Any] = field(default_factory=dict)  # columns of ops.runs
    notes: list[str] = field(default_factory=list)
    results: list["Result"] = field(default_factory=list)
    unfinished: bool = False  # it published what it could, and the next run should try again

    @cached_property
    def budget(self) -> StageBudget:
        return StageBudget(self.store.lake, self.stage.name)

    def read(self, table: Table) -> DataFrame:
        self._require_declared(table, self.stage.inputs + self.stage.writes)
        return self.store.read(table)

    def note(self, *notes: str) -> None:
        """Logs each message now, and keeps it for ops.runs."""
        for note in notes:
            if note not in self.notes:
                log.warning("%s: %s", self.stage.name, note, extra={"stage": self.stage.name})
                self.notes.append(note)

    def progress(self, done: int, total: int, what: str) -> None:
        progress.advance(self.stage.name, done, total, what)

    def build_on_last_run(self) -> bool:
        """Returns whether the stage can build on its last run, and records that it does."""
        self.incremental = self.since is not None
        return self.incremental

    def changes(self, *tables: Table) -> list[Changes] | None:
        """Returns what has changed in each table since the last run, or None for a rebuild."""
        if self.since is None:
            return None
        found = []
        for table in tables:
            self._require_declared(table, self.stage.inputs)
            if not (changes := changes_since(self.store, table, self.since.get(table.name))):
                return None
            found.append(changes)
        self.incremental = True
        return found

    def spliced(self, table: Table, rows: DataFrame, due: Partitions) -> DataFrame:
        """Returns `rows`, which are of the partitions `due`, with the table's other stored rows.

        `rows` may lack some of the table's columns, and the result then lacks them too.
        """
        if due is EVERYTHING:
            return rows
        computed = set(rows.columns)
        columns = [name for name in table.column_names if name in computed]
        return rows.select(columns).union(due.exclude(self.read(table)).select(columns))

    def gate(self, *suites: "Suite", blame: Callable[[], list[int]] = list) -> None:
        """Runs the suites, and raises GateError if one fails. `blame` returns the bad load ids."""
        began = time.monotonic()
        from moodlake_expectations.gate import gate_error, validate

        results = [result for suite in suites for result in validate(suite)]
        self.counts["gate_seconds"] = self.counts.get("gate_seconds", 0) + time.monotonic() - began
        self.results += results
        if not all(result.success for result in results):
            raise gate_error(results, blame())

    def publish(
        self, tables: Mapping[Table, DataFrame], replacing: Mapping[Table, Partitions] | None = None
    ) -> None:
        """Checks the rows against their tables' contracts, and only then commits them, in order.

        They replace the table's partitions in `replacing`, or the whole table if it has none there.
        """
        from moodlake_expectations.suites import contract_suite

        store = self.store
        for table in tables:
            self._require_declared(table, self.stage.writes)
        staging = [partial(store.prepare, table, rows) for table, rows in tables.items()]
        ready = dict(zip(tables, run_together(store.spark, staging), strict=True))
        gated = {t: rows for t, rows in ready.items() if not t.name.startswith("ops.")}
        self.gate(*(contract_suite(t, rows) for t, rows in gated.items() if store.count(rows)))
        replacing = dict.fromkeys(tables, EVERYTHING) | dict(replacing or {})
        # Delta reads a table's latest version, so the first commit could change which keys are due.
        fixed = {due: due.fixed(store) for due in set(replacing.values())}
        for table, rows in ready.items():
            fixed[replacing[table]].commit(store, table, rows)

    def _require_declared(self, table: Table, declared: Sequence[Table]) -> None:
        if table not in declared:
            raise RuntimeError(f"The stage {self.stage.name} does not declare {table.name}.")
