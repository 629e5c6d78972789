"""What is known of a table that may be wide, and how to unpivot one that is."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from moodlake_lakehouse.formats.options import ReadOptions, Wide, normalize
from moodlake_lakehouse.formats.records import Record
from moodlake_lakehouse.formats.wide.names import is_date, is_missing, period

# Best first: a code outlasts a name.
COUNTRY_COLUMNS = """countrycode iso3 iso countryiso3code refarea geo geocodes location countryname
    country geolabels referencearea area economy entity weocountrycode iso2""".split()
_UNNAMED = re.compile(r"_c\d+|Unnamed: \d+|__index_level_\d__|index|key")


@dataclass(frozen=True)
class Unpivot:
    description: str  # for the note, such as "a column a ticker (AAPL, MSFT)"
    split: Callable[[Record], Iterator[Record]]


@dataclass(frozen=True)
class Table:
    file_name: str
    columns: list[str]
    records: list[Record]  # the first ones
    wide: Wide
    options: ReadOptions

    def column_for(self, field: str) -> str | None:
        return self.options.column_for(field, self.columns)

    def mostly(self, column: str, test: Callable[[str], object], if_blank: bool = False) -> bool:
        """Returns whether most of the column's filled cells pass the test."""
        cells = [str(r[column]) for r in self.records if not is_missing(r.get(column))]
        return sum(bool(test(cell)) for cell in cells) > len(cells) / 2 if cells else if_blank

    def time_column(self) -> str | None:
        """Returns the column named for the time field, or else an index that holds dates."""
        indexes = [c for c in self.columns if c == self.columns[0] or is_unnamed(c)]
        indexes += among(["year", "quarter"], self.columns)
        dated = (c for c in indexes if self.mostly(c, lambda cell: is_date(cell) or period(cell)))
        return self.column_for(self.wide.time) or next(dated, None)

    def kept(self, columns: Iterable[str]) -> list[str]:
        """Returns the columns that go into every record: those that no new column replaces."""
        fields = (self.wide.name, self.wide.time, self.wide.value)
        return [c for c in columns if not is_unnamed(c) and normalize(c) not in fields]


def is_unnamed(column: str) -> bool:
    return bool(_UNNAMED.fullmatch(column))


def among(names: Iterable[str], columns: Iterable[str]) -> list[str]:
    """Returns the columns that have these normalized names, in the names' order."""
    by_name = {normalize(column): column for column in columns}
    return [by_name[name] for name in dict.fromkeys(names) if name in by_name]
