"""Review records to one text and one scale of stars."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.ledger import Load
from moodlake_lakehouse.silver.batch import Batch, raw
from moodlake_lakehouse.silver.cells import figure_in, identity, moment, one_line, present, trimmed
from moodlake_lakehouse.silver.conventions import attach_day_first
from moodlake_lakehouse.sources.formats.options import normalize

# These match a whole cell, in any case. A space stands for anything but letters and digits.
_PLACEHOLDER = (
    "|n ?a|nan|null|nil|none|not applicable|no (positive|negative)s?|no comments?|(see|as) above"
    "|there are no comments available for this review|this review is hidden because .*"
)
# Under Liked, "nothing" is a verdict and is kept.
_NO_COMPLAINT = (
    "(absolutely |there (is|was) )?nothing( at all| really| much| comes to mind| in particular)?"
    "( (not )?to (like|dislike|complain about|report))?|none really|no|not a thing"
    "|no (complaints?|issues?|problems?|dislikes?)( at all)?|(i )?can ?t think of anything"
    "|(it was )?all (was )?good|everything (was|is) (good|great|fine|perfect|excellent)"
    "|(i |we )?(liked|loved) everything"
)
# "Nothing, we loved it": what follows is no complaint.
_NOTHING_THEN = r"(?i)^(absolutely )?(nothing|none|no complaints?)( at all| really)? ?[,.!;:–-]+ ?"
_PROSE = ("title", "text", "liked", "disliked")
_SCRAPER_STUB = r"showReview\("
_TEN_POINT_COLUMNS = ("reviewerscore", "reviewscorebadge")
_SPELT = ["one", "two", "three", "four", "five"]  # as Google Business Profile writes them
_RATING = r"(?i)^(-?\d+(?:[.,]\d+)?)(?:\s*(?:/|out of|of)\s*([1-9]\d*))?\s*(?:stars?|bubbles?)?$"


def parse_reviews(batch: Batch, day_first: bool | None, stars_scale: int | None) -> DataFrame:
    attach_day_first(batch, raw("reviewed_on"), day_first)
    rating, stated_scale = _rating(raw("stars"))
    _attach_scale(batch, F.when(stated_scale.isNull(), rating), stars_scale)
    scale = F.coalesce(stated_scale, "file_scale")
    official_rating = _official_rating(batch)
    date_text = one_line(present(raw("reviewed_on")))
    reviews = batch.rows.withColumns(
        {
            "date_text": date_text,
            "moment": moment(date_text, F.col("day_first")),
            "subject": one_line(raw("subject")),
            "source_id": present(raw("id")),
            "text": _text(),
            "is_stub": raw("text").rlike(_SCRAPER_STUB),
            "has_cells": F.coalesce(*map(raw, ("text", "liked", "disliked"))).isNotNull(),
            # Sites write 0 or -1 where the guest gave no rating.
            "stars_text": F.when(~rating.isin(0, -1) | rating.isNull(), present(raw("stars"))),
            "stars": F.when(~rating.isin(0, -1), _out_of_five(rating, scale)),
            "official_rating": official_rating,
            "attributes": _attributes(),
        }
    ).withColumn("reviewed_on", F.col("moment.day"))
    content = identity(one_line(F.col("text")), F.round("stars", 3), raw("author"))
    which = F.coalesce("source_id", content)
    return reviews.withColumn("review_id", identity(F.col("subject"), F.col("reviewed_on"), which))


def _rating(cell: Column) -> tuple[Column, Column]:
    """The number, and the top of its scale if the cell states it."""
    spelt = F.nullif(F.array_position(F.lit(_SPELT), F.lower(cell)), F.lit(0))
    return F.coalesce(figure_in(cell, _RATING, 1), spelt), figure_in(cell, _RATING, 2)


def _out_of_five(rating: Column, scale: Column) -> Column:
    return 1 + F.try_divide(4 * (rating - 1), scale - 1)


def _official_rating(batch: Batch) -> Column:
    """It is out of 5, 10 or 100, whichever most of its file's values need."""
    rating, stated_scale = _rating(raw("official_rating"))
    typical = batch.survey(median=F.median(F.when(stated_scale.isNull() & (rating > 0), rating)))

    def scale(load: Load) -> int:
        median = typical[load.load_id].median or 0
        return 100 if median > 10 else 10 if median > 5 else 5

    batch.attach("official_scale", "int", scale)
    rescaled = _out_of_five(rating, F.coalesce(stated_scale, "official_scale"))
    return F.when(rescaled.between(1, 5), rescaled)


def _attributes() -> Column:
    prose = F.array_compact(F.array(*(F.col("fields")[field] for field in _PROSE)))
    others = F.map_filter("record", lambda name, _: ~F.array_contains(prose, name))
    cells = F.transform_values(others, lambda _, cell: present(one_line(trimmed(cell))))
    return F.map_filter(cells, lambda _, cell: cell.isNotNull())


def _text() -> Column:
    """Title and text, then the Liked and Disliked lines that the aspect models understand."""
    disliked = one_line(_said(raw("disliked"), f"{_PLACEHOLDER}|{_NO_COMPLAINT}"))
    heading = F.when(disliked.rlike(_NOTHING_THEN), "").otherwise("Disliked: ")
    parts = (
        _said(raw("title"), _PLACEHOLDER),
        _said(raw("text"), _PLACEHOLDER),
        F.concat(F.lit("Liked: "), one_line(_said(raw("liked"), _PLACEHOLDER))),
        F.concat(heading, F.regexp_replace(disliked, _NOTHING_THEN, "")),
    )
    return F.nullif(F.concat_ws("\n", *parts), F.lit(""))


def _said(cell: Column, placeholders: str) -> Column:
    """A match that is anchored, and copies nothing, leaves a real review at its first words."""
    gap = r"[^\p{L}\p{N}]"
    pattern = placeholders.replace(" ?", f"{gap}*+").replace(" ", f"{gap}++")
    return F.when(~cell.rlike(rf"(?isu)^{gap}*+({pattern}){gap}*+$"), cell)


def _attach_scale(batch: Batch, rating: Column, setting: int | None) -> None:
    """Out of 10 if over a quarter of a file's ratings are above 5: a stray 7 changes nothing."""
    found = batch.survey(high=F.avg(F.when(rating > 0, (rating > 5).cast("int"))))

    def scale(load: Load) -> int:
        if setting:
            return setting
        column = batch.columns[load.load_id].get("stars", "")
        if normalize(column) not in _TEN_POINT_COLUMNS and (found[load.load_id].high or 0) <= 0.25:
            return 5
        batch.notes.append(
            f"{load.name}: read {column} as 1 to 10 and rescaled it to 1 to 5. "
            "To choose: --set sources.reviews.stars_scale=N"
        )
        return 10

    batch.attach("file_scale", "int", scale)
