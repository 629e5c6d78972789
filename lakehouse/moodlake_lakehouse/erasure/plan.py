"""Works out what an erasure takes from bronze. Nothing here writes to the lake.

An erased review leaves a remnant, which is a placeholder row in bronze, and tombstones, which are
the hashes by which bronze recognizes it if it is read again.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.erasure.selection import cell, not_kept, with_versions
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.tombstones import (
    MIN_TEXT_CHARACTERS,
    POSITION,
    cells_digest,
    find_erased,
    is_erased,
    one_remnant_each,
    plain,
    text_digest,
)
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.reviews.source.parser import LONG_TEXT
from moodlake_lakehouse.reviews.source.text import PROSE
from moodlake_lakehouse.storage.paths import to_path, uri


@dataclass
class Plan:
    ledger: Ledger
    loads: Sequence[Load] = field(default_factory=list)  # those that are erased whole
    # The rest is for reviews only.
    reviews: DataFrame | None = None  # all of `review_records`, with `goes` on those to erase
    remnants: DataFrame | None = None  # the placeholder of each erased record, by position
    tombstones: DataFrame | None = None
    same_text: int = 0  # other reviews that share a long text with an erased one


def request_hash(flag: str, value: str) -> str:
    """Returns the hash under which ops.erasures records a request."""
    spelt = " ".join(value.split())
    request = f"{flag} {spelt.lower() if flag == 'author' else spelt}"
    return hashlib.sha256(request.encode()).hexdigest()


def loads_of_file(ledger: Ledger, location: str) -> list[Load]:
    """Returns every version of a file, by its present or first path, and its unchanged copies."""
    path = to_path(location)
    wanted = {location, uri(path if path.protocol else path.parent.resolve() / path.name)}
    if not (paths := wanted & {load.source_file for load in ledger.loads}):
        moved = (load for load in ledger.loads if load.reading and load.records)
        paths = {m.source_file for m in moved if Reading.from_json(str(m.reading)).path in wanted}
    paths |= {load.source_file for load in ledger.loads if load.source_table in wanted}
    own = [load for load in ledger.loads if load.source_file in paths]
    contents = {load.sha256 for load in own if load.records}
    # A copy has no records of its own, so it could never be read if its entry stayed.
    return [
        load
        for load in ledger.loads
        if load.source_file in paths or (load.sha256 in contents and not load.records)
    ]


def plan_file(ledger: Ledger, loads: Sequence[Load], reviews: DataFrame | None) -> Plan:
    """Returns the plan to drop `loads`. For a file of reviews, give the `review_records`."""
    if reviews is None:
        return Plan(ledger, loads)
    rows = reviews.withColumn("goes", F.col("load_id").isin([load.load_id for load in loads]))
    # Customers who wrote the same few words get their ids in order. The first leaves a placeholder,
    # so that the others keep theirs.
    later = rows.where(~F.col("goes") & ~is_erased() & (F.col("review_id") != F.col("plain_id")))
    first = rows.where(F.col("goes") & (is_erased() | (F.col("review_id") == F.col("plain_id"))))
    kept_places = first.join(later.select("plain_id"), "plain_id", "left_semi")
    remnants = kept_places.withColumn(
        "remnant", F.when(is_erased(), F.col("record")).otherwise(F.col("remnant"))
    )
    return Plan(ledger, loads, rows, remnants.select(*POSITION, "remnant").localCheckpoint())


def plan_reviews(ledger: Ledger, reviews: DataFrame, chosen: DataFrame) -> Plan:
    """Returns the plan to blank the `chosen` records, with their copies and earlier versions."""
    chosen = with_versions(reviews, chosen)
    exact, loose = _exact_tombstones(chosen), _loose_tombstones(chosen)
    tombstones = exact.withColumn("loose", F.lit(False)).union(
        loose.withColumn("loose", F.lit(True))
    )
    tombstones = tombstones.localCheckpoint()
    records = reviews.select(*POSITION, "record", "malformed")
    matches = find_erased(records, tombstones, ledger.loads, ledger)
    matches = matches.join(chosen.select(POSITION), POSITION, "left_anti").localCheckpoint()

    kept = reviews.where(F.col("status") == "kept").select(POSITION)
    shared = matches.where("loose").join(kept, POSITION, "left_semi")
    too_loose = shared.select("digest", "loose")
    # Files that silver has not read, and records that it could not, hold copies with no id.
    copies = matches.join(too_loose, ["digest", "loose"], "left_anti").join(
        not_kept(reviews).select(POSITION), POSITION, "left_semi"
    )
    remnants = chosen.select(*POSITION, "remnant").union(one_remnant_each(copies)).localCheckpoint()
    going = remnants.select(*POSITION, F.lit(True).alias("goes"))
    return Plan(
        ledger,
        reviews=reviews.join(going, POSITION, "left").fillna({"goes": False}),
        remnants=remnants,
        tombstones=tombstones.join(too_loose, ["digest", "loose"], "left_anti"),
        same_text=shared.where(F.col("columns").isNull()).select(POSITION).distinct().count(),
    )


def _exact_tombstones(erased: DataFrame) -> DataFrame:
    """Returns tombstones on the cells that make each review's id, so they match no other review.

    Like its id, the tombstone of a short anonymous review matches only the nth such record of a
    file. If the review has no date either, it matches only in that same file.
    """
    # A row's number may be that of another review in another file.
    numbered, key = F.col("file_numbered_rows"), ("id", "subject", "reviewed_on")
    known_by_words = F.col("anonymous") | F.col("reviewed_on").isNull()
    columns = (
        F.when(F.col("source_id").isNull(), _columns(*PROSE, "author", "stars", *key[1:]))
        .when(numbered & known_by_words, _columns(*key, *PROSE))
        .when(numbered, _columns(*key, "author"))
        .otherwise(_columns(*key))
    )
    common = F.col("short") & F.col("anonymous")
    folder = F.when(cell("subject") == "", F.sha2("file_subject", 256))
    scope = F.when(common & F.col("reviewed_on").isNull(), F.col("sha256")).otherwise(folder)
    parsed = erased.where(F.col("review_id").isNotNull())
    return _tombstones(
        parsed, cells_digest(columns), columns, scope, F.when(common, F.col("nth_copy"))
    )


def _loose_tombstones(erased: DataFrame) -> DataFrame:
    """Returns tombstones that also match a mended record, or an export with other columns.

    They hash a long text, a malformed record's raw text, or the author and text of an invalid
    record. The caller drops those that match another review.
    """
    unknown = F.size(_columns(*PROSE)) == 0
    prose = F.transform(_columns(*PROSE), lambda column: F.col("record")[column])
    texts = F.when(unknown, F.map_values("record")).otherwise(prose)
    has_text = F.col("text").isNotNull() | F.col("review_id").isNull()
    cells = erased.where(has_text).withColumn("cell", F.explode(F.transform(texts, plain)))
    long = cells.where(F.col("cell").rlike(LONG_TEXT) & (F.length("cell") >= MIN_TEXT_CHARACTERS))
    malformed = erased.where(F.col("malformed").isNotNull())
    signed = _columns(*PROSE, "author")
    columns = F.when(unknown | (cell("author") == ""), F.map_keys("record")).otherwise(signed)
    named = (cell("author") != "") | ~F.col("published")
    invalid = erased.where(F.col("reason").isNotNull() & F.col("record").isNotNull() & named)
    return (
        _tombstones(long, text_digest(F.col("cell")))
        .union(_tombstones(malformed, text_digest(F.col("malformed"))))
        .union(_tombstones(invalid, cells_digest(columns), columns))
    )


def _columns(*fields: str) -> Column:
    """Returns the columns of these fields, and of those that continue them, such as `text_2`."""
    wanted = rf"^({'|'.join(fields)})(_\d+)?$"
    return F.array_sort(F.map_values(F.map_filter("fields", lambda field, _: field.rlike(wanted))))


def _tombstones(
    rows: DataFrame,
    digest: Column,
    columns: Column | None = None,
    scope: Column | None = None,
    copy: Column | None = None,
) -> DataFrame:
    def optional(value: Column | None, kind: str) -> Column:
        return (F.lit(None) if value is None else value).cast(kind)

    return rows.select(
        digest.alias("digest"),
        optional(columns, "array<string>").alias("columns"),
        optional(scope, "string").alias("scope"),
        optional(copy, "int").alias("copy"),
        "remnant",
    ).dropDuplicates(["digest", "scope", "copy"])
