"""Turns review records into rows with one text and one scale of stars."""

from functools import reduce
from operator import and_

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.reading import ratings
from moodlake_lakehouse.ingest.silver.batch import Batch, clean, of_file, raw
from moodlake_lakehouse.ingest.silver.cells import one_line, present, prose_line, rating, unpadded
from moodlake_lakehouse.ingest.silver.timestamps import Conventions
from moodlake_lakehouse.reviews.source.ids import with_plain_ids
from moodlake_lakehouse.reviews.source.text import review_text

PROSE = ("title", "text", "liked", "disliked")
_SCRAPER_STUB = "showReview("


def parse(batch: Batch) -> DataFrame:
    """A value that is used twice is a column first, or Spark would plan and compute it twice."""
    date_text = one_line(present(raw("reviewed_on")))
    batch = batch.decoded(date_text, Conventions(of_file("day_first")), PROSE, ["subject"])
    read = (*rating(raw("stars")), *rating(raw("official_rating")), review_text(*map(raw, PROSE)))
    names = ("given", "stated_top", "official", "official_top", "as_written")
    rows = batch.rows.withColumns(dict(zip(names, read, strict=True)))
    given, stated_top, official, official_top, text = map(F.col, names)

    low, top = of_file("scale")[0], F.coalesce(stated_top, of_file("scale")[1])
    unrated = given.isin(list(ratings.NO_RATING)) & (given < low)
    official = _to_stars(
        official, F.lit(1), F.coalesce(official_top, of_file("official_rating_scale"))
    )
    if to_clean := [name for name in PROSE if name in batch.to_clean]:
        unchanged = reduce(and_, (clean(name).eqNullSafe(raw(name)) for name in to_clean))
        text = F.when(unchanged, text).otherwise(review_text(*map(clean, PROSE)))
    rows = rows.withColumns(
        {
            "reviewed_on": F.col("parsed_date.day"),
            "text": F.nullif(text, F.lit("")),
            "written": F.when(F.col("as_written") != "", prose_line(F.col("as_written"))),
            "subject": F.coalesce(one_line(clean("subject")), of_file("subject")),
            "source_id": present(raw("id")),
            "is_stub": raw("text").contains(_SCRAPER_STUB),
            "has_cells": F.coalesce(*map(raw, ("text", "liked", "disliked"))).isNotNull(),
            "stars_text": F.when(~unrated | given.isNull(), present(raw("stars"))),
            "stars": F.when(~unrated, _to_stars(given, low, top)),
            "official_rating": F.when(official.between(1, 5), official),
            "attributes": _attributes(),
        }
    )
    return with_plain_ids(rows)


def _to_stars(value: Column, low: Column, top: Column) -> Column:
    return 1 + F.try_divide(4 * (value - low), top - low)


def _attributes() -> Column:
    prose = F.array_compact(F.array(*(of_file("columns")[field] for field in PROSE)))
    others = F.map_filter("record", lambda name, _: ~F.array_contains(prose, name))
    cells = F.transform_values(others, lambda _, cell: one_line(unpadded(cell)))
    return F.map_filter(cells, lambda _, cell: present(cell).isNotNull())
