"""Every review record in bronze, beside what silver makes of it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest import decide
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION, plain, remnant
from moodlake_lakehouse.ingest.decide import first_records, read_loads
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.refine import refine
from moodlake_lakehouse.reviews.former_ids import FORMER_IDS
from moodlake_lakehouse.reviews.source import REVIEWS, SOURCE
from moodlake_lakehouse.storage import contract
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.store import Store

_REMNANT = ("plain_id", "minute_hash", "variant_hash")
_PARSER_COLUMNS = (*_REMNANT, "slot", "wording", "short", "anonymous", "nth_copy", "file_subject")
_FILES = (
    "load_id int, path string, sha256 string, replaces array<int>, published boolean, "
    "fields map<string,string>"
)


def cell(field: str) -> Column:
    """Returns a field's cell, or an empty text."""
    return plain(F.col("record")[F.col("fields")[field]])


def review_records(store: Store, ledger: Ledger, calendar: str, earliest_date: date) -> DataFrame:
    """Returns a row for each record. Only one of a published file has a `review_id`."""
    records = store.read(ledger.bronze).where(F.col("load_id") <= ledger.last_id)
    published = [load for load in ledger.loads if load.status == "published"]
    readings, _ = read_loads(SOURCE, records, published, {})

    in_silver = Ledger(store.lake, "reviews")
    for load in in_silver.live():
        load.status = "published" if load.load_id in readings else "set_aside"
    extra = (contract.Column(name, "", "") for name in _PARSER_COLUMNS)
    source = replace(SOURCE, table=replace(REVIEWS, columns=(*REVIEWS.columns, *extra)))
    rows = refine(source, records, in_silver, readings, calendar, earliest_date)

    others = [load for load in ledger.loads if load.load_id not in readings]
    fields = {n: each.columns for n, each in readings.items()} | _likely_fields(records, others)
    files = [
        vars(load)
        | {"path": load.source_file, "published": load.load_id in readings}
        | {"fields": fields[load.load_id]}
        for load in ledger.loads
    ]
    parsed = F.col("published") & F.col("malformed").isNull()
    hashes = remnant(**{name: F.col(name) for name in _REMNANT})
    former = store.read(FORMER_IDS).groupBy("review_id")
    return (
        rows.drop("record", "source_file", "attributes")
        .join(records, POSITION, "inner")
        .join(F.broadcast(local_frame(store.spark, files, _FILES)), "load_id", "inner")
        .withColumn("review_id", F.when(parsed, F.col("review_id")))
        .join(former.agg(F.collect_list("former_id").alias("former_ids")), "review_id", "left")
        .withColumn("remnant", F.when(F.col("published"), hashes).otherwise(remnant()))
        .localCheckpoint()  # not staged, since a dry run writes nothing to the lake
    )


def _likely_fields(records: DataFrame, loads: Sequence[Load]) -> dict[int, dict[str, str]]:
    """Returns by load the columns that silver would choose, or none where it would refuse."""
    fields: dict[int, dict[str, str]] = {load.load_id: {} for load in loads}
    if loads:
        first = first_records(
            records, list(fields), decide.SAMPLE_RECORDS, decide.SAMPLE_CHARACTERS
        )
    for load in loads:
        reading, sample = Reading(load.source_file), decide.cells_by_column(first[load.load_id])
        try:
            decide.Decision(SOURCE, reading, load.columns, sample).choose_columns()
        except InputError:
            continue
        fields[load.load_id] = reading.columns
    return fields
