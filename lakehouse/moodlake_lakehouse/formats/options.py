"""What a reader is told: the format that a file's name asks for, and the columns to look for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath

from upath import UPath

from moodlake_lakehouse.errors import InputError

FORMATS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".txt": "text",
    ".json": "json",
    ".jsonl": "lines",
    ".ndjson": "lines",
    ".parquet": "parquet",
    ".xlsx": "xlsx",
    ".zip": "zip",
}


def normalize(name: str) -> str:
    """Returns one spelling for `Adj Close`, `adjClose` and `5. adj_close`."""
    return re.sub(r"^\s*\d+\.\s|[\W_]", "", name.casefold())


def matching(columns: Sequence[str], names: Iterable[str]) -> list[str]:
    """Returns the columns that have one of `names`, in any spelling, in the order of `names`."""
    spelt = [(column, normalize(column)) for column in columns]
    return [column for name in map(normalize, names) for column, own in spelt if own == name]


@dataclass(frozen=True)
class Wide:
    """The fields of a source whose tables may have a column for each series, or for each year."""

    name: str  # says which series a value belongs to
    time: str
    value: str


@dataclass(frozen=True)
class ReadOptions:
    source: str  # the kind, for naming its settings in messages
    # By field, the usual names of its column. They mark the header, and a document's records.
    aliases: Mapping[str, tuple[str, ...]]
    columns: Mapping[str, str] = field(default_factory=dict)  # the user's choices, by field
    encoding: str = "utf-8"  # with utf-8, other encodings are detected too
    wide: Wide | None = None

    @cached_property
    def known_names(self) -> frozenset[str]:
        return frozenset(name for names in self._names.values() for name in names)

    @property
    def time_field(self) -> str:
        return self._first_field("date", "published_at", "reviewed_on", "year") or "date"

    @property
    def subject_field(self) -> str:
        """The field that says what a record is about."""
        return self._first_field("subject", "ticker", "tickers", "series", "country") or "subject"

    def names_of(self, field: str) -> tuple[str, ...]:
        """Returns the normalized names of a field's column, best first."""
        return self._names.get(field, ())

    def column_for(self, field: str, columns: Iterable[str]) -> str | None:
        """Returns the column that has the field's best name, if any has one."""
        by_name = {normalize(column): column for column in reversed(list(columns))}
        return next((by_name[name] for name in self.names_of(field) if name in by_name), None)

    def fields_in(self, columns: Iterable[str]) -> set[str]:
        """Returns the fields that these columns name. A column counts for one field."""
        free, found = set(map(normalize, columns)), set()
        for name, names in self._names.items():
            if column := next((each for each in names if each in free), None):
                free.remove(column)
                found.add(name)
        return found

    def are_records(self, fields: set[str]) -> bool:
        """Returns whether rows with these fields are the source's records, and not its metadata."""
        if "text" in self.aliases:
            return not fields.isdisjoint(("text", "liked", "disliked"))
        return len(fields) > 1 and self._first_field("title", "close", "country", "value") in fields

    def _first_field(self, *fields: str) -> str | None:
        """Skips a field with no aliases, such as macro's `country`, which no reader can find."""
        return next((name for name in fields if self.aliases.get(name)), None)

    @cached_property
    def _names(self) -> dict[str, tuple[str, ...]]:
        chosen = {name: (column,) for name, column in self.columns.items()}
        return {
            name: tuple(map(normalize, (*chosen.get(name, ()), *self.aliases.get(name, ()))))
            for name in {**self.aliases, **chosen}
        }


class NotDataError(InputError):
    """A .txt or .zip file, such as a README, holds no table of this source."""


def file_format(path: PurePath | UPath) -> str | None:
    """Returns the file's format, or None. `xls` is recognised only to say how to convert it."""
    suffix = PurePath(path.name.lower().removesuffix(".gz")).suffix
    return "xls" if suffix == ".xls" else FORMATS.get(suffix)
