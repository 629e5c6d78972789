"""Runs a suite: Spark measures the rows in one query, and Great Expectations judges the measures.

On a Spark DataFrame, Great Expectations would run its own queries, and only one suite at a time.
"""

import json
import os
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import (
    DataContextConfig,
    InMemoryStoreBackendDefaults,
    ProgressBarsConfig,
)
from great_expectations.expectations.expectation import Expectation
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import GateError
from moodlake_lakehouse.ingest.values.text import redact
from moodlake_lakehouse.storage.contract import Table

os.environ["GX_ANALYTICS_ENABLED"] = "false"

_SAMPLES = 5

_validating = threading.Lock()  # a context holds one batch at a time


@dataclass(frozen=True)
class Check:
    rule: str
    expectation: Expectation
    offenders: Callable[[], DataFrame] | None = None  # the rows to show if it fails
    setting: str | None = None


@dataclass(frozen=True)
class Suite:
    table: Table
    measures: DataFrame  # a few rows, with a column for each expectation
    checks: Sequence[Check]


@dataclass(frozen=True)
class Result:
    table_name: str
    expectation: str
    rule: str
    success: bool
    observed: str | None
    samples: list[str] = field(default_factory=list)
    setting: str | None = None


def validate(suite: Suite) -> list[Result]:
    """Returns a result for each check. A check that raises an error has failed."""
    measures = pd.DataFrame([row.asDict() for row in suite.measures.collect()])
    expectations = [
        check.expectation.copy(update={"meta": {"position": position}})
        for position, check in enumerate(suite.checks)
    ]
    with _validating:
        batch = _batch_definition().get_batch({"dataframe": measures})
        outcome = batch.validate(
            gx.ExpectationSuite(suite.table.name, expectations=expectations), result_format="BASIC"
        )
    found = {result.expectation_config.meta["position"]: result for result in outcome.results}
    return [_result(suite, check, found[n]) for n, check in enumerate(suite.checks)]


def gate_error(results: Sequence[Result], load_ids: Sequence[int] = ()) -> GateError:
    """Returns the error that lists the failed checks, with sample rows."""
    failed = [result for result in results if not result.success]
    lines = [f"A gate failed, so {failed[0].table_name} was left as it was."]
    for result in failed:
        observed = f"; observed {result.observed}" if result.observed else ""
        setting = f" (limit: {result.setting})" if result.setting else ""
        lines.append(f"  {result.expectation}: {result.rule}{observed}{setting}")
        lines += [f"    {sample}" for sample in result.samples]
    return GateError("\n".join(lines), load_ids)


def _result(suite: Suite, check: Check, outcome: Any) -> Result:
    raised = _error_message(outcome.exception_info)
    success = bool(outcome.success) and raised is None
    observed = raised or outcome.result.get("observed_value")
    samples = []
    if not success and not raised and check.offenders:
        shown = check.offenders().limit(_SAMPLES).select(F.to_json(F.struct("*")))
        samples = [_masked(row[0], suite.table)[:400] for row in shown.collect()]
    if observed is not None:
        observed = f"{observed:.3g}" if isinstance(observed, float) else str(observed)
    kind = check.expectation.expectation_type
    return Result(suite.table.name, kind, check.rule, success, observed, samples, check.setting)


def _masked(sample: str, table: Table) -> str:
    """Masks the contact details in a record's cells, since a sample reaches logs and the report."""
    if not table.personal:
        return sample
    row = json.loads(sample)
    for column in row.keys() & {"record", "attributes"}:
        row[column] = redact(str(row[column]))
    return json.dumps(row, ensure_ascii=False, separators=(",", ":"))


def _error_message(info: Any) -> str | None:
    """Returns the first error raised, whether for the expectation or for one of its metrics."""
    reports = [info] if "raised_exception" in info else info.values()
    messages = (report["exception_message"] for report in reports if report["raised_exception"])
    return next((f"an error: {message[:300]}" for message in messages), None)


@cache
def _batch_definition() -> Any:
    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(init_temp_docs_sites=False),
        progress_bars=ProgressBarsConfig(globally=False),
        analytics_enabled=False,
    )
    context = gx.get_context(project_config=config, mode="ephemeral")
    asset = context.data_sources.add_pandas("lake").add_dataframe_asset("measures")
    return asset.add_batch_definition_whole_dataframe("whole")
