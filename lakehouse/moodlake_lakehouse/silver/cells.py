"""Column expressions that turn a cell's text into a value. An unreadable cell gives null."""

from pyspark.sql import Column
from pyspark.sql import functions as F

from moodlake_lakehouse.silver.timestamps import parse_timestamp

_SPACES = " \t\n\v\f\r\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200C))
)
_SPACE = r"[\s\p{Z}\u200b\ufeff]"
_MISSING = ["", ".", "-", "--", "n/a", "na", "#n/a", "nan", "nat", "null", "none"]


def trimmed(text: Column) -> Column:
    """With plain spaces and line breaks and no padding, and null if nothing is left."""
    for odd, plain in (("\u00a0", " "), ("\0", " "), ("\r\n", "\n"), ("\r", "\n")):
        text = F.replace(text, F.lit(odd), F.lit(plain))
    return F.nullif(F.btrim(text, F.lit(_SPACES)), F.lit(""))


def one_line(text: Column) -> Column:
    return F.regexp_replace(text, f"{_SPACE}{{2,}}|[{_SPACE}&&[^ ]]", " ")


def present(text: Column) -> Column:
    """Null for the usual ways of writing that there is no value."""
    return F.when(~F.lower(text).isin(_MISSING), text)


def figure_in(text: Column, pattern: str, group: int) -> Column:
    """Casting the empty text that stands for no match would throw, and catch, for every row."""
    found = F.nullif(F.regexp_extract(text, pattern, group), F.lit(""))
    return F.replace(found, F.lit(","), F.lit(".")).try_cast("double")


def number(text: Column, decimal_comma: Column) -> Column:
    """Reads $1,234.50, 1.234,50 €, (3.2) and 4.5%."""
    bare = F.regexp_replace(text, rf"{_SPACE}|[\p{{Sc}}%'’]|USD|EUR|GBP", "")
    signed = F.regexp_replace(F.translate(bare, "\u2212", "-"), r"^\((.*)\)$", "-$1")
    english = F.when(decimal_comma, F.translate(signed, ",.", ".,")).otherwise(signed)
    well_formed = english.rlike(r"^[+-]?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?([eE][+-]?\d\d?)?$")
    return F.when(well_formed, F.translate(english, ",", "").try_cast("double"))


def moment(text: Column, day_first: Column, zone: str = "UTC") -> Column:
    """A struct of `Timestamp`'s fields. Spark's own parsers need each spelling's pattern."""
    read = F.udf(
        lambda cell, order: parse_timestamp(cell, order, zone),
        "precision string, day date, epoch_us bigint",
        useArrow=True,
    )
    return read(text, day_first)


def identity(*parts: Column) -> Column:
    """A stable id. JSON keeps the parts apart, and a null apart from an empty text."""
    as_text = F.array(*(part.cast("string") for part in parts))
    return F.substring(F.sha2(F.to_json(as_text), 256), 1, 32)
