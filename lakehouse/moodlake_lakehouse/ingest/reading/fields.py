"""The fields of a source, and the values and names by which their columns are recognised."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import lru_cache

from moodlake_lakehouse.ingest.reading.sample import Sample
from moodlake_lakehouse.ingest.values.dates import CLOCK_CELL, parse_timestamp
from moodlake_lakehouse.ingest.values.numbers import parse_number, parse_rating
from moodlake_lakehouse.ingest.values.tickers import TICKER_IN_JSON

# Words that publishers wrap around a name, as in `im:rating.label` and `content.rendered`.
_WRAPPERS = re.compile(
    r"^(?:(?:node|_source|attributes|data|fields|snippet)\.|(?:im|dc):)+"
    r"|\.(?:label|rendered|value|\$t|#text|en)$"
)
# Times at which something was done to a record, and not those of the record itself.
OTHER_TIMES = """repl* respon* answer* owner scrap* crawl* fetched retriev* extracted download*
    ingested birth* dob since joined expir* version"""
NAME_WORDS = "name title nom nome nombre naam nama ten adi ονομα* названи* nazwa اسم ชื่อ* *名* *명"

_CELLS_TESTED = 40
_HOUR_MICROSECONDS = 3600 * 10**6
_SYMBOL = r"[$^]?(?:[A-Z]+:)?(?:[A-Z][A-Z0-9&]{0,9}|\d{4,6}(?=\.))(?:[.=/-][A-Z]{1,4})?"
_SYMBOLS = re.compile(rf"s[hz]\.?\d{{6}}|[\[\s'\"]*(?:{_SYMBOL}(?:[,;|'\"\]][\s,;|'\"\]]*|$))*\]?")
# Without this, dateutil would read the version 4.2.1 as a day.
_HAS_YEAR = re.compile(r"(?:19|20)\d\d|\d[-/ ]\w+\.?[-/ ]\d\d|\d\d\.\d\d\.\d\d|^\d{5,19}|E\d+$")
# 2024, 20240305, an epoch or a spreadsheet's serial day
_DATE_AS_NUMBER = re.compile(r"(19|20)\d\d([01]\d([0-3]\d)?)?|(1[2-8]\d{8}(\d{3})?|4\d{4})(\.\d+)?")
_CLOCK = re.compile(rf"{CLOCK_CELL}|\d{{6}}")
_JSON = re.compile(r"[\[{]['\"{ \]}]")
_NO_TEXT = re.compile(rf"(?i){_JSON.pattern}|(https?://\S+|true|false)$")
_BOOLEANS = {"true", "false", "yes", "no", "y", "n"}


class ValueType(StrEnum):
    TEXT = "text"
    LABEL = "label"  # a name or an id
    DATE = "date"
    CLOCK = "time of day"
    NUMBER = "number"
    RATING = "rating"
    TICKER = "ticker"


@dataclass
class Choice:
    """The columns of a file's fields, while they are chosen."""

    sample: Sample
    given: Mapping[str, str | None]  # by the user
    columns: dict[str, str] = field(default_factory=dict)  # by field
    settled: Collection[str] = ()  # the fields that the user, or an earlier file, has decided
    notes: list[str] = field(default_factory=list)

    def is_open(self, name: str) -> bool:
        return name not in self.columns and name not in self.settled

    def is_guessed(self, name: str) -> bool:
        return name in self.columns and name not in self.settled

    def free(self, outside: bool = False) -> list[str]:
        """Returns the unused columns: the rows' own, or those that a folder or sheet gave."""
        sample, used = self.sample, set(self.columns.values())
        # A JSON object's fields are columns too, and stand for it.
        holders = {column.rpartition(".")[0] for column in sample.header}
        used.update(c for c in holders if c and all(cell[0] == "{" for cell in sample[c]))
        return [c for c in sample.header if c not in used and (c in sample.outside) == outside]

    def add_further(self, name: str, columns: Sequence[str]) -> None:
        """Gives a field more columns, as `text_2`, `text_3` and so on."""
        first = len(further_fields(name, self.columns)) + 2
        self.columns |= {f"{name}_{n}": column for n, column in enumerate(columns, first)}


def further_fields(name: str, fields: Collection[str]) -> list[str]:
    """Returns those of `fields` that continue `name`, in their order."""
    further = (each for each in fields if each != name and base_field(each) == name)
    return sorted(further, key=lambda each: (len(each), each))


def base_field(name: str) -> str:
    return re.sub(r"_\d+$", "", name)


@dataclass(frozen=True)
class Field:
    """How the column of one field is recognised. Its values must always fit.

    Of the columns that fit, one of its `names` is best, then a name with a word of `hints`, and
    then what `by_values` finds. Each list is best first. In a word, `*` stands for any letters.
    """

    type: ValueType
    names: str = ""
    hints: str = ""
    avoid: str = ""  # words that rule a column out, unless it has one of the `names`
    # Given the unused columns that fit, returns those that plainly are this field.
    by_values: Callable[[Choice, list[str]], list[str]] | None = None
    precisions: tuple[str, ...] = ("time", "day")  # that a date may have
    minor: bool = False  # only its names find it, and they do not help to find the header

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(self.names.split())

    def share_that_fits(self, cells: Sequence[str]) -> float:
        tested = cells[:: len(cells) // _CELLS_TESTED + 1]
        return sum(map(self._fits, tested)) / max(len(tested), 1)

    def _fits(self, cell: str) -> bool:
        match self.type:
            case ValueType.DATE:
                if not (parsed := _HAS_YEAR.search(cell) and parse_timestamp(cell)):
                    return False
                return parsed.precision in self.precisions and parsed.day != date.min
            case ValueType.CLOCK:
                return bool(_CLOCK.fullmatch(cell))
            case ValueType.NUMBER:
                return any(parse_number(cell, comma) is not None for comma in (False, True))
            case ValueType.RATING:
                rating, top = parse_rating(cell)
                return rating is not None and -1 <= rating <= (top or 100)
            case ValueType.TICKER:
                symbols = (cell.upper() if cell.startswith("[") else cell)[:200]
                return bool(re.search(TICKER_IN_JSON, cell) or _SYMBOLS.fullmatch(symbols))
            case ValueType.LABEL:
                return not _JSON.match(cell) and cell.lower() not in _BOOLEANS
            case ValueType.TEXT:
                return not _NO_TEXT.match(cell) and parse_number(cell) is None


@dataclass(frozen=True)
class Schema:
    fields: Mapping[str, Field]  # they choose in this order, and a column serves one field
    required: tuple[tuple[str, ...], ...]  # a file needs one field of each group
    typical_words: str = ""  # in its files' columns, by which `moodlake inspect` guesses a kind
    # Given a file's columns, the choices for a known export that uses a common name its own way.
    dialect: Callable[[Sequence[str]], Mapping[str, str]] | None = None
    # Mends the choice with what only several columns together can show.
    revise: Callable[[Choice], None] | None = None
    continued: str = ""  # the field that may have further columns
    sample_records: int = 400  # beside each file's first ones


def plain_dates(choice: Choice, columns: list[str]) -> list[str]:
    """Returns the columns of dates that are the most exact, and of those the most complete."""
    sample, ranks, days = choice.sample, {}, {}
    for column in columns:
        cells = sample[column]
        parsed = list(filter(None, map(parse_timestamp, cells[:: len(cells) // 10 + 1])))
        times = [each.epoch_us for each in parsed if each.epoch_us]
        is_export_time = len(times) > 2 and max(times) - min(times) < _HOUR_MICROSECONDS
        is_number = parse_number(cells[0]) is not None
        is_code = is_number and (not _DATE_AS_NUMBER.fullmatch(cells[0]) or has_word(column, "*id"))
        is_rare = len(cells) < len(sample.rows) / 2  # as that of a reply is
        if not (is_export_time or is_code or is_rare):
            is_exact = all(each.precision in ("time", "day") for each in parsed)
            ranks[column] = (not is_number, is_exact, len(cells))
            days[column] = [each.day for each in parsed]
    best = [column for column in ranks if ranks[column] == max(ranks.values())]
    return best[:1] + [column for column in best if days[column] != days[best[0]]]


def utc_twin(choice: Choice, name: str) -> str | None:
    """Returns `date_gmt` where the field has `date`: the same time, in a zone that is known."""
    twins = [[*words_in(choice.columns[name]), zone] for zone in ("gmt", "utc")]
    return next((column for column in choice.free() if words_in(column) in twins), None)


def unwrapped(column: str) -> str:
    return _WRAPPERS.sub("", column)


def words_in(column: str) -> list[str]:
    """Returns `review`, `date` and `utc` for `reviewDate_UTC`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unwrapped(column))
    return re.findall(r"[^\W_]+", _folded(spaced))


def word_rank(name: str, words: str) -> int | None:
    """Returns the place of the first of `words` that a name has, or None."""
    joined = "_".join(words_in(name))
    return next((n for n, each in enumerate(_patterns(words)) if each.search(joined)), None)


def has_word(name: str, words: str) -> bool:
    return word_rank(name, words) is not None


@lru_cache
def _patterns(words: str) -> list[re.Pattern[str]]:
    spelt = (word.replace("*", "[^_]*") for word in _folded(words).split())
    return [re.compile(f"(?<![^_]){word}(?![^_])") for word in spelt]


def _folded(text: str) -> str:
    """Returns the text in lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))
