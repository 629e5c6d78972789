"""Numbers and ratings, as people write them."""

import re
import string

from pyspark.sql import Column
from pyspark.sql import functions as F

_SPACES = r"\s\u00a0\u2000-\u200b\u202f\u3000\ufeff"
_CURRENCIES = r"$¢-¥\u0e3f\u20a0-\u20c0\uff04\uffe0-\uffe6"
_ORNAMENTS = rf"[{_SPACES}{_CURRENCIES}%'’]|USD|EUR|GBP"
_WELL_FORMED = r"^[+-]?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?([eE][+-]?\d\d?)?$"

_STARS = (
    r"\D{0,3}?(?:star|bubble|ster|[eé]toile|estrel|stell|stj|αστ|звез|gwiazd|y[ıi]ld|bintang|sao"
    r"|[星分点점])\D{0,12}"
)
# In lower case. Words may stand before a rating only if it says that it is one.
_RATING = (
    rf"^(?:rated |5つ星のうち|\D*star[-_]?|\D{{1,24}}[ :](?=[\d.,]+(?:\D+\d|{_STARS})))?"
    r"(-?\d+(?:[.,]\d+)?(?:e\+0?[01])?)"
    r"(?:\s*(?:/|out of|of|\D{1,16} (?=(?:5|10)\b))\s*([1-9]\d*)(?:[.,]0)?(?: [^\d ]+)?)?"
    rf"(?:{_STARS}|\s*[-–=(]\D+)?$"
)
_NAMED = (
    ("one", "two", "three", "four", "five"),  # as Google Business Profile writes them
    tuple("★" * n + "☆" * (5 - n) for n in range(1, 6)),
    *(tuple(star * n for n in range(1, 6)) for star in ("★", "⭐", "⭐\ufe0f")),
)
_WIDE_DIGITS = "０１２３４５６７８９"  # as they are typed in East Asia
_NARROW = str.maketrans(_WIDE_DIGITS, string.digits)
_NO_RATING = (0, -1)  # as sites write it, unless the scale starts there
Scale = list[int]  # the lowest rating and the highest


def parse_number(text: str, decimal_comma: bool = False) -> float | None:
    """Reads $1,234.50, 1.234,50 €, (3.2) and 4.5%. Returns None for anything else."""
    signed = re.sub(r"^\((.*)\)$", r"-\1", re.sub(_ORNAMENTS, "", text).replace("\u2212", "-"))
    english = signed.translate(str.maketrans(",.", ".,")) if decimal_comma else signed
    if not re.match(_WELL_FORMED, english, re.ASCII):
        return None
    try:
        return float(english.replace(",", ""))
    except ValueError:
        return None


def number(text: Column, decimal_comma: Column) -> Column:
    """The Spark version of `parse_number`."""
    bare = F.regexp_replace(text, _ORNAMENTS, "")
    signed = F.regexp_replace(F.translate(bare, "\u2212", "-"), r"^\((.*)\)$", "-$1")
    english = F.when(decimal_comma, F.translate(signed, ",.", ".,")).otherwise(signed)
    digits = F.when(english.rlike(_WELL_FORMED), F.translate(english, ",", ""))
    is_plain = ~decimal_comma & text.rlike(r"^\d++\.?\d*+\z")  # as most are, and so need no more
    return F.when(is_plain, text).otherwise(digits).try_cast("double")


def parse_rating(text: str) -> tuple[float | None, float | None]:
    """Returns the rating, and the top of its scale if the text states one."""
    for forms in _NAMED:
        if text.lower() in forms:
            return forms.index(text.lower()) + 1, None
    if not (found := re.match(_RATING, text.lower().translate(_NARROW), re.ASCII)):
        return None, None
    return float(found[1].replace(",", ".")), float(found[2]) if found[2] else None


def rating(text: Column) -> tuple[Column, Column]:
    """The Spark version of `parse_rating`."""
    plain = F.translate(F.lower(text), _WIDE_DIGITS, string.digits)

    def group(position: int) -> Column:
        # Casting the empty text that stands for no match would throw, and catch, for every row.
        found = F.nullif(F.regexp_extract(plain, _RATING, position), F.lit(""))
        return F.replace(found, F.lit(","), F.lit(".")).try_cast("double")

    named = (F.array_position(F.lit(list(forms)), F.lower(text)) for forms in _NAMED)
    return F.coalesce(group(1), F.nullif(F.greatest(*named), F.lit(0))), group(2)


def to_stars(text: str, scale: Scale) -> float | None:
    """Returns the rating on a scale of 1 to 5, or None if there is none."""
    (rating, stated_top), (low, top) = parse_rating(text), scale
    if rating is None or (rating in _NO_RATING and rating < low) or (stated_top or top) == low:
        return None
    return 1 + 4 * (rating - low) / ((stated_top or top) - low)


def stars(value: Column, low: Column, top: Column) -> Column:
    """Rescales a rating as `to_stars` does, in Spark."""
    return 1 + F.try_divide(4 * (value - low), top - low)


def is_unrated(value: Column, low: Column) -> Column:
    """Whether a rating stands for none, on a scale that starts at `low`."""
    return value.isin(list(_NO_RATING)) & (value < low)
