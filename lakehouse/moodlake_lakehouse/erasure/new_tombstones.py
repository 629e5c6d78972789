"""Makes the tombstones by which bronze will know an erased review when it is read again."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.erasure.review_records import cell
from moodlake_lakehouse.ingest.bronze.tombstones import (
    MIN_TEXT_CHARACTERS,
    cells_digest,
    plain,
    text_digest,
)
from moodlake_lakehouse.reviews.source.parser import LONG_TEXT
from moodlake_lakehouse.reviews.source.text import PROSE


def exact_tombstones(erased: DataFrame) -> DataFrame:
    """Returns tombstones on the cells that make each review's id, so they match no other review.

    As in the id, a few anonymous words count only as the nth such record of a file, and with no
    date, only in that file.
    """
    columns = F.when(F.col("source_id").isNotNull(), _columns("id", "subject", "reviewed_on"))
    columns = columns.otherwise(_columns(*PROSE, "author", "stars", "subject", "reviewed_on"))
    common = F.col("short") & F.col("anonymous")
    folder = F.when(cell("subject") == "", F.sha2("file_subject", 256))
    scope = F.when(common & F.col("reviewed_on").isNull(), F.col("sha256")).otherwise(folder)
    parsed = erased.where(F.col("review_id").isNotNull())
    return _tombstones(
        parsed, cells_digest(columns), columns, scope, F.when(common, F.col("nth_copy"))
    )


def loose_tombstones(erased: DataFrame) -> DataFrame:
    """Returns tombstones that also match a mended record, or an export with other columns.

    They are on a long text, on a malformed record's raw text, and on the author and text of a
    record that was not valid. The caller drops those that match another review.
    """
    unknown = F.size(_columns(*PROSE)) == 0
    texts = F.when(unknown, F.map_values("record")).otherwise(F.array(*map(cell, PROSE)))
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
    return F.array_compact(F.array(*(F.col("fields")[field] for field in fields)))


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
