"""Loads files and tables into bronze."""

from functools import partial

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_lakehouse.ingest.bronze.ingest import ingest
from moodlake_lakehouse.ingest.declaration import Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILES


def bronze_stage(source: Source) -> Stage:
    return Stage(
        f"bronze_{source.name}",
        "bronze",
        partial(_load, source),
        writes=(source.bronze, SOURCE_FILES),
        source=source.name,
    )


def _load(source: Source, context: StageContext) -> None:
    options = source.read_options(context.config.get(f"sources.{source.name}"))
    ingested = ingest(context.store, context.files[source.name], options, source.tombstones)
    context.note(*ingested.notes)
    records = sum(load.records for load in ingested.loads)
    context.counts.update(rows_in=records, rows_out=records)
