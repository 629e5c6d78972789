"""A sample of a file's records, and what its values tell of each column, in any language."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import Any, Self

from moodlake_lakehouse.formats.contents import SHEET_COLUMN
from moodlake_lakehouse.formats.names import folder_columns
from moodlake_lakehouse.ingest.values.text import MISSING

FIRST_RECORDS, CELL_CHARACTERS = 100, 300
FILE = ""  # the key under which a row names its file. No column is without a name

_PRIME = 65_521
_NO_VALUE = frozenset((*MISSING, "[]", "{}"))


def is_sampled(row_number: Any, share: Any) -> Any:
    """Takes the first records and a scattered `share` of all. It works on Spark columns too."""
    scattered = (row_number % _PRIME + 977) * (row_number % _PRIME) * 48_271 % _PRIME
    return (row_number <= FIRST_RECORDS) | (scattered < share * _PRIME)


@dataclass
class Sample:
    header: Sequence[str]
    rows: list[dict[str, str]]  # in the file's order, with only their filled cells
    outside: frozenset[str]  # the columns that the name of a folder, sheet or zipped file gave
    _cells: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of_file(
        cls, path: str, header: Sequence[str], records: Iterable[Mapping[str, str | None]]
    ) -> Self:
        rows = []
        for record in records:
            cells = {c: " ".join((v or "")[:CELL_CHARACTERS].split()) for c, v in record.items()}
            if row := {c: v for c, v in cells.items() if v.lower() not in _NO_VALUE}:
                rows.append(row | {FILE: path})
        folders = folder_columns(path).items()
        outside = {name for name, value in folders if all(r.get(name) == value for r in rows)}
        return cls(header, rows, frozenset({*outside, SHEET_COLUMN, "zip_member"}))

    @classmethod
    def pooled(cls, samples: Sequence[Self]) -> Self:
        """Returns one sample of several files that have the same columns."""
        rows = list(chain.from_iterable(sample.rows for sample in samples))
        return cls(samples[0].header, rows, samples[0].outside)

    def __getitem__(self, column: str | None) -> list[str]:
        """Returns the column's filled cells."""
        if column and column not in self._cells:
            self._cells[column] = [row[column] for row in self.rows if column in row]
        return self._cells[column] if column else []

    def pairs(self, first: str, second: str) -> list[tuple[str, str]]:
        """Returns the two columns' cells, in the rows that have both."""
        return [(row[first], row[second]) for row in self.rows if first in row and second in row]

    def determines(self, first: str, second: str) -> bool:
        """Whether rows that agree in the first column agree in the second, as ids and names do."""
        return not conflicts(self.pairs(first, second))


def conflicts(pairs: Iterable[tuple[Any, Any]]) -> int:
    """Counts the values that contradict another value of the same key."""
    values = defaultdict(set)
    for key, value in pairs:
        values[key].add(value)
    return sum(len(each) - 1 for each in values.values())


def repeats(cells: Sequence[str]) -> bool:
    """Whether the cells recur, as names and categories do and people's own words do not."""
    once = sum(count == 1 for count in Counter(cells).values())
    return once < 0.4 * len(cells)


def is_grouped(cells: Sequence[str]) -> bool:
    """Whether equal cells stand together, as when one hotel's reviews follow another's."""
    return repeats(cells) and 2 <= len(list(groupby(cells))) <= 1.1 * len(set(cells))


def share_of_names(cells: Sequence[str]) -> float:
    """Returns the share of the distinct cells that are written as a proper name is."""
    distinct = set(cells)
    return sum(map(_is_name, distinct)) / max(len(distinct), 1)


def _is_name(cell: str) -> bool:
    words = re.findall(r"(?<!\S)[^\W\d_]{4,}", cell) or [cell]
    is_sentence = cell.endswith((".", "!", "?")) or cell.isupper()
    return not is_sentence and sum(word[0].isupper() for word in words) > 0.7 * len(words)
