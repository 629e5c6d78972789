"""Turns review records into rows with one text, one scale of stars and an id."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.tombstones import from_remnant, is_erased
from moodlake_lakehouse.silver.batch import Batch, of_file, raw
from moodlake_lakehouse.silver.cells import identity, one_line, present, rating, timestamp, trimmed
from moodlake_lakehouse.sources.kinds.reviews.text import review_text
from moodlake_lakehouse.sources.reading import ratings

PROSE = ("title", "text", "liked", "disliked")
_SCRAPER_STUB = r"showReview\("
_ANONYMOUS = (
    r"(?i)^(anonym\w*|an? \w+ (user|customer|member)|(amazon |kindle )?customer|guest|user)$"
)
LONG_TEXT = r"^(\S+\s+){10}|^.{80}"  # that two customers would not both write


def parse(batch: Batch) -> DataFrame:
    given, stated_top = rating(raw("stars"))
    low, top = of_file("scale")[0], F.coalesce(stated_top, of_file("scale")[1])
    unrated = given.isin(list(ratings.NO_RATING)) & (given < low)
    official, official_top = rating(raw("official_rating"))
    official = _to_stars(
        official, F.lit(1), F.coalesce(official_top, of_file("official_rating_scale"))
    )
    date_text = one_line(present(raw("reviewed_on")))
    rows = batch.rows.withColumns(
        {
            "date_text": date_text,
            "parsed_date": timestamp(date_text, of_file("day_first")),
            **{f"clean_{name}": batch.text(name) for name in PROSE},
            "subject": F.coalesce(one_line(batch.label("subject")), of_file("subject")),
            "source_id": present(raw("id")),
            "is_stub": raw("text").rlike(_SCRAPER_STUB),
            "has_cells": F.coalesce(*map(raw, ("text", "liked", "disliked"))).isNotNull(),
            "stars_text": F.when(~unrated | given.isNull(), present(raw("stars"))),
            "stars": F.when(~unrated, _to_stars(given, low, top)),
            "official_rating": F.when(official.between(1, 5), official),
            "attributes": _attributes(),
        }
    )
    text = review_text(*(F.col(f"clean_{name}") for name in PROSE))
    return _with_ids(rows.withColumns({"reviewed_on": F.col("parsed_date.day"), "text": text}))


def _to_stars(value: Column, low: Column, top: Column) -> Column:
    return 1 + F.try_divide(4 * (value - low), top - low)


def _attributes() -> Column:
    prose = F.array_compact(F.array(*(of_file("columns")[field] for field in PROSE)))
    others = F.map_filter("record", lambda name, _: ~F.array_contains(prose, name))
    cells = F.transform_values(others, lambda _, cell: present(one_line(trimmed(cell))))
    return F.map_filter(cells, lambda _, cell: cell.isNotNull())


def _with_ids(rows: DataFrame) -> DataFrame:
    """Adds `review_id`. It is made of the cells as they came, so cleaning a text never changes it.

    Several customers may write the same few words. Such rows are told apart by their time of day,
    their order in the file and, if they have no date, their file. The first keeps the plain id.
    An erased review holds its place among them, through the hashes in its remnant.
    """
    subject = F.coalesce(one_line(raw("subject")), of_file("subject"))
    written = one_line(review_text(*map(raw, PROSE)))
    content = identity(written, F.round("stars", 3), raw("author"))
    anonymous = F.coalesce(raw("author").rlike(_ANONYMOUS), F.lit(True))
    short = F.col("source_id").isNull() & ~F.col("written").rlike(LONG_TEXT)
    plain_id = identity(subject, F.col("reviewed_on"), F.coalesce("source_id", content))
    minute = F.expr("parsed_date.epoch_us DIV 60000000")  # a spreadsheet drops the seconds
    rows = rows.withColumns(
        {
            "written": written,
            "plain_id": from_remnant("plain_id", plain_id),
            "instant": minute,
            "minute_hash": from_remnant("minute_hash", F.xxhash64(minute).cast("string")),
            "anonymous": anonymous,
            "slot": identity(subject, F.col("reviewed_on"), F.col("source_id"), raw("author")),
            "wording": F.when(anonymous, F.col("text")).otherwise(raw("author")),
        }
    ).repartition("plain_id")  # both windows below can then use one shuffle
    in_file = Window.partitionBy("plain_id", of_file("dataset"), "minute_hash").orderBy(
        "removed", "load_id", "row_number"
    )
    rows = rows.withColumns({"short": short, "nth_copy": F.row_number().over(in_file)})

    def variant(copy: Column) -> Column:
        file = F.when(F.col("reviewed_on").isNull(), of_file("origin"))
        unnamed = F.when(anonymous, F.struct(copy.alias("copy"), file.alias("file")))
        return F.when(F.col("short"), F.to_json(F.struct("instant", unnamed.alias("unnamed"))))

    def hashed(value: Column) -> Column:
        return from_remnant("variant_hash", F.xxhash64(value).cast("string"))

    own = variant(F.col("nth_copy"))
    rows = rows.withColumns({"variant": own, "variant_hash": hashed(own)})
    read_order = Window.partitionBy("plain_id").orderBy(
        of_file("origin").isNull() & ~is_erased(), "load_id", "row_number"
    )
    # If a table has lost the row that was read first, the next copy takes its place.
    is_first = F.col("variant_hash") == F.first(hashed(variant(F.lit(1)))).over(read_order)
    later = identity(F.col("plain_id"), F.col("variant"))
    return rows.withColumn("review_id", F.when(is_first, F.col("plain_id")).otherwise(later))
