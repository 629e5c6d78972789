"""Joins a review's title, text, likes and dislikes into the one text that models read."""

import re
from collections.abc import Mapping

from pyspark.sql import Column
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.reading.fields import further_fields
from moodlake_lakehouse.ingest.values.text import clean_text, prose_line, to_one_line, trim

PROSE = ("title", "text", "liked", "disliked")  # these make up the text, before text_2 and so on
SCRAPER_STUB = "showReview("  # a script that a scraper saved in place of the review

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
_NOTHING_THEN = (
    "(?i)^Disliked: (absolutely )?(nothing|none|no complaints?)( at all| really)? ?[,.!;:–-]+ ?"
)
_GAP, _GAP_IN_JAVA = r"[\W_]", r"[^\p{L}\p{N}]"


def _whole_cell(phrases: str) -> str:
    """The pattern is anchored and possessive, so that it gives up on a real review at once."""
    pattern = phrases.replace(" ?", f"{_GAP}*+").replace(" ", f"{_GAP}++")
    return rf"(?isu)^{_GAP}*+({pattern}){_GAP}*+$"


_EMPTY_CELL = _whole_cell(_PLACEHOLDER)
_EMPTY_COMPLAINT = _whole_cell(f"{_PLACEHOLDER}|{_NO_COMPLAINT}")


def silver_text(cells: Mapping[str, str], redact: bool) -> str:
    """Returns the text that silver holds for a review's cells, by field. It is empty if none."""
    if SCRAPER_STUB in cells.get("text", ""):
        return ""
    fields = [*PROSE, *further_fields("text", cells)]
    title, text, liked, disliked, *more = (
        clean_text(trim(cells.get(n)), redact) or "" for n in fields
    )
    parts = [part for part in (title, text) if not re.search(_EMPTY_CELL, part)]
    if not re.search(_EMPTY_CELL, liked):
        parts.append(f"Liked: {to_one_line(liked)}")
    if not re.search(_EMPTY_COMPLAINT, disliked):
        parts.append(re.sub(_NOTHING_THEN, "", f"Disliked: {to_one_line(disliked)}"))
    return "\n".join(parts + [part for part in more if not re.search(_EMPTY_CELL, part)])


def review_text(
    title: Column, text: Column, liked: Column, disliked: Column, *more: Column
) -> Column:
    """Joins the cells as `silver_text` does, in Spark. The caller trims and cleans them."""

    def is_real(cell: Column, empty: str) -> Column:
        return ~cell.rlike(empty.replace(_GAP, _GAP_IN_JAVA))

    complaint = F.concat(F.lit("Disliked: "), prose_line(disliked))
    parts = (
        F.when(is_real(title, _EMPTY_CELL), title),
        F.when(is_real(text, _EMPTY_CELL), text),
        F.when(is_real(liked, _EMPTY_CELL), F.concat(F.lit("Liked: "), prose_line(liked))),
        F.when(is_real(disliked, _EMPTY_COMPLAINT), F.regexp_replace(complaint, _NOTHING_THEN, "")),
        *(F.when(is_real(part, _EMPTY_CELL), part) for part in more),
    )
    return F.concat_ws("\n", *parts)
