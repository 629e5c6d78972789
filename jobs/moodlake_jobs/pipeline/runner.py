"""Runs stages in order, skipping those with nothing to do, and records each in ops."""

import logging
import time
import uuid
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from datetime import UTC, date, datetime
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from moodlake_jobs.pipeline import progress
from moodlake_jobs.pipeline.bookkeeping import require_intact
from moodlake_jobs.pipeline.engines import refuse_connect, start_a_worker, start_ray, start_spark
from moodlake_jobs.pipeline.inputs import fill_dates, find_inputs, is_small_update
from moodlake_jobs.pipeline.logs import describe_error
from moodlake_jobs.pipeline.outcome import Outcome
from moodlake_jobs.pipeline.run_log import (
    basis,
    fingerprint,
    run_to_build_on,
    shared_ids,
    versions,
)
from moodlake_jobs.pipeline.schedule import run_when_ready
from moodlake_jobs.pipeline.stage import Pulled, Stage, downstream, waits_for
from moodlake_jobs.pipeline.state import Request, State, reasons_off, stage_states
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.memory import mark_up_to_date
from moodlake_lakehouse.errors import GateError, InputError
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile, SourceTable, given_frame
from moodlake_lakehouse.registry import KINDS, existing_tables, find_files
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake

if TYPE_CHECKING:
    from moodlake_jobs.pipeline.context import StageContext
    from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)

T = TypeVar("T")
Frames = Mapping[str, Sequence[object]]  # DataFrames, by source


class Runner:
    def __init__(
        self,
        lake: Lake,
        config: Config,
        days: Sequence[date] | None = None,
        frames: Frames | None = None,
        rebuild: bool = False,
    ) -> None:
        self.lake, self.config, self.days, self.frames = lake, config, days, frames or {}
        self.rebuild = rebuild
        self.run_id = uuid.uuid4().hex[:12]
        self.files: dict[str, list[SourceFile]] = {}
        self.pulled: dict[str, Pulled] = {}  # by the name of the stage that asked
        self._stages: Sequence[Stage] = ()
        self._unchecked: list[Stage] = []
        self._states: dict[str, State] = {}
        self._done: list[str] = []

    def prepare(self, stages: Sequence[Stage]) -> None:
        """Finds the input files, and checks what can be checked before the lake is locked."""
        self._stages = stages
        sources = dict.fromkeys(stage.source for stage in stages if stage.source)
        found = _results_of(_attempt(partial(self._find, source)) for source in sources)
        self.files = dict(zip(sources, found, strict=True))
        given = self.config.sources.have_paths or self.frames or self.config.pull.sources
        if not (given or existing_tables(self.lake)):
            flags = ", ".join(f"--{kind}" for kind in KINDS)
            raise InputError(f"Nothing to load. Give one of {flags}.")
        self._check_needs(stages)

    def run(self, stages: Sequence[Stage], to_check: Sequence[Stage] = ()) -> list[Outcome]:
        """Runs the stages that were prepared. The caller holds the lake's lock.

        The settings of the stages `to_check` are checked before any scoring or training.
        """
        first_stages: dict[str, Stage] = {}
        for stage in stages:
            if stage.source:
                first_stages.setdefault(stage.source, stage)
        _results_of(_attempt(partial(self._get_ready, each)) for each in first_stages.values())
        self._unchecked = list(to_check)
        try:
            outcomes = self._skipped_at_once(stages)
            if waiting := [stage for stage in stages if stage.name not in outcomes]:
                outcomes |= {outcome.stage: outcome for outcome in self._run_all(waiting)}
        finally:
            fresh = [name for name, state in self._states.items() if state.is_fresh]
            mark_up_to_date(self.lake, fresh + self._done)
        for name in self.pulled.keys() & outcomes.keys():
            outcomes[name] = replace(outcomes[name], not_pulled=tuple(self.pulled[name].missing))
        return [outcomes[stage.name] for stage in stages]

    def raise_failed_pulls(self) -> None:
        """Raises if a service gave none of its series. Call it last, so that it stops no work."""
        _results_of(each.error for each in self.pulled.values())

    def _find(self, source: str) -> list[SourceFile]:
        frames = map(given_frame, self.frames.get(source, ()))
        return [*find_inputs(source, self.config, self.days), *frames]

    def _check_needs(self, stages: Sequence[Stage]) -> None:
        """Checks the session, models, files and GPUs of the stages that will be able to run."""
        config = self.config
        fed = [*(source for source, files in self.files.items() if files), *config.pull.sources]
        off = reasons_off(self.lake, stages, config, fed)
        able = [s for s in stages if s.name not in off and (s.step != "bronze" or s.source in fed)]
        _check_session(able, config)
        for stage in able:
            if stage.watches:
                stage.watches(config)
            if stage.runs_models and config.ray.gpus and config.ray.address != "spark":
                start_ray(config, self.lake)

    def _get_ready(self, stage: Stage) -> None:
        """Completes the input of a source's first stage, and checks the source's bookkeeping.

        Only bronze pulls again. Silver, run as a task of its own, gets the last pull's files.
        """
        source, loading = str(stage.source), stage.step == "bronze"
        if stage.pull and source in self.config.pull.sources:
            pulled = stage.pull(source, self.config, self.lake.root / "pulled" / source, loading)
            self.pulled[stage.name] = pulled
            if pulled.table:
                self.files[source].append(pulled.table)
        if loading:
            self.files[source] = list(map(self._with_version, self.files[source]))
        require_intact(self.lake, source, is_loading=loading and bool(self.files[source]))

    def _with_version(self, file: SourceFile) -> SourceFile:
        """Asks Spark for the version of a catalog's table, so that an unchanged one is skipped."""
        if not (isinstance(file, SourceTable) and file.in_catalog):
            return file
        from moodlake_lakehouse.ingest.bronze.delta import with_version

        return with_version(self.store.spark, file)

    @cached_property
    def store(self) -> "Store":
        """Starts Spark, sized for this run's input, when it is first needed."""
        from moodlake_lakehouse.storage.store import Store

        files = [file for files in self.files.values() for file in files]
        size = sum(file.size for file in files)
        # Python stages files from any store, but Spark itself reads a Delta folder.
        protocols = [file.path.protocol for file in files if isinstance(file, SourceTable)]
        with ThreadPoolExecutor(1) as meanwhile:  # the import takes about as long as Java's start
            meanwhile.submit(import_module, "moodlake_expectations.gate")
            protocol = max(protocols, default="")
            spark = start_spark(self.config, self.lake, size, protocol, self._is_small_update)
        return Store(spark, self.lake)

    def _is_small_update(self) -> bool:
        return not self.rebuild and is_small_update(
            self._stages, self.config, self.lake, self.files
        )

    def _state(self, stage: Stage) -> State:
        """Judges a stage, once. Call it only when the stages that it waits for have ended."""
        if stage.name not in self._states:
            request = Request(self.config, self.files, self.rebuild)
            self._states |= stage_states(self.lake, [stage], request)
        return self._states[stage.name]

    def _skipped_at_once(self, stages: Sequence[Stage]) -> dict[str, Outcome]:
        """Returns the stages that have nothing to do and nothing to wait for. It needs no Spark."""
        skipped: dict[str, Outcome] = {}
        for stage in stages:
            is_ready = all(each.name in skipped for each in waits_for(stage, stages))
            if is_ready and not (state := self._state(stage)).is_stale:
                skipped[stage.name] = Outcome(stage.name, state.reason)
        return skipped

    def _run_all(self, stages: Sequence[Stage]) -> list[Outcome]:
        spark = self.store.spark
        later = downstream([stage for stage in stages if stage.step == "bronze"], self._stages)
        start_a_worker(self.config, [m for s in later for m in s.worker_imports(self.config)])
        return _results_of(
            run_when_ready(spark, stages, lambda stage: _attempt(partial(self._run_if_due, stage)))
        )

    def _run_if_due(self, stage: Stage) -> Outcome:
        if not (state := self._state(stage)).is_stale:
            return Outcome(stage.name, state.reason)
        while stage.runs_models and self._unchecked:
            if check := self._unchecked.pop(0).check:
                check(self.config, self.store)
        outcome = self._run_stage(stage)
        self._done.append(stage.name)
        return outcome

    def _run_stage(self, stage: Stage) -> Outcome:
        from moodlake_jobs.pipeline.context import StageContext
        from moodlake_lakehouse.storage.store import Store

        last = None if self.rebuild else run_to_build_on(stage, self.config, self.lake)
        store = Store(self.store.spark, self.lake, first=False)
        since = dict(last["input_versions"]) if last else None
        context = StageContext(stage, self.config, store, self._offered(stage), since)
        if pulled := self.pulled.get(stage.name):
            context.notes += pulled.notes
        named = {"run_id": self.run_id, "stage": stage.name}
        log.debug("%s: running", stage.name, extra=named)
        record = self._opening_record(stage)
        began = time.monotonic()
        try:
            with progress.running(stage.name):
                stage.run(context)
        except Exception as error:
            status = "gate_failed" if isinstance(error, GateError) else "failed"
            record.update(status=status, error=str(error)[:4000], seconds=time.monotonic() - began)
            try:
                self._record(stage, context, record)
            except Exception:  # the first error is the one to report
                log.warning("%s: the failure could not be recorded in ops.runs", stage.name)
            raise
        finally:
            store.clear_staging()
        if set(stage.inputs) & set(stage.writes):  # its own commit is no change of its input
            record |= self._inputs(stage)
        if context.unfinished:
            record["fingerprint"] = None
        record.update(incremental=context.incremental, basis=basis(stage, self.config, self.lake))
        rows_out = self.lake.rows(stage.writes[0])
        record.update(status="done", rows_out=rows_out, seconds=time.monotonic() - began)
        self._record(stage, context, record)
        measured = {key: record[key] for key in ("seconds", "rows_out")}
        log.debug("%s: done", stage.name, extra=named | measured)
        return Outcome(
            stage.name, None, time.monotonic() - began, context.counts.get("texts_scored")
        )

    def _offered(self, stage: Stage) -> dict[str, list[SourceFile]]:
        """Returns the stage's inputs. Silver gets every day's, so a refused file stays refused."""
        if not (self.days and stage.step == "silver" and stage.source):
            return self.files
        every_day, _ = fill_dates(self.config.get(f"sources.{stage.source}.paths"), None)
        return {stage.source: self.files[stage.source] + find_files([], every_day)[0]}

    def _opening_record(self, stage: Stage) -> dict[str, Any]:
        return {
            "run_id": self.run_id,
            "stage": stage.name,
            "started_at": datetime.now(UTC),
            "rows_in": self.lake.rows(stage.reads[0]) if stage.reads else None,
            **self._inputs(stage),
            "synthetic": self.config.synthetic,
        }

    def _inputs(self, stage: Stage) -> dict[str, Any]:
        return {
            "input_versions": versions(self.lake, stage.inputs),
            "fingerprint": fingerprint(stage, self.config, self.lake),
        }

    def _record(self, stage: Stage, context: "StageContext", record: dict[str, Any]) -> None:
        store = self.store
        if context.results:
            checked = {**record, "checked_at": datetime.now(UTC)}
            results = [checked | asdict(result) for result in context.results]
            store.write_small(ops.QUALITY_RESULTS, results)
        written = versions(self.lake, stage.writes)
        run = {**record, **context.counts, "output_versions": written, "notes": context.notes}
        run["shared_ids"] = shared_ids(self.lake, stage)
        store.write_small(ops.RUNS, [run])


def _check_session(stages: Sequence[Stage], config: Config) -> None:
    if config.ray.address == "spark" and any(stage.runs_models for stage in stages):
        refuse_connect("Ray on Spark", "Or leave ray.address unset.")
    if refused := [stage.name for stage in stages if stage.uses_graphframes]:
        others = [stage.name for stage in stages if not stage.uses_graphframes]
        advice = f"Or name the other stages with --only: {', '.join(others)}." if others else ""
        refuse_connect(f"The stages that use GraphFrames ({', '.join(refused)})", advice)


def _attempt(task: Callable[[], T]) -> T | Exception:
    """Returns the task's result or its error, so that one run can name several causes."""
    try:
        return task()
    except Exception as error:
        return error


def _results_of(attempts: Iterable[T | Exception]) -> list[T]:
    """Returns the results if no attempt failed. Otherwise raises the first error.

    The other errors are logged, since the caller reports only the one that is raised.
    """
    finished = list(attempts)
    if errors := [each for each in finished if isinstance(each, Exception)]:
        for error in errors[1:]:
            log.error("%s", describe_error(error))
        raise errors[0]
    return [each for each in finished if not isinstance(each, Exception)]
