"""A running stage's access to the lake and the settings. Every publish goes through a gate."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pyspark.sql import DataFrame

from moodlake_jobs.pipeline import progress
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.bronze.discovery import SourceFile
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables.contract import Table

if TYPE_CHECKING:
    from moodlake_expectations.gate import Result, Suite

log = logging.getLogger(__name__)


@dataclass
class StageContext:
    stage: Stage
    config: Config
    store: Store
    files: Mapping[str, Sequence[SourceFile]]  # this run's input, by source
    counts: dict[str, Any] = field(default_factory=dict)  # columns of ops.runs
    notes: list[str] = field(default_factory=list)
    results: list["Result"] = field(default_factory=list)
    unfinished: bool = False  # it published what it could, and the next run should try again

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

    def gate(self, *suites: "Suite", blame: Callable[[], list[int]] = list) -> None:
        """Runs the suites, and raises GateError if one fails. `blame` returns the bad load ids."""
        began = time.monotonic()
        from moodlake_expectations.gate import gate_error, validate

        results = [result for suite in suites for result in validate(suite)]
        self.counts["gate_seconds"] = self.counts.get("gate_seconds", 0) + time.monotonic() - began
        self.results += results
        if not all(result.success for result in results):
            raise gate_error(results, blame())

    def publish(self, tables: Mapping[Table, DataFrame], where: str | None = None) -> None:
        """Checks every table against its contract, and only then commits them.

        `where` selects this stage's rows of a shared table.
        """
        from moodlake_expectations.suites import contract_suite

        for table in tables:
            self._require_declared(table, self.stage.writes)
        ready = {t: self.store.prepare(t, rows) for t, rows in tables.items()}
        self.gate(*(contract_suite(table, rows) for table, rows in ready.items()))
        for table, rows in ready.items():
            self.store.replace(table, rows, where if table.shared else None)

    def _require_declared(self, table: Table, declared: Sequence[Table]) -> None:
        if table not in declared:
            raise RuntimeError(f"The stage {self.stage.name} does not declare {table.name}.")
