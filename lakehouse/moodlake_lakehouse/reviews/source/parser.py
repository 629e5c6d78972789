"""Turns review records into rows with an id, one text and one scale of stars."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import Any

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.tombstones import from_remnant, is_erased
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.reading.fields import further_fields
from moodlake_lakehouse.ingest.silver.batch import Batch, clean, identity, of_file, raw
from moodlake_lakehouse.ingest.silver.file_versions import nearly_same
from moodlake_lakehouse.ingest.values.dates import DateOptions
from moodlake_lakehouse.ingest.values.numbers import is_unrated, rating, stars
from moodlake_lakehouse.ingest.values.text import one_line, present, prose_line, unpadded
from moodlake_lakehouse.reviews.source.text import PROSE, SCRAPER_STUB, review_text, silver_text

LONG_TEXT = r"^(\S+\s+){10}|^.{80}"  # that two customers would not both write
_COMPARED_CHARACTERS = 300
_ANONYMOUS = (
    r"(?i)^(anonym\w*|an? \w+ (user|customer|member)|(amazon |kindle )?customer|guest|user)$"
)


def parse(batch: Batch) -> DataFrame:
    date_text = one_line(present(raw("reviewed_on")))
    prose = [*PROSE, *batch.further("text")]
    batch = batch.decoded(date_text, DateOptions(of_file("day_first")), prose, ["subject"])
    # These are used twice, so they become columns first, or Spark would compute them twice.
    shared = {}
    shared["given"], shared["stated_top"] = rating(raw("stars"))
    shared["official"], shared["official_top"] = rating(raw("official_rating"))
    shared["as_written"] = review_text(*map(raw, prose))
    rows = batch.rows.withColumns(shared)
    given, stated_top, official, official_top, text = map(F.col, shared)

    low, top = of_file("scale")[0], F.coalesce(stated_top, of_file("scale")[1])
    unrated = is_unrated(given, low)
    official = stars(official, F.lit(1), F.coalesce(official_top, of_file("official_rating_scale")))
    if to_clean := [name for name in prose if name in batch.to_clean]:
        unchanged = reduce(and_, (clean(name).eqNullSafe(raw(name)) for name in to_clean))
        text = F.when(unchanged, text).otherwise(review_text(*map(clean, prose)))
    rows = rows.withColumns(
        {
            "reviewed_on": F.col("parsed_date.day"),
            "text": F.nullif(text, F.lit("")),
            "written": F.when(F.col("as_written") != "", prose_line(F.col("as_written"))),
            "subject": F.coalesce(one_line(clean("subject")), of_file("subject")),
            "source_id": present(raw("id")),
            "is_stub": raw("text").contains(SCRAPER_STUB),
            "has_cells": F.coalesce(*map(raw, prose[1:])).isNotNull(),
            "stars_text": F.when(~unrated | given.isNull(), present(raw("stars"))),
            "stars": F.when(~unrated, stars(given, low, top)),
            "official_rating": F.when(official.between(1, 5), official),
            "attributes": _attributes(prose),
        }
    )
    return _with_plain_ids(rows.withColumn("has_text", F.col("text").isNotNull()))


def preview(rows: list[dict[str, Any]], reading: Reading) -> None:
    prose = [*PROSE, *further_fields("text", reading.columns)]
    for row in rows:
        cells = {name: row[name] or "" for name in prose}
        row["is_stub"] = SCRAPER_STUB in cells["text"]
        row["has_cells"] = any(cells[name] for name in prose[1:])
        row["has_text"] = bool(silver_text(cells, redact=False))


def _attributes(fields: Sequence[str]) -> Column:
    prose = F.array_compact(F.array(*(of_file("columns")[field] for field in fields)))
    others = F.map_filter("record", lambda name, _: ~F.array_contains(prose, name))
    cells = F.transform_values(others, lambda _, cell: one_line(unpadded(cell)))
    return F.map_filter(cells, lambda _, cell: present(cell).isNotNull())


def _with_plain_ids(rows: DataFrame) -> DataFrame:
    """Adds `plain_id`, which rows with the same words share, and what tells those rows apart.

    Ids are made of the cells as they came, so cleaning a text never changes one.
    """
    subject = F.coalesce(one_line(raw("subject")), of_file("subject"))
    content = identity(F.col("written"), F.round("stars", 3), raw("author"))
    anonymous = F.coalesce(raw("author").rlike(_ANONYMOUS), F.lit(True))
    plain_id = identity(subject, F.col("reviewed_on"), F.coalesce("source_id", content))
    wording = F.when(anonymous, F.col("written")).otherwise(raw("author"))
    # With no date, only the same words and stars show that two rows with one number are one review.
    undated = F.concat_ws(" ", F.col("stars").cast("string"), "written")
    minute = F.expr("parsed_date.epoch_us DIV 60000000")  # a spreadsheet drops the seconds
    return rows.withColumns(
        {
            "plain_id": from_remnant("plain_id", plain_id),
            "short": F.col("source_id").isNull() & ~F.col("written").rlike(LONG_TEXT),
            "instant": minute,
            "minute_hash": from_remnant("minute_hash", F.xxhash64(minute).cast("string")),
            "anonymous": anonymous,
            "erased": is_erased(),
            "erased_variant": from_remnant("variant_hash", F.lit(None)),
            "slot": identity(subject, F.col("reviewed_on"), F.col("source_id"), raw("author")),
            "signature": F.when(F.col("reviewed_on").isNull(), undated).otherwise(wording),
            "wording": F.coalesce("source_id", wording),
        }
    )


def with_review_ids(rows: DataFrame) -> DataFrame:
    """Adds `review_id`.

    Several customers may write the same few words. Such rows are told apart by their time of day,
    their order in the file and, if they have no date, their file. Files may also number their rows
    alike, and such rows are told apart by their author or words. The first keeps the plain id.
    An erased review leaves a placeholder row, so that its duplicates are not renumbered.
    """
    precedence = F.when(of_file("numbered_rows"), of_file("precedence")).otherwise(0)
    read_order = Window.partitionBy("plain_id").orderBy(
        of_file("origin").isNull() & ~F.col("erased"), precedence.desc(), "load_id", "row_number"
    )
    in_file = Window.partitionBy("plain_id", of_file("dataset"), "minute_hash").orderBy(
        "removed", "load_id", "row_number"
    )
    # If a table has lost the row that was read first, the next copy takes its place.
    first_hash = F.first(_hashed(_variant(F.lit(1)))).over(read_order)
    first_signature = F.first(_signature(), ignorenulls=True).over(read_order)
    # In this order, the first window's shuffle serves the second too.
    rows = rows.withColumns({"first_hash": first_hash, "first_signature": first_signature})
    rows = rows.withColumn("nth_copy", F.row_number().over(in_file))
    own = F.coalesce(_variant(F.col("nth_copy")), _variant_of_number())
    rows = rows.withColumns({"variant": own, "variant_hash": _hashed(own)})
    is_first = F.col("variant_hash") == F.col("first_hash")
    later = identity(F.col("plain_id"), F.col("variant"))
    return rows.withColumn("review_id", F.when(is_first, F.col("plain_id")).otherwise(later))


def _variant(copy: Column) -> Column:
    file = F.when(F.col("reviewed_on").isNull(), of_file("origin"))
    unnamed = F.when(F.col("anonymous"), F.struct(copy.alias("copy"), file.alias("file")))
    return F.when(F.col("short"), F.to_json(F.struct("instant", unnamed.alias("unnamed"))))


def _variant_of_number() -> Column:
    """Returns the author or text of a row that shares only its number with the first of its id."""
    first, own = F.col("first_signature"), _signature()
    differs = of_file("numbered_rows") & F.col("source_id").isNotNull() & (own != first)
    may_be_edit = F.col("anonymous") & F.col("reviewed_on").isNotNull()
    return F.when(differs, F.when(~(may_be_edit & nearly_same(first, own)), own))


def _signature() -> Column:
    return F.when(F.col("erased"), "").otherwise(F.left("signature", F.lit(_COMPARED_CHARACTERS)))


def _hashed(variant: Column) -> Column:
    return F.coalesce("erased_variant", F.xxhash64(variant).cast("string"))
