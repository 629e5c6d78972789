"""A running stage's access to the lake and the settings. Every publish goes through a gate."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from pyspark.sql import DataFrame

from moodlake_jobs.pipeline import progress
from moodlake_jobs.pipeline.budgets import StageBudget
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.pipeline.threads import run_together
from moodlake_jobs.settings import Config
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile
from moodlake_lakehouse.storage.changes import Changes, changes_since
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.store import Store

if TYPE_CHECKING:
    from moodlake_expectations.gate import Result, Suite

log = logging.getLogger(__name__)


@dataclass
class StageContext:
    stage: Stage
    config: Config
    store: Store
    files: Mapping[str, Sequence[SourceFile]]  # this run's input, by source
    # Its inputs' versions at its last run, if it can build on that run.
    since: Mapping[str, int] | None = None
    incremental: bool = False  # whether it has done so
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
        """Returns whether the stage's tables are as its last run left them, by the same rules."""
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
        self,
        tables: Mapping[Table, DataFrame],
        where: str | None = None,
        scopes: Mapping[Table, DataFrame | str | None] | None = None,
    ) -> None:
        """Checks the rows against their tables' contracts, and only then commits them.

        They replace the table, or of a shared table the rows that `where` selects. For a table in
        `scopes` they replace only the rows with their keys, and those in its scope. A scope that
        is a SQL condition must select all the new rows.
        """
        from moodlake_expectations.suites import contract_suite

        store = self.store
        for table in tables:
            self._require_declared(table, self.stage.writes)
        staging = [partial(store.prepare, table, rows) for table, rows in tables.items()]
        ready = dict(zip(tables, run_together(store.spark, staging), strict=True))
        gated = {t: rows for t, rows in ready.items() if not t.name.startswith("ops.")}
        self.gate(*(contract_suite(t, rows) for t, rows in gated.items() if store.count(rows)))
        # Delta reads the latest version, so a scope could change with the first commit.
        frames = {scope for scope in (scopes or {}).values() if isinstance(scope, DataFrame)}
        fixed = {scope: store.materialize(scope) for scope in frames}
        for table, rows in ready.items():
            if not scopes or table not in scopes:
                store.replace(table, rows, where if table.shared else None)
            elif isinstance(scope := scopes[table], str):
                store.replace(table, rows, scope)
            else:
                store.update(table, rows, None if scope is None else fixed[scope])

    def _require_declared(self, table: Table, declared: Sequence[Table]) -> None:
        if table not in declared:
            raise RuntimeError(f"The stage {self.stage.name} does not declare {table.name}.")
