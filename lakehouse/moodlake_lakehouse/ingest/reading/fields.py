"""The fields of a source, and how their columns are recognised."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum


class ValueType(StrEnum):
    TEXT = "text"
    LABEL = "label"  # a name or an id
    DATE = "date"
    CLOCK = "time of day"
    NUMBER = "number"
    RATING = "rating"
    TICKER = "ticker"


class Field:
    """A column is taken if it has one of `aliases`, or else a word of `hints` and the right values.

    Each list is best first, and separated by spaces.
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


# Words that publishers wrap around a name, as in `im:rating.label` and `content.rendered`.
_WRAPPERS = re.compile(
    r"^(?:(?:node|_source|attributes|data|fields|snippet)\.|(?:im|dc):)+"
    r"|\.(?:label|rendered|value|\$t|#text|en)$"
)

# Times at which something was done to a record, and not those of the record itself.
OTHER_TIMES = """reply replied owner scraped scrape scraping scrapping crawled crawl fetched
    extracted downloaded download ingested birth dob since joined expires expiry version"""


def unwrapped(column: str) -> str:
    return _WRAPPERS.sub("", column)


def words_in(column: str) -> list[str]:
    """Returns `review`, `date` and `utc` for `reviewDate_UTC`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unwrapped(column))
    return re.findall(r"[^\W_]+", spaced.casefold())
