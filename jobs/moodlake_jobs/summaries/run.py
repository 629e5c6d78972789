"""The summary that a run prints when it ends, read back from the lake."""

import shlex
import shutil
import sys
import textwrap
from collections.abc import Sequence

from moodlake_jobs.pipeline.runner import Outcome
from moodlake_jobs.summaries.accounting import accounting, synthetic_warning
from moodlake_jobs.summaries.cognitive_map import map_summary
from moodlake_jobs.summaries.forecasts import forecast_summary
from moodlake_jobs.summaries.news import news_summary
from moodlake_jobs.summaries.output import as_table, sections
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import uri


def run_summary(lake: Lake, outcomes: Sequence[Outcome]) -> str:
    written = [table for table in lake.tables() if table.name.startswith("gold.")]
    sizes = [(table.name, lake.rows(table)) for table in written]
    command = "moodlake" if shutil.which("moodlake") else shlex.quote(sys.argv[0])
    return sections(
        synthetic_warning(lake),
        _stages(outcomes),
        accounting(lake),
        as_table(["Gold", "Rows"], sizes, counts=True) if sizes else "",
        news_summary(lake),
        forecast_summary(lake),
        map_summary(lake),
        f"The lake is {lake}. See its tables with:\n  {command} status {shlex.join(lake.flags)}",
        f"Open the report in a browser:\n  {uri(lake.report)}" if lake.report.exists() else "",
    )


def _stages(outcomes: Sequence[Outcome]) -> str:
    done = [(outcome.stage, _result(outcome)) for outcome in outcomes if not outcome.skipped]
    skipped = [
        f"{', '.join(o.stage for o in outcomes if o.skipped == reason)} ({reason})"
        for reason in dict.fromkeys(outcome.skipped for outcome in outcomes if outcome.skipped)
    ]
    why = textwrap.fill(f"Skipped: {'; '.join(skipped)}.", 100, break_on_hyphens=False)
    return sections(as_table(["Stage", "Result"], done) if done else "", why if skipped else "")


def _result(outcome: Outcome) -> str:
    scored = "" if outcome.texts_scored is None else f"; new annotations: {outcome.texts_scored:,}"
    return f"done in {outcome.seconds:.0f} s{scored}"
