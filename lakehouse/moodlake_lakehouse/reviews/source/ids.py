"""A review's id. It is made of the cells as they came, so cleaning a text never changes it."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.tombstones import from_remnant, is_erased
from moodlake_lakehouse.ingest.silver.batch import of_file, raw
from moodlake_lakehouse.ingest.silver.cells import identity, one_line

LONG_TEXT = r"^(\S+\s+){10}|^.{80}"  # that two customers would not both write
_ANONYMOUS = (
    r"(?i)^(anonym\w*|an? \w+ (user|customer|member)|(amazon |kindle )?customer|guest|user)$"
)


def with_plain_ids(rows: DataFrame) -> DataFrame:
    """Adds `plain_id`, which rows with the same words share, and what tells those apart."""
    subject = F.coalesce(one_line(raw("subject")), of_file("subject"))
    content = identity(F.col("written"), F.round("stars", 3), raw("author"))
    anonymous = F.coalesce(raw("author").rlike(_ANONYMOUS), F.lit(True))
    plain_id = identity(subject, F.col("reviewed_on"), F.coalesce("source_id", content))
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
            "wording": F.when(anonymous, F.col("text")).otherwise(raw("author")),
        }
    )


def with_review_ids(rows: DataFrame) -> DataFrame:
    """Adds `review_id`.

    Several customers may write the same few words. Such rows are told apart by their time of day,
    their order in the file and, if they have no date, their file. The first keeps the plain id.
    An erased review holds its place among them, through the hashes in its remnant.
    """
    read_order = Window.partitionBy("plain_id").orderBy(
        of_file("origin").isNull() & ~F.col("erased"), "load_id", "row_number"
    )
    in_file = Window.partitionBy("plain_id", of_file("dataset"), "minute_hash").orderBy(
        "removed", "load_id", "row_number"
    )
    # If a table has lost the row that was read first, the next copy takes its place.
    first_hash = F.first(_hashed(_variant(F.lit(1)))).over(read_order)
    # In this order, the first window's shuffle serves the second too.
    rows = rows.withColumn("first_hash", first_hash)
    rows = rows.withColumn("nth_copy", F.row_number().over(in_file))
    own = _variant(F.col("nth_copy"))
    rows = rows.withColumns({"variant": own, "variant_hash": _hashed(own)})
    is_first = F.col("variant_hash") == F.col("first_hash")
    later = identity(F.col("plain_id"), F.col("variant"))
    return rows.withColumn("review_id", F.when(is_first, F.col("plain_id")).otherwise(later))


def _variant(copy: Column) -> Column:
    file = F.when(F.col("reviewed_on").isNull(), of_file("origin"))
    unnamed = F.when(F.col("anonymous"), F.struct(copy.alias("copy"), file.alias("file")))
    return F.when(F.col("short"), F.to_json(F.struct("instant", unnamed.alias("unnamed"))))


def _hashed(variant: Column) -> Column:
    return F.coalesce("erased_variant", F.xxhash64(variant).cast("string"))
