"""Selects the records that a request names, and their other copies and earlier versions."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.erasure.review_records import cell
from moodlake_lakehouse.errors import UnmatchedRequestError
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION, is_erased, plain
from moodlake_lakehouse.ingest.silver.file_versions import nearly_same
from moodlake_lakehouse.storage.frames import local_frame

_MAX_MATCHES = 1000
_REPLACED = ("newer_version", "correction", "table_change")
_NAME_COLUMN = r"(?i)(^|author|reviewer|user|customer|guest|full|display|profile|nick)[\W_]*name$"
_DELIMITER = '[,;|"\t]'
_MAX_NAME_PIECES = 7  # of a name in a malformed record, its delimiters included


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
    """Returns the author or id with the `request_hash` of `request`, if a record still has it."""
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
    """Returns the current ones of the records that have an id, if they are all of one review."""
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
    """Returns the records, not yet erased, that are no copy of a review in silver."""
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
