"""Loads files and tables into bronze."""

from functools import partial

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_lakehouse.bronze.ingest import ingest
from moodlake_lakehouse.sources.declaration import Source
from moodlake_lakehouse.tables import bronze, ops


def bronze_stage(source: Source) -> Stage:
    return Stage(
        f"bronze_{source.name}",
        "bronze",
        partial(_load, source),
        writes=(bronze.TABLES[source.name], ops.SOURCE_FILES),
        source=source.name,
    )


def _load(source: Source, context: StageContext) -> None:
    options = source.read_options(context.config.get(f"sources.{source.name}"))
    ingested = ingest(context.store, context.files[source.name], options)
    context.note(*ingested.notes)
    records = sum(load.records for load in ingested.loads)
    context.counts.update(rows_in=records, rows_out=records)
