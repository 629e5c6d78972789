"""Bronze to silver: decide each file's reading, classify its rows, gate, and publish."""

from functools import partial
from typing import Any

from pyspark.sql import functions as F

from moodlake_jobs.ingest.silver_rows import publish_rows
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import BatchRefusedError
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.declaration import Source
from moodlake_lakehouse.ingest.lake_readings import read_loads
from moodlake_lakehouse.ingest.silver.departures import name_files
from moodlake_lakehouse.ingest.silver.row_rules import SET_ASIDE
from moodlake_lakehouse.ingest.tables import QUARANTINE, SOURCE_FILES


def silver_stage(source: Source) -> Stage:
    return Stage(
        f"silver_{source.name}",
        "silver",
        partial(_run, source),
        reads=(source.bronze,),
        writes=(source.table, QUARANTINE, source.index, SOURCE_FILES),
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
    # Rows past the ledger's last entry were left by a killed run, and will be read again.
    records = context.read(source.bronze).where(F.col("load_id") <= ledger.last_id)
    explicit, paths = _reading_settings(source, context.config)
    only_for = None if paths is None else {file.uri for file in context.files[source.name]}
    readings, notes = read_loads(source, records, ledger.live(), explicit, only_for)
    context.note(*notes)
    publish_rows(source, context, records, ledger, readings)
