"""Bronze to silver: decide each file's reading, classify its rows, gate, and publish."""

from collections import Counter
from functools import partial
from typing import Any

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.bronze.ledger import Ledger
from moodlake_lakehouse.errors import BatchRefusedError
from moodlake_lakehouse.silver.departures import name_files, rows_that_left, rows_that_stayed
from moodlake_lakehouse.silver.file_versions import Versions
from moodlake_lakehouse.silver.row_rules import SET_ASIDE
from moodlake_lakehouse.sources.declaration import Source
from moodlake_lakehouse.sources.lake_readings import read_loads
from moodlake_lakehouse.sources.refine import refine
from moodlake_lakehouse.tables import bronze, ops
from moodlake_lakehouse.tables.silver import QUARANTINE


def silver_stage(source: Source) -> Stage:
    return Stage(
        f"silver_{source.name}",
        "silver",
        partial(_run, source),
        reads=(bronze.TABLES[source.name],),
        writes=(source.table, QUARANTINE, ops.SOURCE_FILES),
        source=source.name,
        settings=source.shared_settings,
        watches=partial(_reading_settings, source),
        revision=source.revision,
    )


def _reading_settings(source: Source, config: Config) -> tuple[dict[str, Any], list[str] | None]:
    """Returns the settings that the user gave, and the paths that they are limited to, if any."""
    settings = config.get(f"sources.{source.name}")
    explicit = settings.explicit()
    if "market.calendar" in source.shared_settings and config.market.model_fields_set:
        explicit["calendar"] = config.market.calendar  # it gives the default time zone
    return explicit, settings.paths if settings.apply_to == "given" else None


def _run(source: Source, context: StageContext) -> None:
    """Publishes the source, and records in the ledger which files got through."""
    ledger = Ledger(context.store.lake, source.name)
    given = any(context.files.values()) or context.config.sources.have_paths
    offered = context.files[source.name] if given else None
    abandoned = ledger.set_aside_refused(offered)
    while True:
        try:
            _publish(source, context, ledger)
            break
        except BatchRefusedError as error:
            ledger.refuse(error.load_ids)
            # A bad file that has since been mended or withdrawn should not cost a failed run.
            if not (more := ledger.set_aside_refused(offered)):
                ledger.save(context.store)
                raise
            abandoned += more
    if abandoned:
        context.note(
            f"{name_files([load.source_file for load in abandoned])}: refused, and since changed "
            f"or left out. {sum(load.records for load in abandoned):,} rows are set aside in "
            f"silver.quarantine as {SET_ASIDE}."
        )
    ledger.save(context.store)


def _publish(source: Source, context: StageContext, ledger: Ledger) -> None:
    config, store, table, loads = context.config, context.store, source.table, ledger.live()
    # Rows past the ledger's last entry were left by a killed run, and will be read again.
    records = context.read(context.stage.reads[0]).where(F.col("load_id") <= ledger.last_id)
    explicit, paths = _reading_settings(source, config)
    only_for = None if paths is None else {file.uri for file in context.files[source.name]}
    readings, notes = read_loads(source, records, loads, explicit, only_for)
    context.note(*notes)
    rows = store.materialize(
        refine(
            source, records, ledger, readings, config.market.calendar, config.gates.earliest_date
        )
    )
    _gate(source, context, rows, sum(load.records for load in ledger.loads))
    new = [load.load_id for load in loads if load.status != "published"]
    notes = source.check(rows, new) if source.check else []
    if store.lake.rows(table):
        notes += rows_that_left(context.read(table), rows, table)
    kept, quarantined = (rows.where(F.col("status") == each) for each in ("kept", "quarantined"))
    outputs = {table: kept, QUARANTINE: quarantined.withColumn("source", F.lit(source.name))}
    context.publish(outputs, where=f"source = '{source.name}'")
    kept_by_load = _count_rows(context, rows)
    stayed = rows_that_stayed(source.name, kept_by_load, Versions.of(loads, readings), new)
    context.note(*notes, *stayed)
    for load in loads:
        load.status, load.reading = "published", readings[load.load_id].to_json()


def _gate(source: Source, context: StageContext, rows: DataFrame, bronze_rows: int) -> None:
    from moodlake_expectations.batch_limits import BatchLimits
    from moodlake_expectations.suites import accounting_suite

    context.gate(accounting_suite(source.table, rows, bronze_rows))
    if bronze_rows:
        gates, known = context.config.gates, context.read(QUARANTINE)
        limits = BatchLimits(
            rows, known, source.rules, gates.max_quarantined_share, gates.max_empty_share
        )
        context.gate(limits.suite(source.table), blame=limits.offending_loads)


def _count_rows(context: StageContext, rows: DataFrame) -> Counter[int]:
    """Records the row counts of ops.runs, and returns the kept rows by load_id."""
    statuses, reasons, kept = Counter[str](), Counter[str](), Counter[int]()
    for status, reason, load_id, count in (
        rows.groupBy("status", "reason", "load_id").count().collect()
    ):
        statuses[status] += count
        if status == "quarantined":
            reasons[reason] += count
        elif status == "kept":
            kept[load_id] += count
    context.counts.update(
        rows_in=statuses.total(),
        duplicates=statuses["duplicate"],
        quarantined=statuses["quarantined"],
        quarantine_reasons=dict(reasons),
    )
    return kept
