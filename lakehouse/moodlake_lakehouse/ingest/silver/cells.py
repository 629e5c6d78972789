"""Column expressions that turn a cell's text into a value. An unreadable cell gives null."""

from pyspark.sql import Column
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.reading.numbers import ORNAMENTS, WELL_FORMED
from moodlake_lakehouse.ingest.reading.ratings import DRAWN, RATING, SPELT
from moodlake_lakehouse.ingest.reading.text import MAY_BE_PERSONAL, MAY_HAVE_MARKUP, clean_text
from moodlake_lakehouse.ingest.reading.values import MISSING

_SPACES = " \t\n\v\f\r\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200C))
)
_SPACE = r"[\s\p{Z}\u200b\ufeff]"


def trimmed(text: Column) -> Column:
    """Returns the text with plain spaces and line breaks and no padding, or null if it is blank."""
    for odd, plain in (("\u00a0", " "), ("\r\n", "\n"), ("\r", "\n")):
        text = F.replace(text, F.lit(odd), F.lit(plain))
    return F.nullif(unpadded(text), F.lit(""))


def unpadded(text: Column) -> Column:
    return F.btrim(F.replace(text, F.lit("\0"), F.lit(" ")), F.lit(_SPACES))


def one_line(text: Column) -> Column:
    return F.regexp_replace(text, f"{_SPACE}{{2,}}|[{_SPACE}&&[^ ]]", " ")


def prose_line(text: Column) -> Column:
    """Is `one_line`, but quicker on long text. It repeats `text`, so give it a plain column."""
    flat = F.replace(text, F.lit("\n"), F.lit(" "))
    # An anchored pattern runs many times faster than one that is tried at each character.
    single_spaced = ~flat.contains("  ") & text.rlike(rf"^[ -~\n[^{_SPACE[1:-1]}]]*+\z")
    return F.when(single_spaced, flat).otherwise(one_line(text))


def present(text: Column) -> Column:
    """Returns null for the usual ways of writing that there is no value."""
    return F.when(~F.lower(text).isin(list(MISSING)), text)


def needs_cleaning(text: Column, personal: Column) -> Column:
    """Whether `clean_text` may change the text."""
    has_mark = text.contains("<") | text.contains("&") | text.endswith("]")
    return (personal & text.rlike(MAY_BE_PERSONAL)) | (has_mark & text.rlike(MAY_HAVE_MARKUP))


def cleaned(text: Column, personal: Column) -> Column:
    """Applies `clean_text`. Only the cells that may need it are sent to Python."""
    needed = F.when(needs_cleaning(text, personal), text)
    clean = F.udf(clean_text, "string", useArrow=True)(needed, personal)
    return F.nullif(F.coalesce(clean, text), F.lit(""))


def number(text: Column, decimal_comma: Column) -> Column:
    """Reads a number as `parse_number` does."""
    bare = F.regexp_replace(text, ORNAMENTS, "")
    signed = F.regexp_replace(F.translate(bare, "\u2212", "-"), r"^\((.*)\)$", "-$1")
    english = F.when(decimal_comma, F.translate(signed, ",.", ".,")).otherwise(signed)
    digits = F.when(english.rlike(WELL_FORMED), F.translate(english, ",", ""))
    is_plain = ~decimal_comma & text.rlike(r"^\d++\.?\d*+\z")  # as most are, and so need no more
    return F.when(is_plain, text).otherwise(digits).try_cast("double")


def rating(text: Column) -> tuple[Column, Column]:
    """Returns a rating and the top of its scale, as `parse_rating` does."""

    def group(position: int) -> Column:
        # Casting the empty text that stands for no match would throw, and catch, for every row.
        found = F.nullif(F.regexp_extract(text, RATING, position), F.lit(""))
        return F.replace(found, F.lit(","), F.lit(".")).try_cast("double")

    named = (F.array_position(F.lit(list(forms)), F.lower(text)) for forms in (SPELT, DRAWN))
    return F.coalesce(group(1), F.nullif(F.greatest(*named), F.lit(0))), group(2)


def identity(*parts: Column) -> Column:
    """Returns a stable id. JSON keeps the parts apart, and a null apart from an empty text."""
    as_text = F.array(*(part.cast("string") for part in parts))
    return F.substring(F.sha2(F.to_json(as_text), 256), 1, 32)
