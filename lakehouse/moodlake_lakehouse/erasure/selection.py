"""Finds the reviews in bronze that a request names, with their copies and earlier versions."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import PurePosixPath
from typing import Any

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError, UnmatchedRequestError
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION, is_erased, plain, remnant
from moodlake_lakehouse.ingest.decide import read_loads, sample_loads
from moodlake_lakehouse.ingest.reading.columns import choose_columns
from moodlake_lakehouse.ingest.refine import refine
from moodlake_lakehouse.ingest.silver.file_versions import nearly_same
from moodlake_lakehouse.reviews.former_ids import FORMER_IDS
from moodlake_lakehouse.reviews.source import REVIEWS, SOURCE
from moodlake_lakehouse.storage import contract
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.store import Store

_REMNANT = ("plain_id", "minute_hash", "variant_hash")
_PARSER_COLUMNS = (
    *_REMNANT,
    "slot",
    "wording",
    "short",
    "anonymous",
    "nth_copy",
    "file_subject",
    "file_numbered_rows",
)
_FILES = (
    "load_id int, path string, sha256 string, replaces array<int>, published boolean, "
    "fields map<string,string>"
)
_MAX_MATCHES = 1000
_REPLACED = ("newer_version", "correction", "table_change")
_NAME_COLUMN = r"(?i)(^|author|reviewer|user|customer|guest|full|display|profile|nick)[\W_]*name$"
_DELIMITER = '[,;|"\t]'
_MAX_NAME_PIECES = 7  # of a name in a malformed record, its delimiters included


def cell(field: str) -> Column:
    """Returns a field's cell, or an empty text."""
    return plain(F.col("record")[F.col("fields")[field]])


def review_records(store: Store, ledger: Ledger, calendar: str, earliest_date: date) -> DataFrame:
    """Returns every review record in bronze, beside what silver makes of it.

    Only the records of published files have a `review_id`.
    """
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
        {
            **vars(load),
            "path": load.source_file,
            "published": load.load_id in readings,
            "fields": fields[load.load_id],
        }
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
    """Returns the columns that silver would choose for each load, or none if it would refuse."""
    if not loads:
        return {}
    fields: dict[int, dict[str, str]] = {load.load_id: {} for load in loads}
    for load_id, sample in sample_loads(SOURCE, records, loads).items():
        with suppress(InputError):
            fields[load_id], _ = choose_columns(SOURCE.name, SOURCE.schema, sample, {}, {})
    return fields


def by_author(rows: DataFrame, name: str) -> DataFrame:
    """Returns the author's records. In a file that cannot be read, any cell may be the author."""

    def may_name_author(column: Column) -> Column:
        unused = ~F.array_contains(F.map_values("fields"), column)
        return (F.size("fields") == 0) | (unused & column.rlike(_NAME_COLUMN))

    wanted = _folded(F.lit(name))
    others = F.map_filter("record", lambda column, _: may_name_author(column))
    in_other_cell = F.exists(F.map_values(others), lambda each: _folded(each) == wanted)
    in_raw_text = _between_bars(F.col("malformed")).contains(_between_bars(F.lit(name)))
    named = (F.lower(cell("author")) == wanted) | in_other_cell | in_raw_text
    return rows.where(named & ~is_erased())


def by_id(rows: DataFrame, review_id: str) -> DataFrame:
    """Returns the records with this id in silver, or else with this id in their file."""
    rows = rows.where(~is_erased())
    has_id = (F.col("review_id") == review_id) | F.array_contains("former_ids", review_id)
    if not (in_silver := rows.where(has_id)).isEmpty():
        return in_silver
    own = rows.where(cell("id") == review_id).select(*POSITION, "review_id", "status", "path")
    meant = one_review(review_id, [row.asDict() for row in own.limit(_MAX_MATCHES).collect()])
    positions = local_frame(rows.sparkSession, meant, "load_id int, row_number bigint")
    return rows.join(positions, POSITION, "left_semi")


def requested_value(rows: DataFrame, flag: str, request: str) -> str | None:
    """Returns the author or id whose `request_hash` is `request`, if a record still has it."""
    pieces = F.split("malformed", f"(?<={_DELIMITER})|(?={_DELIMITER})")

    def from_piece(_: Column, index: Column) -> Column:
        lengths = range(1, _MAX_NAME_PIECES + 1)
        return F.array(*(F.array_join(F.slice(pieces, index + 1, n), "") for n in lengths))

    in_raw_text = F.flatten(F.transform(pieces, from_piece))
    ids = F.array("review_id"), F.col("former_ids")
    groups = F.array_compact(F.array(F.map_values("record"), *ids, in_raw_text))
    values = rows.select(F.explode(F.flatten(groups)).alias("value"))
    spelt = _folded(F.col("value")) if flag == "author" else plain(F.col("value"))
    is_requested = F.sha2(F.concat(F.lit(f"{flag} "), spelt), 256) == request
    found = values.where(is_requested).select(spelt).first()
    return found[0] if found else None


def one_review(own_id: str, matches: Sequence[Mapping[str, Any]]) -> Sequence[Mapping[str, Any]]:
    """Returns the matches that are not superseded. Raises if they belong to several reviews."""
    current = [row for row in matches if row["status"] != "duplicate"] or matches
    read = {row["path"] for row in current if row["review_id"]}
    reviews = {
        row["review_id"] or row["path"]: PurePosixPath(row["path"]).name
        for row in current
        if row["review_id"] or row["path"] not in read
    }
    if len(reviews) > 1:
        listed = [f"{'a record' if '/' in key else key} in {name}" for key, name in reviews.items()]
        raise UnmatchedRequestError(
            f"--review-id {own_id}: {len(reviews)} reviews have this id in their files "
            f"({', '.join(sorted(listed)[:5])}). Give the review_id of silver.reviews."
        )
    return current


def with_versions(rows: DataFrame, chosen: DataFrame) -> DataFrame:
    """Returns `chosen`, the records that share their ids, and the records that they replaced."""
    superseded = not_kept(rows).where(F.col("duplicate_of").isin(*_REPLACED))
    while True:
        copies = rows.join(chosen.select("review_id"), "review_id", "left_semi").where(~is_erased())
        chosen = chosen.unionByName(copies).dropDuplicates(POSITION).localCheckpoint()
        later = F.broadcast(chosen.select(F.struct("*").alias("new")))
        others = superseded.join(chosen.select(POSITION), POSITION, "left_anti")
        earlier = others.join(later, _is_earlier_version(), "left_semi").localCheckpoint()
        if earlier.isEmpty():
            return chosen
        chosen = chosen.unionByName(earlier)


def not_kept(rows: DataFrame) -> DataFrame:
    """Returns the records that are neither erased nor copies of a review in silver."""
    kept = rows.where(F.col("status") == "kept").select("review_id")
    return rows.join(kept, "review_id", "left_anti").where(~is_erased())


def _is_earlier_version() -> Column:
    def same(name: str) -> Column:
        return F.col(name) == F.col("new")[name]

    edited = same("slot") & nearly_same(F.lower("wording"), F.lower("new.wording"))
    same_id = same("source_id") & F.col("subject").eqNullSafe(F.col("new.subject"))
    half_written = F.array_contains("new.replaces", F.col("load_id"))
    mended = (F.col("duplicate_of") == "correction") & F.col("reason").isNotNull()
    in_its_place = same("row_number") & (half_written | mended)
    before = same("path") & (F.col("load_id") < F.col("new.load_id"))
    return before & (same_id | in_its_place | edited)


def _folded(text: Column) -> Column:
    return F.lower(plain(text))


def _between_bars(text: Column) -> Column:
    """Returns the text with a bar for each run of delimiters, so that only whole cells match."""
    padded = F.concat(F.lit("|"), F.lower(text), F.lit("|"))
    return plain(F.regexp_replace(padded, rf"\s*({_DELIMITER}\s*)+", "|"))
