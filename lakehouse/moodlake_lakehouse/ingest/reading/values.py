"""Tells from a column's values which type it holds."""

import re
from collections.abc import Sequence

from moodlake_lakehouse.ingest.reading.fields import Field, ValueType
from moodlake_lakehouse.ingest.reading.numbers import parse_number
from moodlake_lakehouse.ingest.reading.ratings import parse_rating
from moodlake_lakehouse.ingest.reading.timestamps import parse_timestamp

MISSING = ("", ".", "-", "--", "n/a", "na", "#n/a", "nan", "nat", "null", "none", '"nan"')
# In a JSON array of objects, as news APIs list the companies that an article is about.
TICKER_IN_JSON = r'(?i)"(?:ticker|symbol|code)" ?: ?"([^"]+)"'
NAME_IN_JSON = r'(?i)"name" ?: ?"([^"]+)"'  # where the objects have none of those keys
TICKER_IN_LIST = r"(\w[\w.:/-]*)"
PROSE_WORDS = 3

_SYMBOL = r"[$^]?(?:[A-Z]+:)?(?:[A-Z][A-Z0-9&]{0,9}|\d{4,6}(?=\.))(?:[.=/-][A-Z]{1,4})?"
_SYMBOLS = re.compile(rf"[\[\s'\"]*(?:{_SYMBOL}(?:[,;|'\"\]][\s,;|'\"\]]*|$))*\]?")
# Without this, dateutil would read the version 4.2.1 as a day.
_HAS_YEAR = re.compile(r"(?:19|20)\d\d|\d+/\d+/\d+|\d+-\w+-\d+|\d\d\.\d\d\.\d\d|^\d{5,19}")
_CLOCK = re.compile(r"(?i)\d{1,2}:\d\d[^,/]{0,16}|\d{6}")
_NOT_WORDS = re.compile(r"https?://\S+$|[\[{]['\"{ \]}]")


def share_of_type(values: Sequence[str], field: Field, named: bool) -> float:
    """Returns the share of `values` that suit `field`.

    `named` says that the column's name suggests the field, so that weaker evidence is enough.
    """
    return sum(_suits(value, field, named) for value in values) / max(len(values), 1)


def is_prose(values: Sequence[str]) -> bool:
    return sum(len(value.split()) for value in values) >= PROSE_WORDS * len(values) > 0


def _suits(value: str, field: Field, named: bool) -> bool:
    match field.type:
        case ValueType.DATE:
            if not _HAS_YEAR.search(value) or (not named and parse_number(value) is not None):
                return False
            parsed = parse_timestamp(value)
            return parsed is not None and parsed.precision in field.precisions
        case ValueType.CLOCK:
            return bool(_CLOCK.fullmatch(value))
        case ValueType.NUMBER:
            return any(parse_number(value, comma) is not None for comma in (False, True))
        case ValueType.RATING:
            rating, top = parse_rating(value)
            return rating is not None and -1 <= rating <= (top or (100 if named else 10))
        case ValueType.TICKER:
            return bool(re.search(TICKER_IN_JSON, value) or _SYMBOLS.fullmatch(value[:200]))
        case ValueType.LABEL:
            return not _NOT_WORDS.match(value) and (named or value[0].isupper())
        case ValueType.TEXT:
            return not _NOT_WORDS.match(value) and any(map(str.isalpha, value))
