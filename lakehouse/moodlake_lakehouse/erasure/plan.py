"""Works out what an erasure takes from bronze. Nothing here writes to the lake."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.erasure.new_tombstones import exact_tombstones, loose_tombstones
from moodlake_lakehouse.erasure.selection import not_kept, with_versions
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.tombstones import (
    POSITION,
    find_erased,
    is_erased,
    one_remnant_each,
)
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.storage.paths import to_path, uri


@dataclass
class Plan:
    ledger: Ledger
    loads: Sequence[Load] = field(default_factory=list)  # that go whole
    # The rest is for reviews only.
    reviews: DataFrame | None = None  # all of `review_records`, with `goes` on those to erase
    remnants: DataFrame | None = None  # by position, what stands in bronze for erased records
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
    """Returns the plan to drop `loads`. `reviews` are the `review_records`, for that source."""
    if reviews is None:
        return Plan(ledger, loads)
    rows = reviews.withColumn("goes", F.col("load_id").isin([load.load_id for load in loads]))
    # Of several customers who wrote the same few words, the first decides the ids of the rest.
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
    exact, loose = exact_tombstones(chosen), loose_tombstones(chosen)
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
