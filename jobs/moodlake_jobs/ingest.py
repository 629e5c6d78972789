"""The bronze and silver stages, which every source has.

Bronze loads files and tables. Silver decides each file's reading, classifies its rows, gates them
and commits them: all of them, or only those that changed.
"""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import BatchRefusedError
from moodlake_lakehouse.ingest.bronze.ingest import ingest
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION
from moodlake_lakehouse.ingest.decide import read_loads
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.reading.file_names import name_files
from moodlake_lakehouse.ingest.refine import refine, rows_that_left, rows_that_stayed
from moodlake_lakehouse.ingest.silver.file_versions import Versions
from moodlake_lakehouse.ingest.silver.incremental import (
    Reclassified,
    Tally,
    changed_loads,
    index_rows,
    load_states,
    reclassify,
    tally,
)
from moodlake_lakehouse.ingest.silver.row_rules import SET_ASIDE
from moodlake_lakehouse.ingest.source import Source
from moodlake_lakehouse.ingest.tables import QUARANTINE, SOURCE_FILES
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.incremental import Keys, Where

_KEPT = "status = 'kept'"
_COUNTED = ("load_id", "status", "reason", "retry_on", "carried_on")


def bronze_stage(source: Source) -> Stage:
    return Stage(
        f"bronze_{source.name}",
        "bronze",
        partial(_run_bronze, source),
        writes=(source.bronze, SOURCE_FILES),
        source=source.name,
    )


def _run_bronze(source: Source, context: StageContext) -> None:
    options = source.read_options(context.config.get(f"sources.{source.name}"))
    ingested = ingest(context.store, context.files[source.name], options, source.tombstones)
    context.note(*ingested.notes)
    records = sum(load.records for load in ingested.loads)
    context.counts.update(rows_in=records, rows_out=records)


def silver_stage(source: Source) -> Stage:
    return Stage(
        f"silver_{source.name}",
        "silver",
        partial(_run_silver, source),
        reads=(source.bronze,),
        writes=(source.table, QUARANTINE, source.index, SOURCE_FILES),
        source=source.name,
        settings=source.shared_settings,
        watches=partial(reading_settings, source),
        watched_settings=(f"sources.{source.name}",),
        revision=source.revision,
    )


def reading_settings(source: Source, config: Config) -> tuple[dict[str, Any], list[str] | None]:
    """Returns the settings that the user gave, and the paths that they are limited to, if any."""
    settings = config.get(f"sources.{source.name}")
    explicit = settings.explicit()
    if "market.calendar" in source.shared_settings and config.market.model_fields_set:
        explicit["calendar"] = config.market.calendar  # it gives the default time zone
    return explicit, settings.paths if settings.apply_to == "given" else None


def _run_silver(source: Source, context: StageContext) -> None:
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
    # Rows past the ledger's last entry were left by a killed run, and will be read again.
    records = context.read(source.bronze).where(F.col("load_id") <= ledger.last_id)
    explicit, paths = reading_settings(source, context.config)
    only_for = None if paths is None else {file.uri for file in context.files[source.name]}
    readings, notes = read_loads(source, records, ledger.live(), explicit, only_for)
    context.note(*notes)
    _publish_rows(source, context, records, ledger, readings)


def _publish_rows(
    source: Source,
    context: StageContext,
    records: DataFrame,
    ledger: Ledger,
    readings: Mapping[int, Reading],
) -> None:
    """Brings the source's tables up to date, and marks its live loads as published."""
    config, store, loads = context.config, context.store, ledger.live()
    erasures = store.lake.rows(source.tombstones) if source.tombstones else 0
    states = load_states(ledger, readings, source.shared_fields, erasures)

    def classify(rows: DataFrame, whole: Collection[int] | None) -> DataFrame:
        calendar, earliest = config.market.calendar, config.gates.earliest_date
        return refine(source, rows, ledger, readings, calendar, earliest, whole)

    if context.build_on_last_run():
        index, changed = context.read(source.index), changed_loads(ledger, states)
        found = reclassify(store, source.table, records, index, ledger.loads, changed, classify)
        old = index if found.before is None else index.join(found.before, POSITION, "left_anti")
        old = old.withColumns({"retry_on": F.lit(None).cast("date"), "carried_on": F.lit(False)})
        every_record = found.rows.select(*_COUNTED).union(old.select(*_COUNTED))
    else:
        found = Reclassified(store.materialize(classify(records, None)), set(states), None)
        every_record = found.rows
    counts = tally(every_record)
    _gate(source, context, found, counts, ledger.records)
    new = [load.load_id for load in loads if load.status != "published"]
    notes = _warnings(source, context, found, new)
    _commit(source, context, found)
    _record_counts(context, counts)
    context.note(
        *notes, *rows_that_stayed(source.name, counts.kept, Versions.of(loads, readings), new)
    )
    for load in loads:
        load.status, load.reading = "published", readings[load.load_id].to_json()
    for load in ledger.loads:
        if load.load_id in found.loads:
            load.silver_state = states[load.load_id]
            load.retry_on = counts.retry_on.get(load.load_id)
            load.superseded = 0 < load.records == counts.carried_on[load.load_id]


def _gate(
    source: Source, context: StageContext, found: Reclassified, counts: Tally, total: int
) -> None:
    from moodlake_expectations.suites import BatchLimits, accounting_suite

    by_status = ({"records": counts.statuses[s]} for s in ("kept", "duplicate", "quarantined"))
    counted = local_frame(context.store.spark, by_status, "records bigint")
    context.gate(accounting_suite(source.table, counted, total))
    if context.store.count(found.rows):
        gates, rows = context.config.gates, found.rows
        if context.incremental:  # the limits are shares of a whole file
            rows = rows.where(F.col("load_id").isin(sorted(found.loads)))
        limits = BatchLimits(
            rows,
            context.read(QUARANTINE),
            source.rules,
            gates.max_quarantined_share,
            gates.max_empty_share,
        )
        context.gate(limits.suite(source.table), blame=limits.offending_loads)


def _warnings(
    source: Source, context: StageContext, found: Reclassified, new: list[int]
) -> list[str]:
    rows, table, notes = found.rows, source.table, []
    if source.check:
        notes += source.check(rows, new)
    if found.before is not None:
        notes += rows_that_left(found.before.where(_KEPT), rows, table)
    elif not context.incremental and context.store.lake.rows(table):
        notes += rows_that_left(context.read(table), rows, table)
    return notes


def _commit(source: Source, context: StageContext, found: Reclassified) -> None:
    """Writes the index first, so that the next run can tell by its version if this one died."""
    rows, table, named = found.rows, source.table, {"source": F.lit(source.name)}
    outputs = {
        source.index: index_rows(rows, table),
        table: rows.where(_KEPT),
        QUARANTINE: rows.where("status = 'quarantined'").withColumns(named),
    }
    if not context.incremental:
        context.publish(outputs, {QUARANTINE: Where(f"source = '{source.name}'")})
    elif (before := found.before) is None:
        context.publish(outputs, dict.fromkeys(outputs, Keys()))
    else:
        quarantined = before.where("status = 'quarantined'").withColumns(named)
        stale = {source.index: before, table: before.where(_KEPT), QUARANTINE: quarantined}
        context.publish(outputs, {t: Keys(old.select(*t.key)) for t, old in stale.items()})


def _record_counts(context: StageContext, counts: Tally) -> None:
    context.counts.update(
        rows_in=counts.statuses.total(),
        duplicates=counts.statuses["duplicate"],
        quarantined=counts.statuses["quarantined"],
        quarantine_reasons=dict(counts.reasons),
    )
