"""A lake's health: where its rows went, and its quarantine, gates, models and stage times."""

from collections.abc import Iterator, Mapping

from moodlake_jobs.markets.forecast.findings import MODEL_GLOSSARY
from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.pipeline.stage import run_order
from moodlake_jobs.pipeline.state import stage_states, stale_reason
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Finding, Grid, Terms
from moodlake_jobs.present.wording import display_name
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.ingest.tables import SOURCE_FILES
from moodlake_lakehouse.markets.forecast import SCORES
from moodlake_lakehouse.registry import KINDS, existing_tables
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, distinct, grouped
from moodlake_lakehouse.storage.ops import ANNOTATIONS, QUALITY_RESULTS

MAX_COUNTED = 5_000_000  # annotations. Counting them by model reads them all


def health(lake: Lake) -> Iterator[Finding]:
    latest, done = last_runs(lake), last_runs(lake, only_done=True)
    if not latest:
        return
    yield from _rows(lake, done)
    yield _quarantine(done)
    yield from _gates(lake, latest)
    yield from _models(lake, done)
    yield _stages(lake, latest)


def _rows(lake: Lake, done: Mapping[str, Row]) -> Iterator[Finding]:
    read = "SELECT source, sum(records) AS n FROM t GROUP BY 1"
    records = {row["source"]: row["n"] for row in lake.query(SOURCE_FILES, read)}
    rows = []
    for source in filter(records.get, KINDS):
        run = done.get(f"silver_{source}", {})
        counts = [run.get(status) or 0 for status in ("rows_out", "duplicates", "quarantined")]
        rows.append((source, records[source], *counts, records[source] - sum(counts)))
    if not rows:
        return
    _, *columns = zip(*rows, strict=True)
    total, kept, duplicates, quarantined, waiting = map(sum, columns)
    lead = (
        f"Of {total:,} records read, {kept:,} were kept, {duplicates:,} were duplicates and "
        f"{quarantined:,} were quarantined."
    )
    if waiting:
        lead += f" {waiting:,} are not processed yet."
    tables = [Grid(["Source", "Bronze", "Silver", "Duplicates", "Quarantined", "Waiting"], rows)]
    if gold := [table for table in existing_tables(lake) if table.name.startswith("gold.")]:
        sizes = [(table.name, lake.rows(table)) for table in gold]
        tables.append(Grid(["Gold table", "Rows"], sizes, "gold"))
    yield Finding(
        "Rows through each layer",
        "Every record read into bronze is kept in silver, is a duplicate, is in the quarantine, or "
        "has not been processed yet.",
        tables,
        lead,
    )


def _quarantine(done: Mapping[str, Row]) -> Finding:
    rows = []
    for source in KINDS:
        if (run := done.get(f"silver_{source}")) and run["quarantined"]:
            reasons = dict(run["quarantine_reasons"] or {"all": run["quarantined"]})
            rows += [(source, display_name(why), n) for why, n in reasons.items()]
    rows.sort(key=lambda row: -row[-1])
    return Finding(
        "The quarantine",
        "Rows that broke a rule, counted by the first rule broken. They are in silver.quarantine.",
        [Grid(["Source", "Reason", "Rows"], rows) if rows else "It is empty."],
        half=True,
    )


def _gates(lake: Lake, latest: Mapping[str, Row]) -> Iterator[Finding]:
    newest = "dense_rank() OVER (PARTITION BY stage ORDER BY checked_at DESC) AS age"
    results = lake.query(
        QUALITY_RESULTS,
        f"SELECT * FROM (SELECT *, {newest} FROM t) WHERE age = 1 ORDER BY table_name",
    )
    # A stage that succeeded may have failed a check on a file that it then set aside.
    succeeded = {stage for stage, run in latest.items() if run["status"] == "done"}
    failed = [r for r in results if not r["success"] and r["stage"] not in succeeded]
    rows = [
        (table, len(checks), sum(check in failed for check in checks))
        for table, checks in grouped(results, "table_name").items()
    ]
    rows.sort(key=lambda row: -row[-1])
    if rows:
        yield Finding(
            "Gates",
            f"The {len(results):,} checks of each stage's latest run. A failed gate stops the run "
            "before its tables change.",
            [*map(_failed_check, failed), Grid(["Table", "Checks", "Failed"], rows)],
            half=True,
        )


def _failed_check(check: Row) -> str:
    observed = f"; observed {check['observed']}" if check["observed"] else ""
    return f"Failed on {check['table_name']}: {check['rule']}{observed}."


def _models(lake: Lake, done: Mapping[str, Row]) -> Iterator[Finding]:
    used = [(stage, model) for stage, run in done.items() for model in run["models"] or []]
    if lake.rows(ANNOTATIONS) > MAX_COUNTED:
        table = Grid(["Stage", "Model"], sorted(set(used)))
    else:
        table = _texts_by_model(lake, {model for _, model in used})
    tried = distinct(lake, SCORES, "model")
    if table.rows:
        forecasters = f"Forecasters: {', '.join(tried)}." if tried else ""
        yield Finding(
            "Models used",
            "Every score in this report is a model's label, with that model's errors.",
            [table, forecasters, Terms(tried, MODEL_GLOSSARY)],
        )


def _texts_by_model(lake: Lake, in_use: set[str]) -> Grid:
    scored = lake.query(
        ANNOTATIONS,
        "SELECT task, model, count(*) - count(error) AS texts, count(error) AS failures FROM t "
        "GROUP BY 1, 2 ORDER BY 1, 2",
    )
    rows = [tuple(row.values()) for row in scored if row["model"] in in_use or not in_use]
    return Grid(["Task", "Model", "Texts", "Failed tries"], rows)


def _stages(lake: Lake, latest: Mapping[str, Row]) -> Finding:
    runs = [latest[stage.name] for stage in run_order(STAGES) if stage.name in latest]
    failed = [run for run in runs if run["status"] != "done"]
    colours = [charts.RED if run in failed else charts.BLUE for run in runs]
    seconds = [round(run["seconds"], 1) for run in runs]
    bars = charts.ranked_bars([run["stage"] for run in runs], seconds, "Seconds", colours)
    chart = charts.bar_chart("Seconds", bars, form=",.1f")
    notes = [(run["stage"], n) for run in runs for n in (run["error"], *(run["notes"] or ())) if n]
    states = stage_states(lake, STAGES)
    off = [f"{name} is {state}." for name, state in states.items() if state.is_off]
    stale = stale_reason(lake, states)
    return Finding(
        "Time per stage",
        "Each stage's latest run, with its warnings and errors. Red is one that failed.",
        [chart, Grid(["Stage", "Note"], notes)] if notes else [chart],
        f"Some of this report is out of date. {stale}" if stale else " ".join(off),
        warning=bool(stale),
    )
