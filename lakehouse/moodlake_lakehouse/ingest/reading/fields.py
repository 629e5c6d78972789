"""The fields of a source, and the names and values by which their columns are recognised."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from moodlake_lakehouse.ingest.values.dates import CLOCK_CELL, parse_timestamp
from moodlake_lakehouse.ingest.values.numbers import parse_number, parse_rating
from moodlake_lakehouse.ingest.values.tickers import TICKER_IN_JSON

# Words that publishers wrap around a name, as in `im:rating.label` and `content.rendered`.
_WRAPPERS = re.compile(
    r"^(?:(?:node|_source|attributes|data|fields|snippet)\.|(?:im|dc):)+"
    r"|\.(?:label|rendered|value|\$t|#text|en)$"
)

# Times at which something was done to a record, and not those of the record itself.
OTHER_TIMES = """reply replied owner scraped scrape scraping scrapping crawled crawl fetched
    extracted downloaded download ingested birth dob since joined expires expiry version"""

_PROSE_WORDS = 3

_SYMBOL = r"[$^]?(?:[A-Z]+:)?(?:[A-Z][A-Z0-9&]{0,9}|\d{4,6}(?=\.))(?:[.=/-][A-Z]{1,4})?"
_SYMBOLS = re.compile(rf"[\[\s'\"]*(?:{_SYMBOL}(?:[,;|'\"\]][\s,;|'\"\]]*|$))*\]?")
# Without this, dateutil would read the version 4.2.1 as a day.
_HAS_YEAR = re.compile(r"(?:19|20)\d\d|\d+/\d+/\d+|\d+-\w+-\d+|\d\d\.\d\d\.\d\d|^\d{5,19}")
_CLOCK = re.compile(rf"{CLOCK_CELL}|\d{{6}}")
_NOT_WORDS = re.compile(r"https?://\S+$|[\[{]['\"{ \]}]")


class ValueType(StrEnum):
    TEXT = "text"
    LABEL = "label"  # a name or an id
    DATE = "date"
    CLOCK = "time of day"
    NUMBER = "number"
    RATING = "rating"
    TICKER = "ticker"


class Field:
    """How the column of one field is recognised.

    A column is taken if its name is one of `aliases`, or else if its name has a word of `hints`
    and its values have the right type. Each list is best first, and separated by spaces.
    """

    def __init__(
        self,
        value_type: ValueType,
        aliases: str = "",
        hints: str = "",
        avoid: str = "",  # words that rule a column out, unless it has an alias
        warn: bool = False,  # if it is missing, and an unused column has values like its own
        precisions: tuple[str, ...] = ("time", "day"),  # that a date may have
        else_first: bool = False,  # failing all else, take the first unused column
        minor: bool = False,  # its aliases do not help to find the header
    ) -> None:
        self.type = value_type
        self.aliases, self.hints = tuple(aliases.split()), tuple(hints.split())
        self.avoid = frozenset(avoid.split())
        self.warn, self.precisions, self.else_first = warn, precisions, else_first
        self.minor = minor


@dataclass(frozen=True)
class Schema:
    fields: Mapping[str, Field]  # they choose in this order, and a column serves one field
    required: tuple[tuple[str, ...], ...]  # a file needs one field of each group
    typical_words: str = ""  # in its files' columns, by which `moodlake inspect` guesses a kind
    # Given a file's columns, the choices for a known export that uses a common name its own way.
    dialect: Callable[[Sequence[str]], Mapping[str, str]] | None = None


def unwrapped(column: str) -> str:
    return _WRAPPERS.sub("", column)


def words_in(column: str) -> list[str]:
    """Returns `review`, `date` and `utc` for `reviewDate_UTC`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unwrapped(column))
    return re.findall(r"[^\W_]+", spaced.casefold())


def share_of_type(values: Sequence[str], field: Field, named: bool) -> float:
    """Returns the share of `values` that suit `field`.

    `named` says that the column's name suggests the field, so that weaker evidence is enough.
    """
    return sum(_is_of_type(value, field, named) for value in values) / max(len(values), 1)


def is_prose(values: Sequence[str]) -> bool:
    return sum(len(value.split()) for value in values) >= _PROSE_WORDS * len(values) > 0


def _is_of_type(value: str, field: Field, named: bool) -> bool:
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
