"""Files to bronze."""

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_lakehouse.bronze.ingest import ingest
from moodlake_lakehouse.sources import ALIASES
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.tables import bronze, ops


def bronze_stage(source: str) -> Stage:
    writes = (bronze.TABLES[source], ops.SOURCE_FILES)
    return Stage(f"bronze_{source}", "bronze", _load, writes=writes, source=source)


def _load(context: StageContext) -> None:
    source = str(context.stage.source)
    settings = context.config.get(f"sources.{source}")
    options = ReadOptions(source, ALIASES[source], settings.columns, settings.encoding)
    ingested = ingest(context.store, context.files[source], options)
    context.note(*ingested.notes)
    records = sum(load.records for load in ingested.loads)
    context.counts.update(rows_in=records, rows_out=records)
