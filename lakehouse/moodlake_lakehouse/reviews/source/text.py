"""Joins a review's title, text, likes and dislikes into the one text that models read."""

from pyspark.sql import Column
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.silver.cells import prose_line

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
_NOTHING_THEN = r"(absolutely )?(nothing|none|no complaints?)( at all| really)? ?[,.!;:–-]+ ?"


def review_text(title: Column, text: Column, liked: Column, disliked: Column) -> Column:
    """Returns the title and text, then the Liked and Disliked lines. It is empty if all are."""
    complaint = F.regexp_replace(
        F.concat(F.lit("Disliked: "), prose_line(disliked)), f"(?i)^Disliked: {_NOTHING_THEN}", ""
    )
    parts = (
        F.when(_is_real(title, _PLACEHOLDER), title),
        F.when(_is_real(text, _PLACEHOLDER), text),
        F.when(_is_real(liked, _PLACEHOLDER), F.concat(F.lit("Liked: "), prose_line(liked))),
        F.when(_is_real(disliked, f"{_PLACEHOLDER}|{_NO_COMPLAINT}"), complaint),
    )
    return F.concat_ws("\n", *parts)


def _is_real(cell: Column, placeholders: str) -> Column:
    """The pattern is anchored and possessive, so that it gives up on a real review at once."""
    gap = r"[^\p{L}\p{N}]"
    pattern = placeholders.replace(" ?", f"{gap}*+").replace(" ", f"{gap}++")
    return ~cell.rlike(rf"(?isu)^{gap}*+({pattern}){gap}*+$")
