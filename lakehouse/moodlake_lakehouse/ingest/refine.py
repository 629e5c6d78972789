"""Turns a source's bronze records into classified rows: kept, duplicate or quarantined."""

from collections.abc import Collection, Mapping
from datetime import date

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.declaration import Source
from moodlake_lakehouse.ingest.reading.reading import Reading
from moodlake_lakehouse.ingest.silver.batch import Batch, apply_readings
from moodlake_lakehouse.ingest.silver.file_versions import Versions
from moodlake_lakehouse.ingest.silver.row_rules import with_reason, with_record_text
from moodlake_lakehouse.ingest.silver.row_status import classify_rows
from moodlake_lakehouse.ingest.silver.tasks import in_one_task_if_few


def refine(
    source: Source,
    bronze: DataFrame,
    ledger: Ledger,
    readings: Mapping[int, Reading],
    calendar: str,
    earliest_date: date,
    whole: Collection[int] | None = None,
) -> DataFrame:
    """Returns a row for each record, with the silver table's columns and its `status`.

    If `bronze` is a part of its table, only the loads in `whole` are compared as versions.
    """
    loads, fields = ledger.live(), list(source.schema.fields)
    types = {name: convention.type for name, convention in source.conventions.items()}
    given = (load.records for load in ledger.loads if whole is None or load.load_id in whole)
    rows = apply_readings(in_one_task_if_few(bronze, sum(given)), loads, readings, fields, types)
    parsed = source.parse(Batch(rows, readings, calendar, earliest_date))
    set_aside = [load.load_id for load in ledger.loads if load.status == "set_aside"]
    judged = with_record_text(with_reason(parsed, source.rules, set_aside, earliest_date))
    judged = source.add_key(judged) if source.add_key else judged
    compared = [load for load in loads if whole is None or load.load_id in whole]
    grouped = judged.withColumn("group_hash", F.xxhash64(F.lit(0), *source.group_by))
    versions = Versions.of(compared, readings)
    return classify_rows(grouped, source.table, versions, source.covered, source.group_by)
